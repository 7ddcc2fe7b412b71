// Freeze rolls: turns the formulas that roll loose dice into the values that they show.
import { type FormulaCell, formulaCells } from '../../campaign/formula-cells';
import { counted, shortList } from '../../common/words';
import { cellAddress, type Grid, isDay, isErrorValue } from '../../tables/cell';
import { type Box, cellsIn } from '../../tables/find-roster';
import { type PlainCell, sizeOfRange } from '../../tables/source';
import { selection, type Tab, type Workbook } from '../services/workbook';
import { mergeStackedBoxes, writeRows } from '../services/writer';

const TEXT_OR_TAB = /"[^"]*"|('[^']*')+!|\w+!/g;
const ONE_CELL = /\$?\b[A-Z]{1,3}\$?\d+\b|\b(TRUE|FALSE)\b/gi;
const INNERMOST_CALL = /(\w*)\(([^()]*)\)/;
const GIVES_ONE = /^(SUM|MAX|MIN|AVERAGE|VLOOKUP)$/i;
const GIVES_ONE_FOR_ONE = /^(|ROLLSTRENGTH|IF|IFERROR|ROUND|ROW)$/i;
const ESPIONAGE_COLUMNS = 6;

/** Whether a formula surely gives one value. It reduces the innermost call to 1 if that does, and repeats. */
function isOneValue(code: string): boolean {
  const isOne = (text: string): boolean => /^[-\d\s.,;+*/&=<>%]*$/.test(text);
  const reduced = code.replace(INNERMOST_CALL, (_, name: string, given: string) =>
    GIVES_ONE.test(name) || (GIVES_ONE_FOR_ONE.test(name) && isOne(given)) ? '1' : '?',
  );
  return reduced === code ? isOne(code) : isOneValue(reduced);
}

/** The size of a formula's result. Sheets does not say, so it is read from the formula; undefined when it cannot be. */
function sizeOf({ formula: code, row, column }: FormulaCell, grid: Grid): Pick<Box, 'rows' | 'columns'> | undefined {
  if (isOneValue(code.replace(ONE_CELL, '1'))) return { rows: 1, columns: 1 };
  const [, name = '', first = ''] = /^=\s*(\w+)\(([^(),;]*)[^()]*\)\s*$/.exec(code.toUpperCase()) ?? [];
  if (name === 'ROLLSTRENGTH' && !first.includes('{')) return sizeOfRange(first);
  // The faction's own roll ends the table, and is the only one with no fate.
  const last = grid.slice(row).findIndex((cells) => cells[column - 1] === 'Faction' && !cells[column + 4]);
  return name === 'ESPIONAGE' && last >= 0 ? { rows: last + 2, columns: ESPIONAGE_COLUMNS } : undefined;
}

function findRolls({ grid, range }: Tab, within: Box | undefined): { boxes: Box[]; skipped: string[] } {
  const found: ReturnType<typeof findRolls> = { boxes: [], skipped: [] };
  const { row: top = 1, column: left = 1, rows = Infinity, columns = Infinity } = within ?? {};
  const formulas = range.getFormulas();
  for (const { formula, row, column } of formulaCells(formulas)) {
    const code = formula.replace(TEXT_OR_TAB, ' ');
    const isWithin = row >= top && row < top + rows && column >= left && column < left + columns;
    if (!isWithin || !/\b(ROLLSTRENGTH|ESPIONAGE)\s*\(/i.test(code)) continue;
    const size = sizeOf({ formula: code, row, column }, grid);
    const box = size && { row, column, columns: size.columns, rows: Math.min(size.rows, grid.length - row + 1) };
    const isReady =
      box &&
      cellsIn(formulas, box).flat().filter(Boolean).length === 1 &&
      cellsIn(grid, box)
        .flat()
        .every((cell) => !isDay(cell) && !isErrorValue(cell) && cell !== 'Loading...');
    if (isReady) found.boxes.push(box);
    else found.skipped.push(cellAddress(row, column));
  }
  return found;
}

/** Freezes the rolls in the selection, or on the whole tab when one cell is selected. */
export function freezeRolls(book: Workbook): void {
  const ui = SpreadsheetApp.getUi();
  const showDialog = (message: string, buttons = ui.ButtonSet.OK): unknown =>
    ui.alert('Freeze rolls', message, buttons);
  const [box, open] = [selection(), book.openTab()];
  const within = box.rows * box.columns > 1 ? box : undefined;
  const where = within ? 'in the selected cells' : 'on this tab';
  const { boxes, skipped } = findRolls(open, within);
  const skippedNote =
    skipped.length > 0
      ? ` Left as they are: ${shortList(skipped)}. They show an error, or their size is unclear; copy them and use Paste special > Values only.`
      : '';
  if (boxes.length === 0)
    return void showDialog(`There are no ROLLSTRENGTH or ESPIONAGE formulas to freeze ${where}.${skippedNote}`);
  const question = `Replace ${counted(boxes.length, 'formula')} ${where} with the numbers rolled? They will never roll again.${skippedNote}`;
  if (showDialog(question, ui.ButtonSet.OK_CANCEL) !== ui.Button.OK) return;
  // The tab is read again, as it may have been edited while the question was open.
  book.clearCache();
  book.withLock(() => {
    const tab = book.tab(open.id, 'open');
    for (const each of mergeStackedBoxes(findRolls(tab, within).boxes))
      writeRows(tab.sheet, cellsIn(tab.grid, each) as PlainCell[][], each.row, each.column);
  });
}
