// What a press changes, as rows of steps with the pressed cell in the middle.

import type { Size } from './grid';
import type { Flip, GridRule } from './problem';

export type Steps = number[][];

export const LONGEST_DRAWN_SIDE = 9;

/** Null unless the rule is a drawn pattern. */
export function drawnSteps(rule: GridRule): Steps | null {
  if (rule.kind !== 'pattern' || !/^\d/.test(rule.pattern)) return null;
  return rule.pattern.split('/').map((row) => [...row].map(Number));
}

export function withDrawnSteps(flip: Flip, steps: Steps, torus: boolean): Flip {
  return { ...flip, rule: { kind: 'pattern', pattern: steps.map((row) => row.join('')).join('/'), torus } };
}

/**
 * A board on which the middle press shows all that a rule does on one of this size, or else shows that the rule reaches
 * too far to be drawn. A torus keeps its own size, so that no cell is reached twice.
 */
export function probeSize({ rows, columns }: Size, torus: boolean): Size {
  const tooLong = LONGEST_DRAWN_SIDE + 2;
  const probe = (side: number): number => {
    if (torus) return Math.min(side, tooLong);
    return 2 * side - 1 <= LONGEST_DRAWN_SIDE ? LONGEST_DRAWN_SIDE : tooLong;
  };
  return { rows: probe(rows), columns: probe(columns) };
}

/** The same pattern in the least square that holds it, but none smaller than `leastSide`. */
export function squared(steps: Steps, leastSide: number): Steps {
  const [middleRow, middleColumn] = [steps.length >> 1, steps[0].length >> 1];
  let reach = leastSide >> 1;
  steps.forEach((counts, row) => counts.forEach((count, column) => {
    if (count > 0) reach = Math.max(reach, Math.abs(row - middleRow), Math.abs(column - middleColumn));
  }));
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return offsets.map((down) => offsets.map((right) => steps[middleRow + down]?.[middleColumn + right] ?? 0));
}
