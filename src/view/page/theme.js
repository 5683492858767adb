import { scene } from './scene.js';

/** @typedef {import('./scene.js').Look} Look */

/** The side of a cell in a look's paths. */
export const CELL_UNITS = 100;

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

// Kept, because asking `matches` just after the scheme changes can stop Chromium from sending the change event.
let palette = scene.style.light;

/** @param {string} name */
export function colour(name) {
  return palette[name];
}

/**
 * Hands the palette to the style sheet and calls `redraw`, now and whenever the reader's scheme changes.
 * @param {() => void} redraw
 */
export function followScheme(redraw) {
  const apply = () => {
    palette = darkScheme.matches ? scene.style.dark : scene.style.light;
    const { style } = document.documentElement;
    for (const [name, value] of Object.entries(palette)) style.setProperty(`--${name}`, value);
    redraw();
  };
  darkScheme.addEventListener('change', apply);
  apply();
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('this browser cannot draw on a canvas');
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import('./scene.js').Shape} shape
 */
export function drawShape(context, { path, fill, stroke, width }) {
  const outline = new Path2D(path);
  context.lineJoin = context.lineCap = 'round';
  if (fill) {
    context.fillStyle = colour(fill);
    context.fill(outline);
  }
  if (stroke) {
    context.strokeStyle = colour(stroke);
    context.lineWidth = width;
    context.stroke(outline);
  }
}

/**
 * The topmost look of a cell that has something to say about `property`. The bare cell's has, about each.
 * @param {number} marks
 * @param {'tint' | 'numberColour'} property
 */
export function topLook(marks, property) {
  const { looks } = scene.style;
  return looks.reduce((top, look) => (look.mark & marks && look[property] ? look : top), looks[0]);
}

/** Looks that are drawn once at the size in use, and then copied. */
export class Sprites {
  /** @type {Map<Look, HTMLCanvasElement>} */
  #drawn = new Map();

  /** @param {number} side A cell's, in the screen's pixels. */
  constructor(side) {
    this.side = side;
    /** Arrows stick out of their cell. */
    this.margin = Math.ceil(side / 4);
  }

  /** @param {Look} look */
  get(look) {
    let sprite = this.#drawn.get(look);
    if (!sprite) {
      sprite = document.createElement('canvas');
      sprite.width = sprite.height = this.side + 2 * this.margin;
      const context = contextOf(sprite);
      context.setTransform(this.side / CELL_UNITS, 0, 0, this.side / CELL_UNITS, this.margin, this.margin);
      for (const shape of look.shapes) drawShape(context, shape);
      this.#drawn.set(look, sprite);
    }
    return sprite;
  }
}
