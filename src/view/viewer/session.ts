import type { Camera } from './board/camera';
import { type Sight, hasRoomForShapes } from './board/painter';
import { Game } from './game/game';
import { GameStore } from './game/game_store';
import type { Editor, ViewerOptions } from './host';
import type { Cell, SceneData } from './scene/data';
import { Film } from './scene/film';
import { Layout, sameCell } from './scene/layout';
import { Looks } from './scene/looks';
import type { Position } from './scene/position';
import { Reach } from './scene/reach';
import { Route } from './scene/route';
import { Trails } from './scene/trails';

const MOST_DRAWN_STOPS = 41;

interface Surroundings extends Pick<ViewerOptions, 'storage' | 'findShortest' | 'findRoute'> {
  /** Hears of a change that no action of the reader's has just made. */
  changed: () => void;
  /** Fires when the session ends. */
  signal: AbortSignal;
}

type Unpacked = Pick<Session, 'layout' | 'looks' | 'film'>;

const unpackedAhead = new WeakMap<SceneData, Unpacked>();

function unpack(scene: SceneData): Unpacked {
  const layout = new Layout(scene);
  const looks = new Looks(scene.style);
  return { layout, looks, film: new Film(scene, layout, looks) };
}

/** Does half the work of next showing this scene, so that a large one can be spread over two tasks. */
export function unpackAhead(scene: SceneData): void {
  unpackedAhead.set(scene, unpack(scene));
}

/** What the reader is doing with one scene: watching its film or playing its game, and pointing at its cells. */
export class Session {
  readonly layout: Layout;
  readonly looks: Looks;
  readonly film: Film;
  readonly fault: Cell | null;
  /** The game, while it is being played. */
  game: Game | null = null;
  /** A route that the reader asked for, which stands in for the scene's. */
  chosenRoute: Route | null = null;
  cursor: Cell | null = null;
  editor: Editor | null = null;
  /** Whether the camera keeps each step in sight. */
  following = true;

  readonly #camera: Camera;
  readonly #surroundings: Surroundings;
  readonly #store: GameStore | null;
  readonly #scenesRoute: Route | null;
  #startedGame: Game | null = null;
  #routeSearch: AbortController | null = null;
  #trails: Trails | null = null;
  /** Where the keyboard's cursor comes back. */
  #lastCursor: Cell | null = null;
  /** Whether the reach that is drawn is the cursor's, as it is from when the cursor moves until the next step. */
  #previewing = false;

  constructor(readonly scene: SceneData, camera: Camera, surroundings: Surroundings) {
    const { storage, signal } = surroundings;
    const { layout, looks, film } = unpackedAhead.get(scene) ?? unpack(scene);
    unpackedAhead.delete(scene);
    this.layout = layout;
    this.looks = looks;
    this.film = film;
    this.fault = scene.fault === null ? null : layout.cellOnBoard(scene.fault);
    if (this.fault && !layout.contains(this.fault)) this.fault = null;
    this.#camera = camera;
    this.#surroundings = surroundings;
    this.#store = storage && scene.game ? new GameStore(scene, storage) : null;
    this.#scenesRoute = Route.ofScene(scene, layout);
    signal.addEventListener('abort', () => {
      this.#startedGame?.stopSearch();
      this.#routeSearch?.abort();
    });
    const saved = this.#store?.load();
    if (!saved && this.showsSolution) return;
    this.setPlaying(true);
    this.game?.press(saved?.presses ?? []);
    this.setPlaying(saved?.playing === true || !this.showsSolution);
  }

  /** A scene that does not can only be played. */
  get showsSolution(): boolean {
    return this.scene.headline.text !== '';
  }

  get position(): Position {
    return this.game ?? this.film;
  }

  get route(): Route | null {
    return this.chosenRoute ?? this.#scenesRoute;
  }

  get hasUnfinishedGame(): boolean {
    return this.#startedGame !== null && this.#startedGame.history.length > 0 && !this.#startedGame.won;
  }

  /** The cell that the present moment is about. */
  get focus(): Cell | null {
    if (this.game) return this.game.lastPress;
    if (this.chosenRoute) return this.chosenRoute.cellsUpTo(this.film.moment, 1).cells.at(0) ?? null;
    return this.film.focusAt(this.film.frame);
  }

  sight(): Sight {
    const { position, focus, cursor, film, game } = this;
    const hint = game?.hint ?? null;
    // While the board is being edited, the first press would be a shadow that jumps about at each tap.
    const next = game || this.editor ? null : film.focusAt(film.frame + 1);
    const previewing = this.#previewing && (game !== null || this.editor === null);
    const press = (previewing ? cursor : null) ?? hint ?? focus ?? next;
    const route = this.route?.cellsUpTo(film.moment, this.scene.trails ? Infinity : MOST_DRAWN_STOPS).cells ?? [];
    const fault = !game && film.frame === film.length - 1 ? this.fault : null;
    return { position, focus, hint, fault, cursor, press, route };
  }

