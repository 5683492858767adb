import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { lightsOf, stepsOf, withButtons, withSize } from '../../model/edits';
import { LONGEST_SIDE, sizeOf } from '../../model/grid';
import type { ButtonRule, Flip } from '../../model/problem';
import { edit } from '../../state/history';
import { chosenButton } from '../../state/tools';
import { Button } from '../controls/button';
import { StepGrid } from '../controls/step_grid';
import { WholeField } from '../controls/whole_field';

export const MOST_EDITED_LIGHTS = 400;
const MOST_COLUMNS = 9;

export function ButtonEditor({ flip, rule }: { flip: Flip; rule: ButtonRule }): VNode {
  const { buttons, onGrid } = rule;
  const size = sizeOf(flip.board);
  const lights = size.rows * size.columns;
  const chosen = Math.min(chosenButton.value, buttons.length - 1);
  const isSquare = Number.isInteger(Math.sqrt(lights)) && lights > 4;
  const columns = onGrid ? size.columns : isSquare ? Math.sqrt(lights) : Math.min(lights, MOST_COLUMNS);

  const steps = stepsOf(buttons[chosen], lights, flip.states);
  const change = (edited: ButtonRule['buttons']): void => edit(withButtons(flip, rule, edited));
  const wire = (wired: number[]): void => change(buttons.with(chosen, lightsOf(wired)));
  const recount = (count: number): void => {
    chosenButton.value = Math.min(buttons.length, count - 1);
    change(Array.from({ length: count }, (_, button) => buttons.at(button) ?? []));
  };
  return (
    <>
      <div class="pair">
        {!onGrid && (
          <WholeField label="Lights" value={lights} least={1} most={Math.max(lights, LONGEST_SIDE)}
            onChange={(count) => edit(withSize(flip, { rows: 1, columns: Number(count) }))} />
        )}
        <WholeField label="Buttons" value={buttons.length} least={1} most={Math.max(buttons.length, LONGEST_SIDE)}
          onChange={(count) => recount(Number(count))} />
      </div>
      <div class="pair">
        <WholeField label="Wiring of button" value={chosen} least={0} most={buttons.length - 1}
          onChange={(button) => (chosenButton.value = Number(button))} />
        {!onGrid && (
          <Button icon={Trash2} unavailable={buttons.length === 1} onClick={() => change(buttons.toSpliced(chosen, 1))}>
            Remove
          </Button>
        )}
      </div>
      {lights > MOST_EDITED_LIGHTS ? (
        <p class="aside">With this many lights, edit the buttons as text, under Open.</p>
      ) : (
        <div class="drawing">
          <StepGrid label={`The lights that button ${chosen} changes`} steps={steps} columns={columns}
            mostSteps={flip.states - 1} pressed={onGrid ? chosen : undefined} nameOf={(light) => `light ${light}`}
            numbered onChange={wire} />
          <p class="aside">Tap the lights that button {chosen} changes.</p>
        </div>
      )}
    </>
  );
}
