import type { VNode } from 'preact';
import { type Cell, LONGEST_SIDE, type Size, sizeOf } from '../../model/grid';
import { type Knight, LATEST_TIME } from '../../model/problem';
import { edit } from '../../state/history';
import { Checkbox } from '../controls/choices';
import { WholeField } from '../controls/whole_field';
import { SizeFields } from './size';

interface SquareProps {
  name: string;
  square: Cell;
  size: Size;
  onChange: (square: Cell) => void;
}

function SquareFields({ name, square, size, onChange }: SquareProps): VNode {
  return (
    <div class="pair">
      <WholeField label={`${name} row`} value={square.row + 1} least={1} most={size.rows}
        onChange={(row) => onChange({ ...square, row: Number(row) - 1 })} />
      <WholeField label={`${name} column`} value={square.column + 1} least={1} most={size.columns}
        onChange={(column) => onChange({ ...square, column: Number(column) - 1 })} />
    </div>
  );
}

export function KnightSettings({ knight }: { knight: Knight }): VNode {
  const { time, start, leap: [along, across], wait, earliest, path } = knight;
  const size = sizeOf(knight.board);
  return (
    <>
      <SizeFields problem={knight} />
      <div>
        <WholeField label="Second T" value={time} least={0} most={LATEST_TIME} long
          onChange={(second) => edit({ ...knight, time: String(second) })} />
        <p class="aside">The {earliest && 'last '}second that is asked about, up to 10^{earliest && !wait ? 9 : 18}.</p>
      </div>
      <SquareFields name="Start" square={start} size={size} onChange={(square) => edit({ ...knight, start: square })} />
      <div class="pair">
        <WholeField label="Leap along" value={along} least={across === '0' ? 1 : 0} most={LONGEST_SIDE}
          onChange={(length) => edit({ ...knight, leap: [String(length), across] })} />
        <WholeField label="Leap across" value={across} least={along === '0' ? 1 : 0} most={LONGEST_SIDE}
          onChange={(length) => edit({ ...knight, leap: [along, String(length)] })} />
      </div>
      <Checkbox checked={wait} onChange={(wanted) => edit({ ...knight, wait: wanted })}>
        It may wait on a square
      </Checkbox>
      <Checkbox checked={earliest} onChange={(wanted) => edit({ ...knight, earliest: wanted })}>
        Show how soon it reaches each square
      </Checkbox>
      <Checkbox checked={path !== null} onChange={(wanted) => edit({ ...knight, path: wanted ? start : null })}>
        Answer with a route to one square
      </Checkbox>
      {path && <SquareFields name="End" square={path} size={size} onChange={(end) => edit({ ...knight, path: end })} />}
    </>
  );
}
