import { Camera } from './board/camera';
import { Painter } from './board/painter';
import type { Editor, Place, ViewerOptions } from './host';
import { connectControls } from './panel/controls';
import { watchGestures } from './panel/gestures';
import { Key } from './panel/key';
import { writeScene, writeState } from './panel/panel';
import { Parts, make } from './panel/parts';
import { RouteList } from './panel/route_list';
import { Transport } from './panel/transport';
import type { SceneData } from './scene/data';
import { Layout } from './scene/layout';
import { Session } from './session';
import embeddedStyles from './embedded.css';
import styles from './viewer.css';
import markup from './viewer.html';

export type { Editor, FindRoute, FindShortest, Place, Solution, ViewerOptions } from './host';
export { unpackAhead } from './session';
export type { SceneData };

/** All that lasts only as long as one scene. */
interface Showing {
  session: Session;
  transport: Transport;
  routeList: RouteList;
  painter: Painter;
  key: Key;
  end: AbortController;
}

/**
 * Draws scenes, plays their films and runs their games. A scene is the parsed text of view::scene_json. The viewer adds
 * one element to its container, and keeps its styles and ids in that element's shadow. From 56rem wide, or 38rem if
 * embedded, it fills the container's height, and below that it is as tall as it needs.
 *
 * Bundle it with the text loader for .css and .html, as ../embedded.cmake does.
 */
export class Viewer {
  readonly element = make('div');
  readonly #options: ViewerOptions;
  readonly #parts: Parts;
  readonly #camera: Camera;
  readonly #resizes = new ResizeObserver(() => this.#resize());
  readonly #scheme = matchMedia('(prefers-color-scheme: dark)');
  readonly #end = new AbortController();
  /** Kept, because asking `matches` just after the scheme changes can stop Chromium from sending the change event. */
  #dark = this.#scheme.matches;
  #showing: Showing;
  #editor: Editor | null = null;
  #pendingDraw = 0;
  #reportedPresses = 0;

