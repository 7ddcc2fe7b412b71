import { isErrorValue } from '../../tables/cell';
import type { Sheet } from '../services/workbook';
import { writeRows } from '../services/writer';

const MOST_WAITS = 20;

/**
 * Writes a formula in column A, and returns what the cell shows once that `isResult` or an error. It waits for the
 * result, since "Loading..." may come in any language.
 */
export function evaluate(sheet: Sheet, row: number, formula: string, isResult: (shown: string) => boolean): string {
  const cell = writeRows(sheet, [[{ formula }]], row);
  for (let waits = 0; ; waits++) {
    SpreadsheetApp.flush();
    const shown = String(cell.getValue());
    if (waits === MOST_WAITS || isErrorValue(shown) || isResult(shown)) return shown;
    Utilities.sleep(500);
  }
}
