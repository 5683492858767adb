import type { Camera } from '../board/camera';
import { watchPointer } from '../board/pointer';
import type { Session } from '../session';
import type { Parts } from './parts';

export interface Board {
  parts: Parts;
  camera: Camera;
  /** A new scene brings a new session, and may come in the middle of a gesture. */
  session: () => Session;
  changed: () => void;
}

/** Connects the pointer to whichever scene is up. A tap is for the place that was under it when it went down. */
export function watchGestures({ parts, camera, session, changed }: Board, signal: AbortSignal): void {
  const board = parts.typed('board', HTMLCanvasElement);
  const point = (event: MouseEvent | null): void => {
    const { cursor } = session();
    session().point(event && camera.cellUnder(event));
    if (session().cursor !== cursor) changed();
  };
  const aimed = (event: PointerEvent): (() => void) => {
    const under = camera.cellUnder(event);
    const place = under && session().layout.placeOf(under);
    return () => {
      const cell = place && session().layout.cellOf(place);
      if (cell) session().choose(cell);
      changed();
    };
  };
  watchPointer(board, { hovered: point, aimed }, signal);
  // Outside a game a click leaves the board unfocused, so that the arrow keys still step.
  board.addEventListener('mousedown', (event) => {
    event.preventDefault();
    parts.get(session().game ? 'board' : 'viewer').focus({ preventScroll: true });
    // A finger's mousedown comes after its tap, whose cursor the blur has just taken away.
    point(event);
  }, { signal, capture: true });
  board.addEventListener('focus', () => {
    if (board.matches(':focus-visible')) session().moveCursor(0, 0);
    changed();
  }, { signal });
  board.addEventListener('blur', () => point(null), { signal });
}
