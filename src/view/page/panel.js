// The page's words. The scene's text is only ever set as text.

import { element, indexOf, placeName, scene } from './scene.js';
import { CELL_UNITS, contextOf, drawShape } from './theme.js';

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

export function writeHeading() {
  setText('title', scene.title);
  setText('facts', scene.facts);
  setText('outcome', scene.outcome);
  element('outcome', HTMLElement).className = scene.tone;
  for (const note of scene.notes) element('notes', HTMLElement).appendChild(document.createElement('li')).append(note);
}

/** @param {number} marks Their lowest stands for them all. */
function drawIcon(marks) {
  const { looks, edgeMarks } = scene.style;
  const icon = document.createElement('canvas');
  icon.width = icon.height = CELL_UNITS;
  const context = contextOf(icon);
  for (const look of looks.filter(({ mark }) => mark === 0 || mark === (marks & -marks))) {
    if (look.mark & edgeMarks) context.setTransform(1.8, 0, 0, 1.8, -130, -40);
    for (const shape of look.shapes) drawShape(context, shape);
  }
  return icon;
}

export function buildKey() {
  element('key', HTMLElement).replaceChildren(...scene.legend.map(({ marks }, index) => {
    const item = document.createElement('li');
    item.append(drawIcon(marks), Object.assign(document.createElement('span'), { id: `key-${index}` }));
    return item;
  }));
}

/**
 * @param {Uint32Array} cells
 * @param {number} unused Marks whose entries are hidden.
 */
export function countKey(cells, unused) {
  scene.legend.forEach(({ marks, meaning }, entry) => {
    element('key', HTMLElement).children[entry].toggleAttribute('hidden', (marks & unused) !== 0);
    if ((marks & ~scene.style.uncountedMarks) === 0) return setText(`key-${entry}`, meaning);
    let count = 0;
    for (let index = 0; index < cells.length; ++index) count += Math.sign(cells[index] & marks);
    setText(`key-${entry}`, `${meaning} (${count})`);
  });
}

/**
 * @param {import('./painter.js').Sight} sight
 * @param {import('./scene.js').Cell} cell
 */
export function describeCell({ marks, numberAt }, cell) {
  const held = marks[indexOf(cell)];
  // The entry for a bare cell follows the one that it is the lack of.
  const meanings = scene.legend
    .filter((entry, index) => (entry.marks === 0 ? !(held & scene.legend[index - 1].marks) : held & entry.marks))
    .map((entry) => entry.meaning);
  if (scene.numbersName) meanings.push(`${scene.numbersName} ${numberAt(indexOf(cell))}`);
  return `${placeName(cell)}: ${meanings.join(', ')}`;
}
