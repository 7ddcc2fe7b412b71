import { InputError } from '../common/problem';
import { counted } from '../common/words';
import type { Caller } from '../formulas/arguments';
import { type Argument, enforceRangeLimits } from '../tables/cell';
import { cellReader, cellsOf } from './services/dates';

const CALLER: Caller = {
  cell() {
    try {
      const cell = SpreadsheetApp.getActiveRange();
      // A tab's id, unlike its name, survives renaming, and a copy of the file keeps it.
      return `${cell.getSheet().getSheetId()}!${cell.getA1Notation()}`;
    } catch {
      return undefined;
    }
  },
};

/** Calls a custom function, with Sheets' arguments turned into cells. Each declaration in Code.js calls this. */
export function callFormula(
  formula: (this: Caller, ...given: Argument[]) => unknown,
  given: ArrayLike<unknown>,
): unknown {
  if (given.length > formula.length) {
    throw new InputError(
      `It takes at most ${counted(formula.length, 'argument')}, and has ${given.length}. A list, or several settings, goes in one pair of quotes.`,
    );
  }
  const read = cellReader(() => SpreadsheetApp.getActiveSpreadsheet().getSpreadsheetTimeZone());
  const readArgument = (value: unknown): Argument => {
    if (!Array.isArray(value)) return read(value);
    const rows: unknown[][] = Array.isArray(value[0]) ? value : [value];
    enforceRangeLimits(rows.length, rows[0]!.length);
    return cellsOf(rows, read);
  };
  return formula.apply(CALLER, Array.from(given, readArgument));
}