  /** A board that cannot be read whole opens on its fault or its focus, and a hairline at least on its first cells. */
  frameOpening(): void {
    const camera = this.#camera;
    const subject = this.sight().fault ?? this.focus ?? (camera.isHairline ? { row: 0, column: 0 } : null);
    if (subject && (camera.isHairline || !hasRoomForShapes(camera.view()))) camera.closeIn(subject);
  }

  seek(frame: number): void {
    this.film.seek(frame);
    this.#previewing = false;
    this.setFollowing(this.following);
  }

  setFollowing(following: boolean): void {
    this.following = following;
    const { focus } = this;
    if (following && focus && this.#camera.zoomed) this.#camera.reveal(focus);
  }

  point(cell: Cell | null): void {
    if (sameCell(cell, this.cursor)) return;
    this.cursor = cell;
    this.#lastCursor = cell ?? this.#lastCursor;
    this.#previewing = true;
  }

  /** A cursor that is hidden or out of sight first appears, in the part of the board that is in view. */
  moveCursor(down: number, across: number): void {
    const camera = this.#camera;
    const last = this.#lastCursor && camera.view().shows(this.#lastCursor) ? this.#lastCursor : null;
    const from = last ?? (camera.zoomed ? camera.subject : { row: 0, column: 0 });
    const to = last && this.cursor ? this.layout.places.neighbourOf(from, down, across) : from;
    if (!to) return;
    this.point(to);
    if (down !== 0 || across !== 0) camera.reveal(to);
  }

  goTo(cell: Cell): void {
    this.following = false;
    this.point(cell);
    this.#camera.closeIn(cell);
  }

  /** The cell is pressed in a game. Otherwise it goes to the editor, or gets a route if the scene has such things. */
  choose(cell: Cell): void {
    const { scene, layout, film } = this;
    this.point(cell);
    if (this.game) return this.#play((game) => game.press([layout.indexOf(cell)]));
    if (this.editor) {
      const place = layout.placeOf(cell);
      if (place) this.editor.tapped(place);
      return;
    }
    if (scene.trails) {
      const isReached = (film.marks[layout.indexOf(cell)] & this.looks.marks('unreached', 'hole')) === 0;
      this.#trails ??= new Trails(scene.trails, film, layout);
      this.chosenRoute = isReached ? Route.byWaypoints(this.#trails.leadingTo(cell), layout) : null;
    }
    if (!scene.leaps) return;
    const onScenesRoute = sameCell(cell, film.focusAt(film.frame));
    const leaps = new Reach(scene.leaps, layout);
    this.chosenRoute = onScenesRoute ? null : Route.traced(film, layout, leaps, this.looks.marks('piece'), cell);
    if (this.chosenRoute?.whole === false) this.#completeRoute(this.chosenRoute, cell);
  }

  /** Forgets the presses, also those of a game that was left or kept from before. */
  restart(): void {
    this.#startedGame?.undo(Infinity);
    this.#previewing = false;
    this.#save();
  }

  /** Leaving a game keeps it, to go on with. */
  setPlaying(playing: boolean): void {
    const { game, lights } = this.scene;
    if (!game || !lights) return;
    this.#startedGame ??= new Game(game, lights, this.film, this.layout, this.looks);
    this.#startedGame.stopSearch();
    this.game = playing ? this.#startedGame : null;
    this.#save();
  }

  askHint(): void {
    const { findShortest, changed } = this.#surroundings;
    this.game?.askHint();
    this.#showHint();
    if (!findShortest) return;
    this.game?.search(findShortest, () => {
      this.#showHint();
      changed();
    });
  }

  undo(count: number): void {
    this.#play((game) => game.undo(count));
    this.#previewing = false;
  }

  /** The last moves stand until the whole route comes, and for good if it does not. */
  #completeRoute(lastMoves: Route, { row, column }: Cell): void {
    const { findRoute, changed } = this.#surroundings;
    const { corner } = this.layout;
    this.#routeSearch?.abort();
    const { signal } = (this.#routeSearch = new AbortController());
    const adopt = (stops: Cell[] | null): void => {
      if (!stops || signal.aborted || this.chosenRoute !== lastMoves) return;
      this.chosenRoute = Route.through(stops, this.layout);
      changed();
    };
    const onBoard = { row: row + corner.row, column: column + corner.column };
    findRoute?.(onBoard, this.film.moment, signal).then(adopt, () => null);
  }

  #showHint(): void {
    const hint = this.game?.hint;
    if (!hint) return;
    this.point(hint);
    if (hasRoomForShapes(this.#camera.view())) this.#camera.reveal(hint);
    else this.#camera.closeIn(hint);
  }

  #play(move: (game: Game) => void): void {
    if (!this.game) return;
    move(this.game);
    this.#save();
  }

  #save(): void {
    this.#store?.save({ playing: this.game !== null, presses: this.#startedGame?.history ?? [] });
  }
}
