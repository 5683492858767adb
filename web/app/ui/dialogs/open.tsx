import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { textOf } from '../../../engine/memory_host';
import { PUZZLES, PUZZLE_NAMES, type Problem, type Puzzle, describeSize } from '../../model/problem';
import { problemFileText } from '../../model/problem_file';
import { counted } from '../../model/whole';
import { type Reading, type Source, otherPuzzleOf, readSource } from '../../solver/reading';
import { closeDialog } from '../../state/dialog';
import { contentsOf, openProblem, sourceOf, sourceOfFiles } from '../../state/files';
import { latestOf } from '../../state/history';
import { Button } from '../controls/button';
import { Segments } from '../controls/choices';
import { FileButton } from '../controls/file_button';
import { TaskStatus, useAnswer, useTask } from '../controls/jobs';
import { TextEditor } from '../controls/text_editor';
import { WholeField } from '../controls/whole_field';
import { Dialog } from './dialog';
import { ReadingControls, Remarks } from './reading';

const EXAMPLES = {
  flip: 'Paste a grid, a contest input, a link or a game ID:\n0 1 0\n1 1 1\n0 1 0',
  knight: 'Paste a contest input: N and T, the start, the periods:\n3 2\n1 1\n1 3 2\n2 3 2\n3 1 1',
  even: 'Paste a contest input, a table or a list:\n2 3\n1 2 3\n0 1 1',
};
const NOTHING: Reading = { bookmarks: [], remarks: [] };

/** What the dialog held when it was last closed without opening it, which may have been a slip. */
let leftOver: Source | undefined;

function describeRead(read: Problem): string {
  const states = read.puzzle === 'flip' && read.states > 2 ? `, ${read.states} states` : '';
  return `Read as ${describeSize(read)}${states}.`;
}

function OtherPuzzle({ source, onChoose }: { source: Source; onChoose: (puzzle: Puzzle) => void }): VNode | null {
  const { value: puzzle, stale } = useAnswer((watch) => otherPuzzleOf(source, watch), [source]);
  if (stale || !puzzle) return null;
  return <Button onClick={() => onChoose(puzzle)}>Read it as {PUZZLE_NAMES[puzzle]}</Button>;
}

export function OpenBoardDialog({ given }: { given?: Source }): VNode {
  const [source, setSource] = useState(given ?? leftOver ?? sourceOf(''));
  const [isMine, setIsMine] = useState(false);
  const [chosen, setChosen] = useState(1);
  const { contents, puzzle } = source;
  const loading = useTask();
  const change = (changed: Partial<Source>): void => setSource((last) => ({ ...last, ...changed }));
  const choosePuzzle = (other: Puzzle): void => change({ puzzle: other, options: {} });
  useEffect(() => void (leftOver = contents === '' ? undefined : source), [source]);
  const isBlank = typeof contents === 'string' && !/\S/.test(contents);
  const { value = NOTHING, fault, stale } =
    useAnswer(async (watch) => (isBlank ? NOTHING : readSource(source, latestOf(puzzle), watch)), [source]);
  const { bookmarks, needsTarget } = value;
  const remarks = fault ? [{ isError: true, text: fault, mentions: [] }] : value.remarks;
  const read = bookmarks.at(Math.min(chosen, bookmarks.length) - 1);

  const load = (files: File[]): void => {
    if (!needsTarget || files.length > 1) return loading.start(() => sourceOfFiles(files, puzzle), setSource);
    loading.start(() => contentsOf(files[0]),
      (target) => change({ target: typeof target === 'string' ? target : textOf(target) }));
  };
  const retype = (text: string, isPaste: boolean): void =>
    (isPaste && !isMine ? setSource(sourceOf(text, '', puzzle)) : change({ contents: text }));
  const takePresent = (): void => {
    setIsMine(true);
    setSource(sourceOf(problemFileText(latestOf(puzzle))));
  };
  const submit = (): void => {
    if (!read || stale) return;
    leftOver = undefined;
    closeDialog();
    openProblem(read);
  };
  const footer = (
    <>
      {value.fault && <OtherPuzzle source={source} onChoose={choosePuzzle} />}
      <p class="muted" role="status">{read && describeRead(read.problem)}</p>
      <Button kind="primary" submits unavailable={!read || stale}>Open this board</Button>
    </>
  );
  return (
    <Dialog title="Open a board" wide onSubmit={submit} onFiles={load} footer={footer}>
      <div class="buttons">
        <Segments label="The puzzle to read" value={puzzle} onChange={choosePuzzle}
          options={PUZZLES.map((other) => [other, PUZZLE_NAMES[other]])} />
        <FileButton multiple onFiles={load}>{needsTarget ? 'Choose its target' : 'Choose a file'}</FileButton>
        <Button icon={Pencil} onClick={takePresent}>Edit mine</Button>
      </div>
      <TaskStatus task={loading} doing="Reading…" />
      {needsTarget && <p role="status">This board has its target in a second file. Choose that, or paste it.</p>}
      {needsTarget && (
        <TextEditor label="The target" text={source.target} example="The grid of the target" pasteReplaces
          onChange={(target) => change({ target })} />
      )}
      {typeof contents === 'string' ? (
        <TextEditor label="The board" text={contents} example={EXAMPLES[puzzle]} remarks={value.remarks}
          pasteReplaces={!isMine} onChange={retype} />
      ) : <p class="binary">A file of {counted(contents.length, 'byte')}, which is not text.</p>}
      <Remarks remarks={remarks} source={source} onChange={(options) => change({ options })} />
      {bookmarks.length > 1 && (
        <WholeField label={`Which of the ${bookmarks.length} boards`} value={Math.min(chosen, bookmarks.length)}
          least={1} most={bookmarks.length} onChange={(number) => setChosen(Number(number))} />
      )}
      <ReadingControls remarks={remarks} source={source} onChange={(options) => change({ options })} />
    </Dialog>
  );
}
