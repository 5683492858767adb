import { CircleHelp, ClipboardCheck, Download, FolderOpen, Gamepad2, Link, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { PUZZLES, PUZZLE_NAMES } from '../model/problem';
import { edit, latestOf, problem } from '../state/history';
import { type OpenDialog, dialog } from '../state/dialog';
import { notice } from '../state/notice';
import { Board, focusBoard } from './board';
import { Button } from './controls/button';
import { Segments } from './controls/choices';
import { CheckDialog } from './dialogs/check';
import { GamesDialog } from './dialogs/games';
import { HelpDialog } from './dialogs/help';
import { OpenBoardDialog } from './dialogs/open';
import { PlayDialog } from './dialogs/play';
import { SaveDialog } from './dialogs/save';
import { ShareDialog } from './dialogs/share';
import { Settings } from './settings/settings';

function opener(name: OpenDialog['name']): () => void {
  return () => (dialog.value = { name });
}

function Header(): VNode {
  return (
    <header>
      <button type="button" id="skip" onClick={focusBoard}>Skip to the board</button>
      <h1><span class="logo" /><span class="name">gridsmith</span></h1>
      <Segments label="Puzzle" value={problem.value.puzzle} onChange={(puzzle) => edit(latestOf(puzzle))}
        options={PUZZLES.map((puzzle) => [puzzle, PUZZLE_NAMES[puzzle]])} />
      <nav aria-label="Actions">
        <Button kind="quiet" icon={FolderOpen} onClick={opener('open')}>Open</Button>
        <Button kind="quiet" icon={Gamepad2} onClick={opener('play')}>Play</Button>
        <Button kind="quiet" icon={ClipboardCheck} onClick={opener('check')}>Check</Button>
        <Button kind="quiet" icon={Download} onClick={opener('save')}>Save</Button>
        <Button kind="quiet" icon={Link} onClick={opener('share')}>Share</Button>
      </nav>
      <Button kind="quiet" icon={CircleHelp} label="Help" onClick={opener('help')} />
    </header>
  );
}

const DIALOGS = {
  games: GamesDialog, play: PlayDialog, check: CheckDialog, save: SaveDialog, share: ShareDialog, help: HelpDialog,
};

function Dialogs(): VNode | null {
  const open = dialog.value;
  if (!open) return null;
  if (open.name === 'open') return <OpenBoardDialog given={open.source} />;
  const Chosen = DIALOGS[open.name];
  return <Chosen />;
}

function Notice(): VNode {
  const told = notice.value;
  return (
    <div id="notice" role="status">
      {told && (
        <div class={told.isWarning ? 'warning' : undefined}>
          <p>{told.text}</p>
          {told.isWarning && <Button kind="quiet" icon={X} label="Dismiss" onClick={() => (notice.value = null)} />}
        </div>
      )}
    </div>
  );
}

export function App(): VNode {
  return (
    <>
      <Header />
      <main>
        <Settings />
        <Board />
      </main>
      <Dialogs />
      <Notice />
    </>
  );
}
