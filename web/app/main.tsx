import { effect } from '@preact/signals';
import { render } from 'preact';
import { setGames } from './model/games';
import { PUZZLE_NAMES, describeSize } from './model/problem';
import { listGames } from './solver/questions';
import { watchAddress } from './state/address';
import { dialog } from './state/dialog';
import { takeBoard } from './state/files';
import { playing, problem, redo, undo } from './state/history';
import { watchProblem } from './state/solving';
import { App } from './ui/app';
import { undoPress } from './ui/board';
import { commitTyping } from './ui/controls/whole_field';

/** Whether the event is meant for a dialog or a text field, and not for the page as a whole. */
function isSpokenFor(event: Event): boolean {
  const [target] = event.composedPath();
  return dialog.value !== null || (target instanceof HTMLInputElement && target.type === 'text');
}

function takeTransfer(event: Event, transfer: DataTransfer | null): void {
  const files = [...transfer?.files ?? []];
  const text = transfer?.getData('text/plain');
  // A spreadsheet's cells come as text and also as a picture of them.
  const board = files.length === 0 || (text && files[0].type === 'image/png') ? text : files;
  if (!board || isSpokenFor(event)) return;
  event.preventDefault();
  void takeBoard(board);
}

function watchTransfers(): void {
  addEventListener('paste', (event) => takeTransfer(event, event.clipboardData));
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.toggle('dropping', dialog.value === null);
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    document.body.classList.remove('dropping');
    // Or the browser would leave the page for the file.
    if (event.dataTransfer?.files.length) event.preventDefault();
    takeTransfer(event, event.dataTransfer);
  });
}

function watchUndoKeys(): void {
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    if (event.defaultPrevented || dialog.value !== null) return;
    // Left to itself, the browser would put old text back in a field, which would then show another value than it has.
    event.preventDefault();
    const isRedo = key === 'y' || event.shiftKey;
    if (!playing.value) (isRedo ? redo : undo)();
    else if (!isRedo) undoPress();
  });
}

watchAddress();
// A solver that cannot list them cannot start, and says so in place of the first answer.
void listGames({ signal: new AbortController().signal }).then(setGames, () => undefined).then(watchProblem);
watchTransfers();
watchUndoKeys();
// On a phone, a tap on a button does not take the focus from a field.
addEventListener('click', ({ target }) => target === document.activeElement || commitTyping(), { capture: true });
effect(() => {
  document.title = `${PUZZLE_NAMES[problem.value.puzzle]}, ${describeSize(problem.value)} · gridsmith`;
});
render(<App />, document.getElementById('app') ?? document.body);
