import type { VNode } from 'preact';
import { embedded } from '../../embedded';
import { Dialog } from './dialog';

export function HelpDialog(): VNode {
  return (
    <Dialog title="About gridsmith">
      <p>
        An exact solver for three grid puzzles. Every answer is proved, and if a proof is out of reach the page says so.
        It all runs on this device: nothing is sent anywhere, and a saved copy of the page works offline.
      </p>
      <dl class="help">
        <dt>Stuck in a game?</dt>
        <dd>
          Choose the game, and tap the lights until the board matches yours. Then press the cells that have a blue mark,
          in any order. A number in the mark says how many times.
        </dd>
        <dt>Have the board as text?</dt>
        <dd>Paste it or drop its file anywhere on the page, or use Open.</dd>
        <dt>Writing a solution?</dt>
        <dd>Save a contest input, run your program on it, and give its output to Check.</dd>
        <dt>Made a slip?</dt>
        <dd>Undo and your browser’s Back button take back one change at a time.</dd>
        <dt>No mouse?</dt>
        <dd>Tab to the board. The arrow keys move over it, and Enter taps a cell. Ctrl+Z undoes.</dd>
      </dl>
      <details>
        <summary>Version {embedded('version')}, and licences</summary>
        <pre tabIndex={0} role="group" aria-label="Licences">{embedded('licences')}</pre>
      </details>
    </Dialog>
  );
}
