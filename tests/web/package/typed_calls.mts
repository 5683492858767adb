// module.test.js compiles this against the installed package.

import { type Cell, GridsmithError, load } from 'gridsmith';

const { knight, flip, even, run } = await load();

export const squares: Cell[] | undefined = knight.solve([[1n]], { start: [0, 0], time: 10n ** 18n }).squares;
export const count: number | undefined = flip.solve([[1, null, true]], { distance: 1, fewest: true }).count;
export const row: number = even.solve([new Uint32Array(2)]).moves[0][0];
export const level: string = flip.gen({ size: [4, 5], presses: 3, format: 'json' });
export const counts = flip.solveMany([['01', '10'], [[1, 0]]], { distance: 1 }).map((answer) => answer.count);
export const verdict = flip.check([1, 0], flip.solve(flip.read('2 1\n0 1\n1 0'))).status;
export const bytes: Uint8Array = run(['--version']).output;
export const exitCodeOf = (error: unknown): number => (error instanceof GridsmithError ? error.exitCode : 1);

// @ts-expect-error Only flip has a torus.
even.solve([[1]], { torus: true });
// @ts-expect-error Every cell of even has coins.
even.solve([[null]]);
// @ts-expect-error A bitmap is not text.
flip.gen({ format: 'pbm' });
