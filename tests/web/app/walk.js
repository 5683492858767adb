// A seeded random walk over edits, undos, reloads, saves and opens. A plain model, which shares nothing with the app's,
// says what the problem must be after each step.

import assert from 'node:assert/strict';
import { it } from 'node:test';

const SEEDS = (process.env.GRIDSMITH_WALK_SEEDS ?? '1').split(',').map(Number);
const STEPS = 50;
const HOLE = '_';
const FIRST = { states: 2, torus: false, goal: null, board: [[0, 1, 0], [0, 0, HOLE], [1, 0, 0]] };

const textOf = (grid) => grid.map((row) => row.join()).join('/');
const mapped = (grid, change) => grid && grid.map((row, down) => row.map((cell, across) => change(cell, down, across)));

function linkOf({ states, torus, goal, board }) {
  const fields = [torus && 'torus=1', states > 2 && `states=${states}`, goal && `goal=${textOf(goal)}`];
  return ['v=1&puzzle=flip', ...fields.filter(Boolean), `board=${textOf(board)}&end=1`].join('&');
}

class Walk {
  problems = [FIRST];
  at = 0;
  files = [];

  constructor(user, seed) {
    this.user = user;
    this.seed = seed * 7919;
  }

  get problem() {
    return this.problems[this.at];
  }

  below(bound) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % bound;
  }

  becomes(changes) {
    const next = { ...this.problem, ...changes };
    if (linkOf(next) !== linkOf(this.problem)) this.problems.splice(++this.at, Infinity, next);
  }

  moves(by) {
    if (this.problems[this.at + by]) this.at += by;
  }

  /** Taps a cell with the tool, and gives the grid with that cell changed. */
  async tap(tool, grid, change) {
    const [row, column] = [this.below(grid.length), this.below(grid[0].length)];
    await this.user.takeTool(tool);
    await this.user.tap(`${row},${column}`);
    return mapped(grid, (cell, down, across) => (down === row && across === column ? change(cell) : cell));
  }
}

const ACTIONS = {
  async light(walk) {
    const { board, states } = walk.problem;
    walk.becomes({ board: await walk.tap('Lights', board, (cell) => (cell === HOLE ? 0 : (cell + 1) % states)) });
  },
  async hole(walk) {
    walk.becomes({ board: await walk.tap('Holes', walk.problem.board, (cell) => (cell === HOLE ? 0 : HOLE)) });
  },
  async target(walk) {
    const { board, goal, states } = walk.problem;
    const tapped = await walk.tap('Target', goal ?? mapped(board, () => 0), (cell) => (cell + 1) % states);
    const isOnHole = board.some((row, down) => row.some((cell, across) =>
      cell === HOLE && tapped[down][across] !== (goal?.[down][across] ?? 0)));
    if (!isOnHole) walk.becomes({ goal: tapped });
  },
  async rows(walk) {
    const rows = 2 + walk.below(3);
    const resized = (grid) => grid && Array.from({ length: rows }, (_, row) => grid[row] ?? [0, 0, 0]);
    await walk.user.enter('Rows', rows);
    walk.becomes({ board: resized(walk.problem.board), goal: resized(walk.problem.goal) });
  },
  async states(walk) {
    const states = 2 + walk.below(3);
    const lowered = (grid) => mapped(grid, (cell) => (cell === HOLE ? HOLE : Math.min(cell, states - 1)));
    await walk.user.enter('States', states);
    walk.becomes({ states, board: lowered(walk.problem.board), goal: lowered(walk.problem.goal) });
  },
  async torus(walk) {
    await walk.user.press('Wrap round');
    walk.becomes({ torus: !walk.problem.torus });
  },
  async undo(walk) {
    await (walk.below(2) ? walk.user.press('Undo') : walk.user.holdingControl('z'));
    walk.moves(-1);
  },
  async redo(walk) {
    await walk.user.press('Redo');
    walk.moves(1);
  },
  async back(walk) {
    if (await walk.user.page.evaluate(() => history.state.position) === 0) return;
    await walk.user.travel(-1);
    walk.moves(-1);
  },
  reload: (walk) => walk.user.reload(),
  async save(walk) {
    walk.files.push({ ...await walk.user.save('The problem'), problem: walk.problem });
  },
  async open(walk) {
    if (walk.files.length === 0) return;
    const { name, contents, problem } = walk.files[walk.below(walk.files.length)];
    const numbered = `${walk.below(1e6)}-${name}`;
    await walk.user.drop(numbered, contents);
    await walk.user.sees('#notice', new RegExp(numbered));
    walk.becomes(problem);
  },
};

function randomWalkTests(harness) {
  for (const seed of SEEDS) {
    it(`holds the same problem as a plain model on random walk ${seed}`, () => harness.app(async (user) => {
      const walk = new Walk(user, seed);
      const names = Object.keys(ACTIONS);
      const taken = [];
      while (taken.length < STEPS) {
        taken.push(names[walk.below(names.length)]);
        await ACTIONS[taken.at(-1)](walk);
        await user.settle();
        assert.equal(await user.link(), linkOf(walk.problem), taken.join(' '));
        const { board } = walk.problem;
        const drawn = await user.cells([board.length, 3]);
        const isLit = (meanings) => meanings.some((meaning) => /^(lit|state [1-9])/.test(meaning));
        assert.deepEqual(mapped(board, (_, row, column) => isLit(drawn[`${row},${column}`])),
          mapped(board, (cell) => cell > 0), taken.join(' '));
      }
    }, { link: linkOf(FIRST) }));
  }
}

export const walkTests = [randomWalkTests];
