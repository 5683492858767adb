import type { VNode } from 'preact';
import { withSize } from '../../model/edits';
import { LONGEST_SIDE, MOST_CELLS, sizeOf } from '../../model/grid';
import type { Problem } from '../../model/problem';
import { edit } from '../../state/history';
import { WholeField } from '../controls/whole_field';

function longestBeside(side: number): number {
  return Math.min(LONGEST_SIDE, Math.floor(MOST_CELLS / side));
}

export function SizeFields({ problem }: { problem: Problem }): VNode {
  const { rows, columns } = sizeOf(problem.board);
  return (
    <div class="pair">
      <WholeField label="Rows" value={rows} least={1} most={longestBeside(columns)}
        onChange={(side) => edit(withSize(problem, { rows: Number(side), columns }))} />
      <WholeField label="Columns" value={columns} least={1} most={longestBeside(rows)}
        onChange={(side) => edit(withSize(problem, { rows, columns: Number(side) }))} />
    </div>
  );
}
