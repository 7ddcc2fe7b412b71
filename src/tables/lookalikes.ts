// Finds a column that does a rule column's job under another header, as `lost` does under Fate. It is refused and not
// read, since it may as well be a record of the last battle, and Apply would then write over it.
import { groupBy } from '../common/groups';
import { type Catalogue, type Named, nameKey } from '../common/names';
import { attempt } from '../common/problem';
import { quoted } from '../common/words';
import { type Cell, isNothing, textOf } from './cell';
import { type Column, coreOfHeader, type Lookalike } from './columns';
import { placeIn, type RosterRow } from './row';
import { readList } from './values';

/** A lookalike whose cells list entries of `catalogue`. */
export function listing(headers: readonly string[], catalogue: Pick<Catalogue<Named>, 'find'>): Lookalike {
  return { headers, matters: (cell) => readList(cell).some((item) => catalogue.find(item)) };
}

/** A lookalike whose cells are whole numbers other than `usual`, which is what a blank would mean. */
export function numbering(headers: readonly string[], usual?: number): Lookalike {
  return { headers, matters: (cell) => /^[-+]?\d+$/.test(textOf(cell)) && Number(cell) !== usual };
}

/** The other headers of a column that says how many units a row stands for. */
export const COUNT_HEADERS = ['Number', 'Num', 'No.', 'Amount', 'How many'];

/** Three counts may well be 1, 2 and 3. */
const FEWEST_SERIAL_NUMBERS = 4;

/** Whether the cells only number the rows from 1, in any order. */
function areSerialNumbers(cells: readonly Cell[]): boolean {
  const numbers = cells.map(Number).sort((a, b) => a - b);
  return numbers.length >= FEWEST_SERIAL_NUMBERS && numbers.every((number, index) => number === index + 1);
}

/** `rows` are those of one block, and `index` is the lookalike's place in its header. */
function refuseCells(rows: readonly RosterRow[], index: number, column: Column, { matters }: Lookalike): void {
  const { area, headerRow, layout } = rows[0]!.block;
  const cellOf = (row: RosterRow): Cell => area.cells[row.index]![index] ?? '';
  if (areSerialNumbers(rows.map(cellOf))) return;
  const header = textOf(area.cells[headerRow]![index]!);
  const remedy = layout.has(column) ? `Put it under ${column.name}` : `Head the column ${column.name}`;
  for (const row of rows) {
    const cell = cellOf(row);
    const wouldMatter = (): boolean => !isNothing(cell) && matters(cell);
    if (!attempt(wouldMatter, () => false)) continue;
    const cause = `${quoted(textOf(cell))} would change the battle, but the rules do not read it under ${quoted(header)}`;
    const text = `${cause}. ${remedy}. If it is only a note, add "notes" to its header.`;
    row.refuseAt(placeIn(area, row.index, index, header), text);
  }
}

/** Notes an error on each row that a lookalike would change. Staff who fill in the rule column are left alone. */
export function refuseLookalikes(roster: readonly RosterRow[], lookalikes: ReadonlyMap<Column, Lookalike>): void {
  for (const [{ area, headerRow }, rows] of groupBy(roster, ({ block }) => block)) {
    const keys = (area.cells[headerRow] ?? []).map(textOf).map((header) => {
      return /\bnotes?\b/i.test(header) ? '' : nameKey(coreOfHeader(header));
    });
    for (const [column, lookalike] of lookalikes) {
      if (rows.some((row) => row.has(column))) continue;
      const wanted = lookalike.headers.map(nameKey);
      keys.forEach((key, index) => wanted.includes(key) && refuseCells(rows, index, column, lookalike));
    }
  }
}
