import { Camera } from './camera.js';
import { Film } from './film.js';
import { Game } from './game.js';
import { Painter } from './painter.js';
import { countKey, describeCell, setText } from './panel.js';
import { describeRoute, routeSoFar, traceRoute } from './route.js';
import { cellAt, element, inWindow, markNamed, placeName, scene } from './scene.js';
import { Transport } from './transport.js';

/** @typedef {import('./scene.js').Cell} Cell */

const MOST_DIAMONDS = 12;
/** In CSS pixels. */
const READABLE_CELL = 32;

/** The page's state: the film or the reader's game, and what the reader points at. */
export class Viewer {
  canvas = element('board', HTMLCanvasElement);
  camera = new Camera();
  painter = new Painter(this.canvas, this.camera);
  film = new Film();
  transport = new Transport(this.film, () => this.#follow(this.film.focusAt(this.film.frame)));
  /** @type {Game | null} */
  game = null;
  /** @type {Cell | null} */
  cursor = null;
  /** @type {import('./route.js').Route | null} */
  #chosenRoute = null;
  #drawPending = false;

  /** The words change at once, and the canvas at the screen's next frame. */
  refresh() {
    this.#write();
    if (!this.#drawPending) requestAnimationFrame(() => this.draw());
    this.#drawPending = true;
  }

  draw() {
    this.#drawPending = false;
    // A finger on a fitted board scrolls the page.
    this.canvas.style.touchAction = this.camera.zoomed ? 'none' : 'pan-y';
    this.painter.draw(this.#sight());
  }

  /** @param {number} factor The cursor stays in sight, or else the focus. */
  zoomBy(factor) {
    const centre = this.cursor ?? this.film.focusAt(this.film.frame);
    this.camera.zoomBy(factor, centre ? this.camera.centreOf(centre) : undefined);
    this.#follow(centre);
  }

  /** On a board too large to read whole, closes in on the fault or the focus, if there is one. */
  closeIn() {
    const faultMark = markNamed('fault');
    const fault = this.film.marks.findIndex((marks) => (marks & faultMark) !== 0);
    const centre = fault >= 0 ? cellAt(fault) : this.film.focusAt(this.film.frame);
    if (!centre || this.painter.showsShapes) return;
    this.camera.zoomBy((READABLE_CELL * this.camera.ratio) / this.camera.cell);
    this.#follow(centre);
  }

  /** @param {Cell | null} cell */
  point(cell) {
    if (cell?.row === this.cursor?.row && cell?.column === this.cursor?.column) return;
    this.cursor = cell;
    this.refresh();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  moveCursor(down, across) {
    const { top, left } = this.camera.visible;
    const next = this.cursor && { row: this.cursor.row + down, column: this.cursor.column + across };
    if (!next || inWindow(next)) this.cursor = next ?? { row: top, column: left };
    this.#follow(this.cursor);
  }

  /** @param {Cell} cell Is pressed in a game, and otherwise gets a route if the scene has such things. */
  choose(cell) {
    this.cursor = cell;
    this.game?.press(cell);
    if (scene.leap) this.#chosenRoute = traceRoute(this.film, cell);
    this.refresh();
  }

  /** @param {boolean} playing Whether to start a new game or to go back to the film. */
  setPlaying(playing) {
    this.transport.goTo(0);
    this.game = playing ? new Game(this.film.marks) : null;
    element('spans', HTMLElement).hidden = playing;
    element('moves', HTMLElement).hidden = !playing;
    setText('mode', playing ? 'Stop playing' : 'Try it yourself');
    this.refresh();
  }

  askHint() {
    this.game?.askHint();
    this.cursor = this.game?.hint ?? this.cursor;
    this.#follow(this.cursor);
  }

  /** @param {Cell | null} cell */
  #follow(cell) {
    if (cell) this.camera.reveal(cell);
    this.refresh();
  }

  /** @returns {import('./painter.js').Sight} */
  #sight() {
    const { film, game, cursor } = this;
    const route = routeSoFar(film, this.#chosenRoute).stops;
    const focus = game ? game.lastPress : film.focusAt(film.frame);
    const marks = (game ?? film).marks;
    const centre = cursor ?? focus;
    const diamonds = centre ? [centre] : this.#pressesToCome(marks);
    const hint = game?.hint ?? null;
    return { marks, numberAt: (index) => film.numberAt(index), focus, hint, cursor, diamonds, route };
  }

  /**
   * All of them if they are few, and otherwise the first.
   * @param {Uint32Array} marks
   */
  #pressesToCome(marks) {
    const press = markNamed('press');
    const cells = [];
    for (let index = 0; scene.reach && index < marks.length && cells.length <= MOST_DIAMONDS; ++index) {
      if (marks[index] & press) cells.push(cellAt(index));
    }
    return cells.length > MOST_DIAMONDS ? cells.slice(0, 1) : cells;
  }

  #write() {
    const { film, game, cursor } = this;
    const sight = this.#sight();
    setText('caption', game ? game.describe() : this.#caption());
    setText('readout', cursor ? describeCell(sight, cursor) : this.#invitation());
    setText('route', describeRoute(film, routeSoFar(film, this.#chosenRoute)));
    const zoomAdvice = this.painter.showsNumbers ? '' : ' Zoom in to see them.';
    setText('numbers', scene.numbersName && `Each number is a cell's ${scene.numbersName}.${zoomAdvice}`);
    countKey(sight.marks, game ? markNamed('press') | markNamed('pressed') : markNamed('hint'));
    element('transport', HTMLElement).hidden = game !== null || film.length === 1;
  }

  #caption() {
    const { before, after, focus, atStart } = scene.caption;
    const { frame } = this.film;
    const cell = this.film.focusAt(frame);
    if (frame === 0 && atStart) return atStart;
    return `${before}${this.film.locate(frame).moment}${after}${cell ? `: ${focus} ${placeName(cell)}` : ''}`;
  }

  #invitation() {
    if (this.game) return 'Click or tap a cell to press it.';
    return scene.leap ? 'Click or tap a reachable cell for a route to it.' : 'Point at a cell or tap it to read it.';
  }
}
