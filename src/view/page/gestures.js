/** @typedef {import('./camera.js').Point} Point */
/** @typedef {import('./scene.js').Cell} Cell */

/** In CSS pixels: a pointer that moves no further is tapping, not dragging. */
const TAP_SLACK = 6;

/**
 * The centre of the pointers that are down, and how far apart the first and last are.
 * @param {Map<number, Point>} pointers
 */
function grip(pointers) {
  const points = [...pointers.values()];
  const [first, last] = [points[0], points[points.length - 1]];
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, span: Math.hypot(first.x - last.x, first.y - last.y) };
}

/**
 * Drags pan the camera, and pinches and the wheel zoom it.
 * @param {HTMLCanvasElement} canvas
 * @param {import('./camera.js').Camera} camera
 * @param {{moved: () => void, pointed: (cell: Cell | null) => void, tapped: (cell: Cell) => void}} listener
 */
export function watchGestures(canvas, camera, listener) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;
  const pointOf = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    return { x: (event.clientX - box.left) * camera.ratio, y: (event.clientY - box.top) * camera.ratio };
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    travelled = pointers.size === 1 ? 0 : Infinity;
  });
  canvas.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return listener.pointed(camera.cellUnder(pointOf(event)));
    const before = grip(pointers);
    pointers.set(event.pointerId, pointOf(event));
    const after = grip(pointers);
    travelled += Math.hypot(after.x - before.x, after.y - before.y) / camera.ratio;
    camera.panBy(after.x - before.x, after.y - before.y);
    if (before.span > 0) camera.zoomBy(after.span / before.span, after);
    listener.moved();
  });
  canvas.addEventListener('pointerup', (event) => {
    const cell = camera.cellUnder(pointOf(event));
    if (pointers.delete(event.pointerId) && travelled <= TAP_SLACK && cell) listener.tapped(cell);
  });
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse') listener.pointed(null);
  });
  // Only the keyboard gives the board the focus, so the arrow keys still step after a click.
  canvas.addEventListener('mousedown', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => {
    if (event.deltaY > 0 && !camera.zoomed) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    camera.zoomBy(2 ** (-pixels / 240), pointOf(event));
    listener.moved();
  }, { passive: false });
}
