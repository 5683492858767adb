import { defaultKeymap, history, historyKeymap, selectAll } from '@codemirror/commands';
import { Compartment, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Remark } from '../../solver/reading';

interface Props {
  label: string;
  text: string;
  example?: string;
  /** Those that have a line are marked there. */
  remarks?: readonly Remark[];
  /** Whether a paste takes the place of the whole text, unless some has been typed or is selected. */
  pasteReplaces?: boolean;
  onChange: (text: string, isPaste: boolean) => void;
}

const marking = new Compartment();
const prompting = new Compartment();

/** The solver counts a column in characters, and the editor in UTF-16 units. */
function placeOf(text: Text, { line, column = 1 }: Remark): { lineStart: number; from: number; to: number } | null {
  if (line === undefined) return null;
  const { from: lineStart, text: row } = text.line(Math.min(line, text.lines));
  const before = [...row.slice(0, 2 * column)].slice(0, column - 1).join('').length;
  const word = /^[^\s,;|\]]*/.exec(row.slice(before, before + 40))?.[0] ?? '';
  return { lineStart, from: lineStart + before, to: lineStart + before + word.length };
}

function decorate(text: Text, remark: Remark): Range<Decoration>[] {
  const place = placeOf(text, remark);
  if (!place) return [];
  const line = Decoration.line({ class: remark.isError ? 'line-error' : 'line-note' }).range(place.lineStart);
  const marksWord = remark.column !== undefined && place.to > place.from;
  return marksWord ? [line, Decoration.mark({ class: 'word-at-fault' }).range(place.from, place.to)] : [line];
}

/** Numbers its lines, and stays quick on a text of megabytes, as a textarea does not. */
export function TextEditor({ label, text, example = '', remarks, pasteReplaces, onChange }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  /** The text as the editor has it, and whether that was typed rather than pasted or given. */
  const held = useRef({ text, typed: false, pasteReplaces, onChange });
  Object.assign(held.current, { pasteReplaces, onChange });

  useLayoutEffect(() => {
    const editor: EditorView = (view.current = new EditorView({
      doc: text,
      parent: parent.current ?? undefined,
      extensions: [
        lineNumbers(), history(), keymap.of([...defaultKeymap, ...historyKeymap]), marking.of([]), prompting.of([]),
        EditorView.contentAttributes.of({ 'aria-label': label, 'tabindex': '0' }),
        EditorView.domEventHandlers({
          // A dropped file goes to the dialog, which may need its bytes.
          drop: (event) => Boolean(event.dataTransfer?.files.length),
          paste: () => {
            const replaces = held.current.pasteReplaces && !held.current.typed;
            if (replaces && editor.state.selection.main.empty) selectAll(editor);
          },
        }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged || transactions.some((change) => change.isUserEvent('given'))) return;
          held.current.text = state.doc.toString();
          held.current.typed = !transactions.some((change) => change.isUserEvent('input.paste'));
          held.current.onChange(held.current.text, !held.current.typed);
        }),
      ],
    }));
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    if (text === held.current.text) return;
    Object.assign(held.current, { text, typed: false });
    const changes = { from: 0, to: view.current?.state.doc.length, insert: text };
    view.current?.dispatch({ changes, userEvent: 'given' });
  }, [text]);

  const isEmpty = text === '';
  useLayoutEffect(() => {
    const prompt = isEmpty ? [placeholder(example), EditorView.lineWrapping] : [];
    view.current?.dispatch({ effects: prompting.reconfigure(prompt) });
  }, [example, isEmpty]);

  useLayoutEffect(() => {
    if (!view.current || !remarks) return;
    const { doc } = view.current.state;
    const marks = Decoration.set(remarks.flatMap((remark) => decorate(doc, remark)), true);
    const last = remarks.map((remark) => placeOf(doc, remark)).findLast((place) => place !== null);
    const margins = { yMargin: 40, xMargin: 60 };
    const scroll = last && !held.current.typed ? [EditorView.scrollIntoView(last.from, margins)] : [];
    view.current.dispatch({ effects: [marking.reconfigure(EditorView.decorations.of(marks)), ...scroll] });
  }, [remarks]);

  return <div class="text-editor" ref={parent} />;
}
