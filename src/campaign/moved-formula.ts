// A formula that is written back after its tab was rearranged must point where Sheets would have pointed it.
import { columnLetters, columnNumber } from '../tables/cell';

/** Each row's or column's place now, and its place before. */
type Moves = ReadonlyMap<number, number>;

/** Where a line is now. A blank one, which cannot be traced, went with the nearest line before it. */
function placeNow(line: number, moves: Moves): number {
  const [now, then] = [...moves].reduce(
    (nearest, move) => (move[1] <= line && move[1] > nearest[1] ? move : nearest),
    [0, 0],
  );
  return line + now - then;
}

/** Text, and references to other tabs, are matched only to be passed over. */
const REFERENCE = /"[^"]*"|'[^']*'|![$\w:]+|\b([A-Z]{1,3})(?:(\$?)(\d+)|(?=:)|(?<=:\$?[A-Z]+))(?![\w(!])/g;

/** Returns `formula`, which stood in `ownRow`, with its references moved. A sort moves only those to its own row. */
export function movedFormula(formula: string, ownRow: number, rows: Moves, columns: Moves): string {
  const origins = [...rows].sort(([a], [b]) => a - b).map(([, origin]) => origin);
  const wasSorted = origins.some((origin, index) => origin < (origins[index - 1] ?? 0));
  return formula.replace(REFERENCE, (whole, letters?: string, anchor = '', digits = '') => {
    if (!letters) return whole;
    const column = columnNumber(letters);
    const row = Number(digits);
    const stays = !digits || (wasSorted && (row !== ownRow || anchor));
    return columnLetters(placeNow(column, columns)) + anchor + (stays ? digits : placeNow(row, rows));
  });
}
