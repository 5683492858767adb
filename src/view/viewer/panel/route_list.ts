import type { Route } from '../scene/route';
import type { Session } from '../session';
import { type Parts, make } from './parts';

const STOPS_PER_PART = 1000;

/** Every stop of the route that the scene knows, to read and to save. */
export class RouteList {
  readonly #parts: Parts;
  readonly #session: Session;
  readonly #pager: HTMLInputElement;
  #route: Route | null = null;

  constructor(parts: Parts, session: Session, signal: AbortSignal) {
    this.#parts = parts;
    this.#session = session;
    this.#pager = parts.typed('route-part', HTMLInputElement);
    this.#pager.addEventListener('input', () => this.#list(), { signal });
    parts.get('route-save').addEventListener('click', () => this.#save(), { signal });
  }

  write(): void {
    const { route } = this.#session;
    this.#parts.setShown('whole-route', route !== null);
    if (route === this.#route) return;
    this.#route = route;
    if (!route) return;
    const stops = `${route.length} ${route.length === 1 ? 'stop' : 'stops'}`;
    const isKnown = route.whole || (route.lingers && route.stop(0).moment === 0n);
    this.#parts.setText('route-size', isKnown ? `The whole route: ${stops}` : `The route's ${stops} in this page`);
    this.#parts.setShown('route-save', route.whole);
    this.#parts.setShown('route-rest', !isKnown);
    this.#pager.max = String(Math.ceil(route.length / STOPS_PER_PART) - 1);
    this.#pager.hidden = route.length <= STOPS_PER_PART;
    this.#pager.valueAsNumber = 0;
    this.#list();
  }

  #list(): void {
    const route = this.#route;
    if (!route) return;
    const first = this.#pager.valueAsNumber * STOPS_PER_PART;
    const lines = [];
    let expected = first === 0 ? 0n : route.stop(first - 1).moment + 1n;
    for (let position = first; position < Math.min(route.length, first + STOPS_PER_PART); ++position) {
      const { moment, cell } = route.stop(position);
      if (moment !== expected) lines.push(route.lingers && position > 0 ? '… waits there, or hops away and back' : '…');
      lines.push(`${moment}: ${this.#session.layout.nameOf(cell)}`);
      expected = moment + 1n;
    }
    this.#parts.setText('route-stops', lines.join('\n'));
    this.#pager.setAttribute('aria-valuetext', `from ${route.stop(first).moment}`);
  }

  /** As `solve --path` prints it, and `check` reads it. */
  #save(): void {
    const route = this.#route;
    if (!route) return;
    const lines = Array.from({ length: route.length }, (_, position) =>
      `${this.#session.layout.nameOf(route.stop(position).cell).replace(',', ' ')}\n`);
    const href = URL.createObjectURL(new Blob([lines.join('')], { type: 'text/plain' }));
    Object.assign(make('a'), { href, download: 'route.txt' }).click();
    URL.revokeObjectURL(href);
  }
}
