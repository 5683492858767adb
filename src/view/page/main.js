// Connects the buttons, the keys and the pointer to the viewer.

import { watchGestures } from './gestures.js';
import { buildKey, writeHeading } from './panel.js';
import { element, scene } from './scene.js';
import { followScheme } from './theme.js';
import { Viewer } from './viewer.js';

const viewer = new Viewer();

/** @type {Record<string, {keys: string[], run: () => void}>} By the id of the button. */
const ACTIONS = {
  'first': { keys: ['Home'], run: () => viewer.transport.goTo(0) },
  'back': { keys: ['ArrowLeft', ','], run: () => viewer.transport.step(-1) },
  'play': { keys: [' '], run: () => viewer.transport.playOrPause() },
  'forward': { keys: ['ArrowRight', '.'], run: () => viewer.transport.step(1) },
  'last': { keys: ['End'], run: () => viewer.transport.goTo(Infinity) },
  'zoom-in': { keys: ['+', '='], run: () => viewer.zoomBy(2) },
  'zoom-out': { keys: ['-'], run: () => viewer.zoomBy(0.5) },
  'zoom-fit': { keys: ['0'], run: () => viewer.zoomBy(0) },
  'mode': { keys: [], run: () => viewer.setPlaying(!viewer.game) },
  'hint': { keys: ['h', 'H'], run: () => viewer.askHint() },
  'undo': { keys: ['u', 'U'], run: () => viewer.game?.undo() },
  'restart': { keys: [], run: () => viewer.setPlaying(true) },
};

/** @type {Record<string, (() => void) | undefined>} */
const BOARD_KEYS = {
  ArrowUp: () => viewer.moveCursor(-1, 0),
  ArrowDown: () => viewer.moveCursor(1, 0),
  ArrowLeft: () => viewer.moveCursor(0, -1),
  ArrowRight: () => viewer.moveCursor(0, 1),
  Enter: () => viewer.cursor && viewer.choose(viewer.cursor),
};

/**
 * What a key does, unless it belongs to the browser or to the focused control, or its button is hidden.
 * @param {KeyboardEvent} event
 */
function actionFor({ key, target, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey || target instanceof HTMLSelectElement) return undefined;
  if (key === ' ' && target instanceof Element && target.matches('button, summary')) return undefined;
  if (target === viewer.canvas && BOARD_KEYS[key]) return BOARD_KEYS[key];
  const shown = Object.entries(ACTIONS).filter(([id]) => !element(id, HTMLElement).closest('[hidden]'));
  return shown.find(([, { keys }]) => keys.includes(key))?.[1].run;
}

for (const [id, { run }] of Object.entries(ACTIONS)) {
  element(id, HTMLButtonElement).addEventListener('click', () => {
    run();
    viewer.refresh();
  });
}
document.addEventListener('keydown', (event) => {
  const run = actionFor(event);
  if (!run) return;
  event.preventDefault();
  run();
  viewer.refresh();
});
viewer.canvas.addEventListener('focus', () => viewer.moveCursor(0, 0));
viewer.canvas.addEventListener('blur', () => viewer.point(null));
watchGestures(viewer.canvas, viewer.camera, {
  moved: () => viewer.refresh(),
  pointed: (cell) => viewer.point(cell),
  tapped: (cell) => viewer.choose(cell),
});

element('mode', HTMLElement).hidden = !scene.game;
writeHeading();
followScheme(() => {
  viewer.painter.forgetColours();
  buildKey();
  viewer.refresh();
});
viewer.camera.fitTo(viewer.canvas);
viewer.closeIn();
new ResizeObserver(() => {
  viewer.camera.fitTo(viewer.canvas);
  viewer.draw();
  requestAnimationFrame(() => viewer.refresh());
}).observe(viewer.canvas);
