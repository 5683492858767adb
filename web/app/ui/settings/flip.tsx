import type { VNode } from 'preact';
import { withOwnTargets, withSize, withStates } from '../../model/edits';
import { gameOf, stateNamesOf } from '../../model/games';
import { LONGEST_SIDE, sizeOf } from '../../model/grid';
import { type Flip, MOST_STATES, hasHexagons } from '../../model/problem';
import { edit } from '../../state/history';
import { chosenTools } from '../../state/tools';
import { Checkbox, Select } from '../controls/choices';
import { WholeField } from '../controls/whole_field';
import { ButtonEditor } from './buttons';
import { PatternEditor, RuleChoice } from './pattern';
import { SizeFields } from './size';

function TargetField({ flip }: { flip: Flip }): VNode {
  const { target } = flip;
  const common = stateNamesOf(flip).map((name, state) => [String(state), `All ${name}`] as const);
  const choose = (choice: string): void => {
    if (choice === 'own') chosenTools.value = { ...chosenTools.value, flip: 'Target' };
    edit(choice === 'own' ? withOwnTargets(flip) : { ...flip, target: choice });
  };
  return (
    <Select label="Target" value={typeof target === 'string' ? target : 'own'} onChange={choose}
      options={[...common, ['same', 'All alike'], ['own', 'A picture']]} />
  );
}

/** A game of one row, such as the turning cubes, has its length and its ends to set, and no pattern. */
export function FlipSettings({ flip }: { flip: Flip }): VNode {
  const { rule } = flip;
  const { rows, columns } = sizeOf(flip.board);
  const isSquares = rule.kind !== 'buttons' && !hasHexagons(flip);
  const isRow = isSquares && rows === 1 && gameOf(flip)?.problem.board.length === 1;
  return (
    <>
      {isRow && (
        <WholeField label="Cubes" value={columns} least={1} most={LONGEST_SIDE}
          onChange={(count) => edit(withSize(flip, { rows, columns: Number(count) }))} />
      )}
      {isSquares && !isRow && <SizeFields problem={flip} />}
      <div class="pair">
        <WholeField label="States" value={flip.states} least={2} most={MOST_STATES}
          onChange={(states) => edit(withStates(flip, Number(states)))} />
        <TargetField flip={flip} />
      </div>
      {(rule.kind === 'buttons' || isRow) && <RuleChoice flip={flip} />}
      {rule.kind === 'buttons' && <ButtonEditor flip={flip} rule={rule} />}
      {isSquares && !isRow && <PatternEditor flip={flip} rule={rule} />}
      {isSquares && (
        <Checkbox checked={rule.torus} onChange={(torus) => edit({ ...flip, rule: { ...rule, torus } })}>
          {isRow ? 'They stand in a ring' : 'Wrap round the edges'}
        </Checkbox>
      )}
      <Checkbox checked={flip.fewest} onChange={(fewest) => edit({ ...flip, fewest })}>
        Find the fewest presses
      </Checkbox>
    </>
  );
}
