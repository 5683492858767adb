import { drawCursor, drawDiamond, drawRoute, drawRulers } from './lines.js';
import { markNamed, scene } from './scene.js';
import { Sprites, colour, contextOf, topLook } from './theme.js';

/** @typedef {import('./scene.js').Cell} Cell */
/**
 * @typedef {object} Sight All that is on the board now.
 * @property {Uint32Array} marks
 * @property {(index: number) => string} numberAt
 * @property {Cell | null} focus
 * @property {Cell | null} hint
 * @property {Cell | null} cursor
 * @property {Cell[]} diamonds
 * @property {Cell[]} route
 */

/** In CSS pixels. Smaller cells are plain colour, which bounds the number of shapes in a frame. */
const SMALLEST_SHAPED_CELL = scene.window.rows * scene.window.columns > 3000 ? 14 : 9;
const SMALLEST_FONT = 7;
/** A generous width for a digit, as a share of the font's size. */
const DIGIT_WIDTH = 0.6;

/** Draws a sight on the canvas. */
export class Painter {
  #context;
  #camera;
  #sprites = new Sprites(1);
  #overview = contextOf(document.createElement('canvas'));
  #overviewPixels = new ImageData(scene.window.columns, scene.window.rows);
  /** @type {Map<number, number>} From a cell's marks to its pixel. */
  #tints = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./camera.js').Camera} camera
   */
  constructor(canvas, camera) {
    this.#context = contextOf(canvas);
    this.#camera = camera;
    this.#overview.canvas.width = scene.window.columns;
    this.#overview.canvas.height = scene.window.rows;
  }

  get showsShapes() {
    return this.#camera.cell >= Math.max(6, SMALLEST_SHAPED_CELL * this.#camera.ratio);
  }

  get showsNumbers() {
    return this.#fontFor(1, 0.8) >= SMALLEST_FONT * this.#camera.ratio;
  }

  forgetColours() {
    this.#sprites = new Sprites(1);
    this.#tints.clear();
  }

  /** @param {Sight} sight */
  draw(sight) {
    const context = this.#context;
    const camera = this.#camera;
    const { cell, inset } = camera;
    context.clearRect(0, 0, camera.width, camera.height);
    drawRulers(context, camera);
    context.save();
    context.beginPath();
    context.rect(Math.max(camera.x, inset.x), Math.max(camera.y, inset.y),
      cell * scene.window.columns, cell * scene.window.rows);
    context.clip();
    const shaped = this.showsShapes;
    if (!shaped) this.#drawOverview(sight.marks);
    this.#drawLooks(sight, shaped);
    if (scene.numbersName && this.showsNumbers) this.#drawNumbers(sight);
    for (const marked of shaped ? [sight.cursor] : [sight.cursor, sight.focus, sight.hint]) {
      if (marked) drawCursor(context, camera, marked);
    }
    context.restore();
  }

  /** @param {Uint32Array} marks */
  #drawOverview(marks) {
    const pixels = new DataView(this.#overviewPixels.data.buffer);
    for (let index = 0; index < marks.length; ++index) {
      let pixel = this.#tints.get(marks[index]);
      if (pixel === undefined) {
        pixel = parseInt(`${colour(topLook(marks[index], 'tint').tint).slice(1)}ff`, 16) | 0;
        this.#tints.set(marks[index], pixel);
      }
      pixels.setInt32(4 * index, pixel);
    }
    this.#overview.putImageData(this.#overviewPixels, 0, 0);
    const { x, y, cell } = this.#camera;
    this.#context.imageSmoothingEnabled = cell < 2;
    this.#context.drawImage(this.#overview.canvas, x, y, cell * scene.window.columns, cell * scene.window.rows);
  }

  /** @param {(index: number, x: number, y: number) => void} visit Gets each visible cell, with its corner. */
  #forEachVisible(visit) {
    const { x, y, cell, visible } = this.#camera;
    for (let row = visible.top; row < visible.bottom; ++row) {
      for (let column = visible.left; column < visible.right; ++column) {
        visit(row * scene.window.columns + column, x + column * cell, y + row * cell);
      }
    }
  }

  /**
   * @param {Sight} sight
   * @param {boolean} shaped
   */
  #drawLooks(sight, shaped) {
    const context = this.#context;
    const camera = this.#camera;
    if (shaped && this.#sprites.side !== camera.cell) this.#sprites = new Sprites(camera.cell);
    const { margin } = this.#sprites;
    for (const look of scene.style.looks) {
      if (look.name === 'reached') sight.diamonds.forEach((press) => drawDiamond(context, camera, press));
      if (look.name === 'route') drawRoute(context, camera, sight.route);
      if (!shaped || look.mark & scene.style.lineMarks) continue;
      const sprite = this.#sprites.get(look);
      /** @type {(x: number, y: number) => void} */
      const stamp = (x, y) => context.drawImage(sprite, x - margin, y - margin);
      this.#forEachVisible((index, x, y) => {
        if (look.mark === 0 || sight.marks[index] & look.mark) stamp(x, y);
      });
      const single = (look.name === 'focus' && sight.focus) || (look.name === 'hint' && sight.hint);
      if (single) stamp(camera.x + single.column * camera.cell, camera.y + single.row * camera.cell);
    }
  }

  /**
   * @param {number} digits
   * @param {number} room A share of the cell's width.
   */
  #fontFor(digits, room) {
    return this.#camera.cell * Math.min(0.38, room / DIGIT_WIDTH / digits);
  }

  /** @param {Sight} sight */
  #drawNumbers({ marks, numberAt }) {
    const context = this.#context;
    const { cell, ratio } = this.#camera;
    const coin = markNamed('coin');
    let fontInUse = 0;
    context.textAlign = 'center';
    context.textBaseline = 'alphabetic';
    this.#forEachVisible((index, x, y) => {
      const look = topLook(marks[index], 'numberColour');
      const room = marks[index] & coin ? 0.54 : 0.84;
      const fits = (/** @type {string} */ text) => this.#fontFor(text.length, room) >= SMALLEST_FONT * ratio;
      const digits = numberAt(index);
      const label = fits(digits) ? digits : `${digits[0]}e${digits.length - 1}`;
      const font = Math.floor(Math.min(this.#fontFor(label.length, room), look.lowersNumber ? 0.27 * cell : Infinity));
      if (font !== fontInUse) context.font = `${font}px system-ui, sans-serif`;
      fontInUse = font;
      context.fillStyle = colour(look.numberColour);
      const baseline = y + cell * (look.lowersNumber ? 0.83 : 0.5) + 0.35 * font;
      context.fillText(fits(label) ? label : '…', x + cell / 2, baseline);
    });
  }
}
