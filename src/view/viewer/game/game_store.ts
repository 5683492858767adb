import type { SceneData } from '../scene/data';

/** Where games are kept between visits, such as `sessionStorage`. */
export type GameStorage = Pick<Storage, 'getItem' | 'setItem'>;

export interface SavedGame {
  playing: boolean;
  presses: number[];
}

/** FNV-1a, on 32 bits. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; ++at) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

/** Keeps the game of one board. A storage that is full, forbidden or damaged only means that the game is not kept. */
export class GameStore {
  readonly #storage: () => GameStorage | undefined;
  readonly #key: string;

  constructor({ lights, board }: SceneData, storage: () => GameStorage | undefined) {
    const problem = [board, lights?.stateMarks, lights?.reach, lights?.keyframes[0], lights?.target];
    this.#storage = storage;
    this.#key = `gridsmith-game-1-${fingerprint(JSON.stringify(problem))}`;
  }

  load(): SavedGame | null {
    try {
      const saved = JSON.parse(this.#storage()?.getItem(this.#key) ?? 'null') as SavedGame | null;
      return saved && { playing: saved.playing === true, presses: saved.presses.filter(Number.isInteger) };
    } catch {
      return null;
    }
  }

  save(game: SavedGame): void {
    try {
      this.#storage()?.setItem(this.#key, JSON.stringify(game));
    } catch {
      // The game goes on unsaved.
    }
  }
}
