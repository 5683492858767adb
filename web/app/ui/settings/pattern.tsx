import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_SIDE, sizeOf } from '../../model/grid';
import { LONGEST_DRAWN_SIDE, type Steps, drawnSteps, squared, withDrawnSteps } from '../../model/patterns';
import type { Flip, GridRule } from '../../model/problem';
import { asButtons, stepsOfPress } from '../../solver/questions';
import { edit } from '../../state/history';
import { Select } from '../controls/choices';
import { TaskStatus, useAnswer, useTask } from '../controls/jobs';
import { StepGrid } from '../controls/step_grid';
import { WholeField } from '../controls/whole_field';
import { MOST_EDITED_LIGHTS } from './buttons';

const SHAPES = [
  ['plus', 'A plus'], ['x', 'An X'], ['square', 'A 3 × 3 square'], ['knight', 'A knight’s moves'],
  ['neighbours', 'Only its neighbours'], ['lines', 'Its row and column'], ['diamond', 'All within a distance'],
  ['drawn', 'Your own pattern'], ['buttons', 'What its button is wired to'],
] as const;
const SHORTEST_SIDE = 5;
/** A pattern has one digit for each cell. */
const MOST_STEPS = 9;

function nameOf(index: number, side: number): string {
  const [down, right] = [Math.floor(index / side), index % side].map((place) => place - (side - 1) / 2);
  const ways = [[down, 'down', 'up'], [right, 'right', 'left']] as const;
  return ways.filter(([by]) => by !== 0).map(([by, more, less]) => `${Math.abs(by)} ${by > 0 ? more : less}`)
    .join(', ') || 'the pressed cell';
}

/** `steps` are those of the present rule, if it can be drawn. */
export function RuleChoice({ flip, steps }: { flip: Flip; steps?: Steps }): VNode {
  const { rule } = flip;
  const { rows, columns } = sizeOf(flip.board);
  const torus = rule.kind !== 'buttons' && rule.torus;
  const wiring = useTask([flip]);
  const shape = rule.kind !== 'pattern' ? rule.kind : drawnSteps(rule) ? 'drawn' : rule.pattern;
  const isOffered = (other: string): boolean => {
    if (other === 'drawn') return steps !== undefined;
    return other === 'buttons' ? rows * columns <= MOST_EDITED_LIGHTS : columns <= LONGEST_SIDE;
  };
  const choose = (chosen: string): void => {
    if (chosen === 'buttons') wiring.start((watch) => asButtons(flip, watch), edit);
    else if (chosen === 'drawn' && steps) edit(withDrawnSteps(flip, steps, torus));
    else if (chosen === 'diamond') edit({ ...flip, rule: { kind: 'diamond', distance: '2', torus } });
    else edit({ ...flip, rule: { kind: 'pattern', pattern: chosen, torus } });
  };
  return (
    <>
      <Select label="A press changes" value={shape} onChange={choose}
        options={SHAPES.filter(([other]) => other === shape || isOffered(other))} />
      {wiring.fault && <TaskStatus task={wiring} doing="" />}
    </>
  );
}

/** The solver says what a named pattern reaches. Changing any of its cells makes it a drawn one. */
export function PatternEditor({ flip, rule }: { flip: Flip; rule: GridRule }): VNode {
  const { rows, columns } = sizeOf(flip.board);
  const [leastSide, setLeastSide] = useState(SHORTEST_SIDE);
  const drawn = drawnSteps(rule);
  const named = useAnswer((watch) => stepsOfPress(flip, rule, watch), [rule, rows, columns]);
  const known = drawn ?? named.value;
  const steps = known && squared(known, leastSide);
  const side = steps?.length ?? Infinity;
  const fits = steps !== undefined && side <= LONGEST_DRAWN_SIDE;
  const isCurrent = drawn !== null || !named.stale;
  const draw = (counts: number[]): void => {
    const edited = Array.from({ length: side }, (_, row) => counts.slice(row * side, (row + 1) * side));
    setLeastSide(side);
    if (isCurrent) edit(withDrawnSteps(flip, edited, rule.torus));
  };
  return (
    <>
      <RuleChoice flip={flip} steps={fits && isCurrent ? steps : undefined} />
      {rule.kind === 'diamond' && (
        <WholeField label="Distance" value={rule.distance} least={0} most={2 * LONGEST_SIDE}
          onChange={(distance) => edit({ ...flip, rule: { ...rule, distance: String(distance) } })} />
      )}
      {fits && (
        <div class="drawing" aria-busy={!isCurrent}>
          <StepGrid label="The pattern of a press" steps={steps.flat()} columns={side} pressed={(side * side - 1) / 2}
            mostSteps={Math.min(flip.states - 1, MOST_STEPS)} nameOf={(index) => nameOf(index, side)} onChange={draw} />
          <p class="aside">
            Tap to draw your own.{' '}
            {side < LONGEST_DRAWN_SIDE && (
              <button type="button" class="link" onClick={() => setLeastSide(side + 2)}>More room</button>
            )}
          </p>
        </div>
      )}
    </>
  );
}
