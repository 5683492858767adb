import type { Session } from '../session';
import { readable } from './numerals';
import { type Parts, make } from './parts';

const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];
/** The first speed is the slowest that plays the whole film in this many seconds. */
const PATIENCE = 120;

/** Play, pause, step and the slider. */
export class Transport {
  readonly #parts: Parts;
  readonly #session: Session;
  readonly #moved: () => void;
  readonly #playLabel: string;
  readonly #slider: HTMLInputElement;
  readonly #speed: HTMLSelectElement;
  /** The pending animation frame while playing, and otherwise 0. */
  #ticker = 0;

  constructor(parts: Parts, session: Session, moved: () => void, signal: AbortSignal, playLabel: string) {
    const { film } = session;
    this.#parts = parts;
    this.#session = session;
    this.#moved = moved;
    this.#playLabel = playLabel;
    this.#slider = parts.typed('slider', HTMLInputElement);
    this.#slider.max = String(film.length - 1);
    this.#slider.addEventListener('input', () => this.goTo(this.#slider.valueAsNumber), { signal });
    this.#speed = parts.typed('speed', HTMLSelectElement);
    this.#speed.replaceChildren(...SPEEDS.map((speed) => new Option(`${speed}/s`, String(speed))));
    this.#speed.value = String(SPEEDS.slice(1).find((speed) => speed * PATIENCE >= film.length) ?? SPEEDS.at(-1));
    signal.addEventListener('abort', () => this.pause());
    this.#markGaps();
    this.#showPosition();
    this.#showPlaying(0);
  }

  goTo(frame: number): void {
    this.pause();
    this.#seek(frame);
  }

  step(frames: number): void {
    this.goTo(this.#session.film.frame + frames);
  }

  pause(): void {
    cancelAnimationFrame(this.#ticker);
    this.#showPlaying(0);
  }

  playOrPause(): void {
    const { film } = this.#session;
    if (this.#ticker !== 0) return this.pause();
    if (film.frame === film.length - 1) this.#seek(0);
    let previous = performance.now();
    let owed = 0;
    const tick = (): void => {
      // A hidden tab gets no ticks, and should not leap ahead when it returns.
      const now = performance.now();
      owed += (Math.min(now - previous, 250) / 1000) * Number(this.#speed.value);
      previous = now;
      if (owed >= 1) this.#seek(film.frame + Math.floor(owed));
      owed %= 1;
      this.#showPlaying(film.frame < film.length - 1 ? requestAnimationFrame(tick) : 0);
    };
    tick();
  }

  #seek(frame: number): void {
    this.#session.seek(frame);
    this.#showPosition();
    this.#moved();
  }

  #showPosition(): void {
    const { film } = this.#session;
    const span = film.spanOf(film.frame);
    this.#slider.valueAsNumber = film.frame;
    const followsGap = film.frame === span.firstFrame && film.frame > 0;
    const skipped = followsGap ? film.moment - film.momentOf(film.frame - 1) - 1n : 0n;
    this.#slider.setAttribute('aria-valuetext', `${film.moment}${skipped ? `, after a gap of ${skipped}` : ''}`);
    [...this.#parts.get('spans').children].forEach((button, index) =>
      button.setAttribute('aria-current', String(film.spans[index] === span)));
  }

  #showPlaying(ticker: number): void {
    this.#ticker = ticker;
    this.#parts.setText('play', ticker === 0 ? this.#playLabel : 'Pause');
    for (const id of ['caption', 'readout', 'outcome']) {
      this.#parts.get(id).setAttribute('aria-live', ticker === 0 ? 'polite' : 'off');
    }
  }

  /** Breaks the slider's track at each gap, and puts a button under each part that names its moments. */
  #markGaps(): void {
    const { film } = this.#session;
    const spans = film.spans.length > 1 ? film.spans : [];
    this.#parts.get('gaps').replaceChildren(...spans.slice(1).map(({ firstFrame }) => {
      const gap = make('span');
      gap.style.left = `${(100 * (firstFrame - 0.5)) / (film.length - 1)}%`;
      return gap;
    }));
    this.#parts.get('spans').replaceChildren(...spans.map(({ firstFrame, lastFrame, firstMoment }) => {
      const button = make('button', `${readable(firstMoment)} to ${readable(film.momentOf(lastFrame))}`);
      button.style.flexGrow = String(lastFrame - firstFrame + 1);
      button.addEventListener('click', () => this.goTo(firstFrame));
      return button;
    }));
  }
}
