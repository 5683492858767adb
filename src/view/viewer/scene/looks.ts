import type { Look, StyleData } from './data';

/** The scene's marks, by name, and how a set of them looks. */
export class Looks {
  readonly style: StyleData;
  readonly #hole: number;

  constructor(style: StyleData) {
    this.style = style;
    this.#hole = this.marks('hole');
  }

  /** The marks of the looks with these names. */
  marks(...names: string[]): number {
    return names.reduce((marks, name) => marks | this.named(name).mark, 0);
  }

  named(name: string): Look {
    const look = this.style.looks.find((other) => other.name === name);
    if (!look) throw new Error(`no look is named ${name}`);
    return look;
  }

  /** The look that places and colours the number of a layer with this mark, or null if the cell shows none. */
  numberLook(layerMark: number, marks: number): Look | null {
    if (layerMark === 0 ? marks & this.#hole : !(marks & layerMark)) return null;
    const look = this.top(layerMark || marks & ~this.style.badgeMarks, 'numberColour');
    return look.numberBox.width === 0 ? null : look;
  }

  /** The topmost look of a cell that has something to say about `property`. The bare cell's has, about each. */
  top(marks: number, property: 'tint' | 'numberColour'): Look {
    const { looks } = this.style;
    return looks.reduce((top, look) => (look.mark & marks && look[property] ? look : top), looks[0]);
  }
}
