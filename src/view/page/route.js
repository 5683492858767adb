import { inWindow, indexOf, markNamed, placeName, scene } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */
/** @typedef {import('./film.js').Film} Film */
/** @typedef {{firstFrame: number, stops: Cell[]}} Route One stop a frame. */

/**
 * @param {Cell} cell
 * @param {import('./scene.js').Size} leap
 * @returns {Cell[]}
 */
function leapsFrom({ row, column }, { rows, columns }) {
  const shapes = [[rows, columns], [columns, rows]];
  return shapes.flatMap(([down, across]) =>
    [-down, down].flatMap((byRows) =>
      [-across, across].map((byColumns) => ({ row: row + byRows, column: column + byColumns }))));
}

/**
 * A route that ends on `target` at the current frame, as far back as the page knows; null if no piece is there.
 * @param {Film} film
 * @param {Cell} target
 * @returns {Route | null}
 */
export function traceRoute(film, target) {
  const piece = markNamed('piece');
  const holdsPiece = (/** @type {Cell} */ cell) => inWindow(cell) && (film.marks[indexOf(cell)] & piece) !== 0;
  if (!scene.leap || !holdsPiece(target)) return null;
  const lastFrame = film.frame;
  const { spanStart } = film.locate(lastFrame);
  const stops = [target];
  while (film.frame > spanStart) {
    film.seek(film.frame - 1);
    const previous = leapsFrom(stops[0], scene.leap).find(holdsPiece);
    if (!previous) break;
    stops.unshift(previous);
  }
  film.seek(lastFrame);
  return { firstFrame: lastFrame - stops.length + 1, stops };
}

/**
 * The part of the chosen route, or else of the scene's own, that leads up to the current frame without a gap.
 * @param {Film} film
 * @param {Route | null} chosen
 * @returns {Route}
 */
export function routeSoFar(film, chosen) {
  if (chosen && film.frame >= chosen.firstFrame && film.frame < chosen.firstFrame + chosen.stops.length) {
    return { firstFrame: chosen.firstFrame, stops: chosen.stops.slice(0, film.frame - chosen.firstFrame + 1) };
  }
  const firstFrame = film.locate(film.frame).spanStart;
  const stops = [];
  for (let frame = firstFrame; scene.hasRoute && frame <= film.frame; ++frame) {
    const stop = film.focusAt(frame);
    if (stop) stops.push(stop);
  }
  return { firstFrame, stops };
}

/**
 * @param {Film} film
 * @param {Route} route
 */
export function describeRoute(film, { firstFrame, stops }) {
  const mostStops = 16;
  if (stops.length === 0) return '';
  const fromStart = film.locate(firstFrame).moment === 0n;
  const listed = [...(fromStart && stops.length <= mostStops ? [] : ['…']), ...stops.slice(-mostStops).map(placeName)];
  return `Route: ${listed.join(' → ')}${fromStart ? '' : '. Its start is not in this page.'}`;
}
