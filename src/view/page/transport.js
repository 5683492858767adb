import { setText } from './panel.js';
import { element, scene } from './scene.js';

const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];
/** The first speed is the slowest that plays the whole film in this many seconds. */
const PATIENCE = 120;

/** Play, pause, step and the slider. */
export class Transport {
  #film;
  #moved;
  #slider = element('slider', HTMLInputElement);
  #speed = element('speed', HTMLSelectElement);
  /** The pending animation frame while playing, and otherwise 0. */
  #ticker = 0;

  /**
   * @param {import('./film.js').Film} film
   * @param {() => void} moved
   */
  constructor(film, moved) {
    this.#film = film;
    this.#moved = moved;
    this.#slider.max = String(film.length - 1);
    this.#slider.addEventListener('input', () => this.goTo(this.#slider.valueAsNumber));
    for (const speed of SPEEDS) this.#speed.add(new Option(`${speed}/s`, String(speed)));
    this.#speed.value = String(SPEEDS.slice(1).find((speed) => speed * PATIENCE >= film.length) ?? SPEEDS.at(-1));
    if (scene.timeline.spans.length > 1) this.#addSpanButtons();
    this.#showPosition();
  }

  /** @param {number} frame */
  goTo(frame) {
    this.pause();
    this.#seek(frame);
  }

  /** @param {number} frames */
  step(frames) {
    this.goTo(this.#film.frame + frames);
  }

  pause() {
    cancelAnimationFrame(this.#ticker);
    this.#showPlaying(0);
  }

  playOrPause() {
    if (this.#ticker !== 0) return this.pause();
    if (this.#film.frame === this.#film.length - 1) this.#seek(0);
    let previous = performance.now();
    let owed = 0;
    const tick = () => {
      // A hidden tab gets no ticks, and should not leap ahead when it returns.
      const now = performance.now();
      owed += (Math.min(now - previous, 250) / 1000) * Number(this.#speed.value);
      previous = now;
      if (owed >= 1) this.#seek(this.#film.frame + Math.floor(owed));
      owed %= 1;
      this.#showPlaying(this.#film.frame < this.#film.length - 1 ? requestAnimationFrame(tick) : 0);
    };
    tick();
  }

  /** @param {number} frame */
  #seek(frame) {
    this.#film.seek(frame);
    this.#showPosition();
    this.#moved();
  }

  #showPosition() {
    this.#slider.valueAsNumber = this.#film.frame;
    this.#slider.setAttribute('aria-valuetext', String(this.#film.locate(this.#film.frame).moment));
  }

  /** @param {number} ticker */
  #showPlaying(ticker) {
    this.#ticker = ticker;
    setText('play', ticker === 0 ? 'Play' : 'Pause');
    element('caption', HTMLElement).setAttribute('aria-live', ticker === 0 ? 'polite' : 'off');
  }

  #addSpanButtons() {
    let nextStart = 0;
    for (const { first, length } of scene.timeline.spans) {
      const start = nextStart;
      nextStart += length;
      const button = element('spans', HTMLElement).appendChild(document.createElement('button'));
      button.append(`${first} to ${this.#film.locate(nextStart - 1).moment}`);
      button.addEventListener('click', () => this.goTo(start));
    }
  }
}