  constructor(container: HTMLElement, scene: SceneData, options: ViewerOptions = {}) {
    const root = this.element.attachShadow({ mode: 'open' });
    root.append(make('style', styles), document.createRange().createContextualFragment(markup));
    container.append(this.element);
    this.#options = options;
    this.#parts = new Parts(root);
    this.#parts.setShown('heading', options.heading ?? true);
    if (options.embedded) {
      root.append(make('style', embeddedStyles));
      this.#parts.get('answer').before(this.#parts.get('banner'));
    }
    const canvas = this.#parts.typed('board', HTMLCanvasElement);
    this.#camera = new Camera(canvas, new Layout(scene), (byHand) => {
      if (!byHand) return;
      this.#showing.session.following = false;
      this.#refresh();
    });
    this.#showing = this.#open(scene);
    this.#frame(null);
    const session = (): Session => this.#showing.session;
    const changed = (): void => this.#refresh();
    watchGestures({ parts: this.#parts, camera: this.#camera, session, changed }, this.#end.signal);
    this.#resizes.observe(canvas);
    this.#scheme.addEventListener('change', ({ matches }) => {
      this.#dark = matches;
      Object.assign(this.#showing, this.#colour(this.#showing.session));
      this.#refresh();
    }, { signal: this.#end.signal });
  }

  /** Replaces the scene. If its window is the same size, the view and the cursor stay where they are. */
  show(scene: SceneData): void {
    const { session, end } = this.#showing;
    end.abort();
    this.#showing = this.#open(scene);
    this.#frame(session);
  }

  /** With null, a tap reads a cell or traces a route to it. */
  setEditor(editor: Editor | null): void {
    this.#editor = this.#showing.session.editor = editor;
    this.#refresh();
  }

  get playing(): boolean {
    return this.#showing.session.game !== null;
  }

  /** Gives the board the keyboard. */
  focus(): void {
    this.#parts.get('board').focus();
  }

  /** Starts or stops the scene's game, if it has one. */
  setPlaying(playing: boolean): void {
    this.#showing.transport.pause();
    this.#showing.session.setPlaying(playing);
    this.#refresh();
  }

  /** Takes back the last press of the game that is being played. Returns whether there was one. */
  undoPress(): boolean {
    const { session } = this.#showing;
    if (!session.game?.history.length) return false;
    session.undo(1);
    this.#refresh();
    return true;
  }

  /** For a new level, since a game of the same board may have been kept. */
  restartGame(): void {
    this.#showing.session.restart();
    this.#refresh();
  }

  /** Repaints one light at once, so that an edit shows before its scene comes. */
  setLight(place: Place, state: number): void {
    const { film, layout } = this.#showing.session;
    const cell = layout.cellOf(place);
    if (!cell || state >= (film.lights?.stateCount ?? 0)) return;
    film.setLight(layout.indexOf(cell), state);
    this.#refresh();
  }

  /** Removes the viewer, and everything that it listens to or has scheduled. */
  dispose(): void {
    this.#showing.end.abort();
    this.#end.abort();
    this.#resizes.disconnect();
    this.#camera.dispose();
    cancelAnimationFrame(this.#pendingDraw);
    this.element.remove();
  }

  #open(scene: SceneData): Showing {
    const parts = this.#parts;
    const camera = this.#camera;
    const { keyboard = this.element, embedded, onPlaying } = this.#options;
    const end = new AbortController();
    const { signal } = end;
    const changed = (): void => this.#refresh();
    const session = new Session(scene, camera, { ...this.#options, changed, signal });
    session.editor = this.#editor;
    const transport = new Transport(parts, session, changed, signal, embedded ? 'Watch' : 'Play');
    connectControls({ parts, session, camera, transport, keyboard, ownsUndo: !embedded, onPlaying, changed, signal });
    writeScene(parts, session);
    const routeList = new RouteList(parts, session, signal);
    return { session, transport, routeList, end, ...this.#colour(session) };
  }

  /** The words go first, since they decide how much room the board has. */
  #frame(previous: Session | null): void {
    const { session } = this.#showing;
    this.#refresh();
    const keptView = this.#camera.setLayout(session.layout);
    if (previous && keptView) {
      session.point(previous.cursor);
    } else {
      session.frameOpening();
    }
    this.#refresh();
  }

  #colour(session: Session): Pick<Showing, 'painter' | 'key'> {
    const { scene, looks } = session;
    const palette = this.#dark ? scene.style.dark : scene.style.light;
    for (const [name, value] of Object.entries(palette)) this.element.style.setProperty(`--${name}`, value);
    return {
      painter: new Painter(this.#parts.typed('board', HTMLCanvasElement), scene, looks, palette),
      key: new Key(this.#parts.get('key'), session, palette),
    };
  }

  /** The words change at once, and the canvas at the screen's next frame. */
  #refresh(): void {
    const { session, key, routeList } = this.#showing;
    writeState(this.#parts, session, this.#camera.view(), this.#options.embedded === true);
    key.write();
    routeList.write();
    this.#pendingDraw ||= requestAnimationFrame(() => this.#draw());
    const presses = session.game?.history.length ?? 0;
    if (presses === this.#reportedPresses) return;
    this.#reportedPresses = presses;
    this.#options.onPresses?.(presses);
  }

  #draw(): void {
    const { session, painter } = this.#showing;
    cancelAnimationFrame(this.#pendingDraw);
    this.#pendingDraw = 0;
    // A finger on a fitted board scrolls the page.
    this.#parts.get('board').style.touchAction = this.#camera.zoomed ? 'none' : 'pan-y';
    painter.draw(this.#camera.view(), session.sight());
  }

  /** The words wait for the next frame, since changing the layout here would set the observer off again. */
  #resize(): void {
    this.#camera.resize();
    this.#draw();
    this.#pendingDraw = requestAnimationFrame(() => {
      this.#pendingDraw = 0;
      this.#refresh();
    });
  }
}
