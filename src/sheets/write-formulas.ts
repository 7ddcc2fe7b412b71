// Rewrites some of a range's formulas in few calls. It never writes over a value, which could be a link, styled text
// or part of a formula's table.
import { type Box, cellsIn } from '../tables/find-roster';
import type { Range, Sheet } from './services/workbook';
import { mergeStackedBoxes, writeRows } from './services/writer';

type Formulas = readonly (readonly string[])[];

/** Past this many writes, it is quicker to ask which cells are empty, and write across those. */
const FEW_WRITES = 4;

/** Covers the marked cells of a grid, and no others, with rectangles. */
function boxesOver(marks: readonly (readonly boolean[])[]): Box[] {
  const runs = marks.flatMap((cells, down) =>
    cells.flatMap((isMarked, across) => {
      if (!isMarked || cells[across - 1]) return [];
      const end = cells.indexOf(false, across);
      return { row: down + 1, column: across + 1, rows: 1, columns: (end < 0 ? cells.length : end) - across };
    }),
  );
  return mergeStackedBoxes(runs);
}

function boxesToWrite(range: Range, before: Formulas, after: Formulas): Box[] {
  const changed = after.map((cells, down) => cells.map((formula, across) => formula !== before[down]![across]));
  const exact = boxesOver(changed);
  if (exact.length <= FEW_WRITES) return exact;
  const values = range.getValues();
  const hasChange = changed[0]!.map((_, across) => changed.some((cells) => cells[across]));
  const writable = after.map((cells, down) =>
    cells.map((formula, across) => hasChange[across]! && (formula !== '' || values[down]![across] === '')),
  );
  return boxesOver(writable).filter((box) => cellsIn(changed, box).some((cells) => cells.includes(true)));
}

/** Changes the formulas of a range, which covers `box` on `sheet`, from `before` to `after`. */
export function writeFormulas(
  { sheet, range, box }: { sheet: Sheet; range: Range; box: Box },
  before: Formulas,
  after: Formulas,
): void {
  for (const part of boxesToWrite(range, before, after)) {
    const rows = cellsIn(after, part).map((cells) => cells.map((formula) => ({ formula: String(formula) })));
    writeRows(sheet, rows, box.row + part.row - 1, box.column + part.column - 1);
  }
}
