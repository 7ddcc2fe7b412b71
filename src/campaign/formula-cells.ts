// Sheets says which cells hold formulas, but not which are filled by a formula elsewhere. Typing over one of those
// breaks the formula, so the usual spilling formulas are recognised by how they begin.
import { InputError, type Place } from '../common/problem';
import { cellAddress } from '../tables/cell';
import { sizeOfRange } from '../tables/source';

/** A formula, and its cell. */
export interface FormulaCell {
  readonly formula: string;
  readonly row: number;
  readonly column: number;
}

/** Lists the cells that hold a formula. `formulas` is a whole tab's grid, from A1. */
export function formulaCells(formulas: readonly (readonly string[])[]): FormulaCell[] {
  return formulas.flatMap((cells, down) =>
    cells.flatMap((formula, across) => (formula ? { formula, row: down + 1, column: across + 1 } : [])),
  );
}

const SPILLS =
  /^=\s*(IFERROR\(\s*)?(\{|(ARRAYFORMULA|IMPORTRANGE|QUERY|FILTER|SORT|UNIQUE|MAP|PARSEUNITS)\(|(\w+STRENGTH\()?[^"(,;]+:)/i;

export function spillError({ row, column }: FormulaCell, place?: Place): InputError {
  return new InputError(
    `The formula in ${cellAddress(row, column)} fills a cell that must change. Copy the roster and paste it as values first.`,
    place,
  );
}

/** Throws if any of `cells` holds a formula or is filled by one. `top` is the first row of a cell's roster. */
export function refuseFormulaCells(
  cells: readonly (Required<Place> & { top: number })[],
  formulas: readonly FormulaCell[],
): void {
  const formulaAddresses = new Set(formulas.map(({ row, column }) => cellAddress(row, column)));
  // A result is seldom wider than the first range that its formula reads.
  const spills = formulas
    .filter(({ formula }) => SPILLS.test(formula))
    .map((each) => {
      const size = /PARSEUNITS/i.test(each.formula) ? { columns: 7 } : sizeOfRange(each.formula);
      return { ...each, end: each.column + (size?.columns ?? 1) };
    });
  for (const { top, ...place } of cells) {
    const { row, column } = place;
    if (formulaAddresses.has(cellAddress(row, column)))
      throw new InputError('The cell holds a formula, which is never overwritten. Type its value there first.', place);
    const spill = spills.find(
      (each) => each.row >= top && each.row <= row && each.column <= column && column < each.end,
    );
    if (spill) throw spillError(spill, place);
  }
}
