// Connects the buttons and the keys to a session.

import type { Camera } from '../board/camera';
import type { Session } from '../session';
import type { Parts } from './parts';
import type { Transport } from './transport';

export interface Controlled {
  parts: Parts;
  session: Session;
  camera: Camera;
  transport: Transport;
  /** Hears the keys. */
  keyboard: EventTarget;
  /** Whether Ctrl+Z takes back a press. A program with an undo of its own decides that itself. */
  ownsUndo: boolean;
  onPlaying?: (playing: boolean) => void;
  changed: () => void;
  signal: AbortSignal;
}

interface Action {
  keys: string[];
  run: () => void;
}

/** By the id of the button. */
function listActions({ parts, session, camera, transport, onPlaying }: Controlled): Record<string, Action> {
  // The board gets the focus wherever the next key is meant for it, so that Enter does not repeat the button.
  const onBoard = (run: () => void) => (): void => {
    run();
    parts.get('board').focus({ preventScroll: true });
  };
  const zoom = (factor: number) => (): void => {
    session.following = false;
    camera.zoomBy(factor);
  };
  const switchMode = (): void => {
    transport.pause();
    session.setPlaying(!session.game);
    if (session.game) parts.get('board').focus({ preventScroll: true });
    onPlaying?.(session.game !== null);
  };
  const findFault = (): void => {
    transport.goTo(Infinity);
    if (session.fault) session.goTo(session.fault);
  };
  return {
    'first': { keys: ['Home'], run: () => transport.goTo(0) },
    'back': { keys: ['ArrowLeft', ','], run: () => transport.step(-1) },
    'play': { keys: [' '], run: () => transport.playOrPause() },
    'forward': { keys: ['ArrowRight', '.'], run: () => transport.step(1) },
    'last': { keys: ['End'], run: () => transport.goTo(Infinity) },
    'zoom-in': { keys: ['+', '='], run: zoom(2) },
    'zoom-out': { keys: ['-'], run: zoom(0.5) },
    'zoom-fit': { keys: ['0'], run: () => camera.fit() },
    'mode': { keys: [], run: switchMode },
    'hint': { keys: ['h', 'H'], run: onBoard(() => session.askHint()) },
    'undo': { keys: ['u', 'U'], run: () => session.undo(1) },
    'restart': { keys: [], run: onBoard(() => session.restart()) },
    'fault': { keys: ['f', 'F'], run: findFault },
    'unchoose': { keys: ['Escape'], run: onBoard(() => (session.chosenRoute = null)) },
  };
}

function watchKeys(controlled: Controlled, actions: Record<string, Action>): void {
  const { parts, session, keyboard, ownsUndo, changed, signal } = controlled;
  const choose = (): void => (session.cursor ? session.choose(session.cursor) : session.moveCursor(0, 0));
  const boardKeys: Record<string, (() => void) | undefined> = {
    ArrowUp: () => session.moveCursor(-1, 0),
    ArrowDown: () => session.moveCursor(1, 0),
    ArrowLeft: () => session.moveCursor(0, -1),
    ArrowRight: () => session.moveCursor(0, 1),
    Enter: choose,
  };
  /** What a key does, unless it belongs to the browser or to the focused control, or its button is hidden. */
  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const { key } = event;
    const [target] = event.composedPath();
    const inside = (selector: string): boolean => target instanceof Element && target.matches(selector);
    if (inside('select, textarea, input:not(#slider, #follow), #route-stops')) return undefined;
    if ((event.ctrlKey || event.metaKey) && key === 'z' && ownsUndo && session.game) return actions.undo.run;
    if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
    if (key === ' ' && inside('button, summary, #follow')) return undefined;
    if (inside('#board') && key in boardKeys) return boardKeys[key];
    if (inside('#board') && key === ' ' && session.game) return choose;
    if (key.toLowerCase() === 'g') return () => parts.typed('place', HTMLInputElement).focus();
    return Object.entries(actions).find(([id, { keys }]) => keys.includes(key) && parts.isShown(id))?.[1].run;
  };
  keyboard.addEventListener('keydown', (event) => {
    const run = event instanceof KeyboardEvent && actionFor(event);
    if (!run) return;
    event.preventDefault();
    run();
    changed();
  }, { signal });
}

function watchPlace({ parts, session, changed, signal }: Controlled): void {
  const place = parts.typed('place', HTMLInputElement);
  place.addEventListener('input', () => place.setCustomValidity(''), { signal });
  parts.get('go').addEventListener('submit', (event) => {
    event.preventDefault();
    const cell = session.layout.find(place.value);
    if (!cell) {
      place.setCustomValidity(`Type ${session.layout.describeNames()}.`);
      place.reportValidity();
      return;
    }
    session.goTo(cell);
    place.value = '';
    parts.get('board').focus();
    changed();
  }, { signal });
}

export function connectControls(controlled: Controlled): void {
  const { parts, session, changed, signal } = controlled;
  const actions = listActions(controlled);
  for (const [id, { run }] of Object.entries(actions)) {
    parts.get(id).addEventListener('click', () => {
      run();
      changed();
    }, { signal });
  }
  const follow = parts.typed('follow', HTMLInputElement);
  follow.addEventListener('change', () => {
    session.setFollowing(follow.checked);
    changed();
  }, { signal });
  watchKeys(controlled, actions);
  watchPlace(controlled);
}
