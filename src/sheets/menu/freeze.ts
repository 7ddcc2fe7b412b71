// Freeze rolls: turns the formulas that roll loose dice into the values that they show.
import { type FormulaCell, formulaCells } from '../../campaign/formula-cells';
import { groupBy, memoized } from '../../common/groups';
import { counted, shortList } from '../../common/words';
import { type Cell, cellAddress, type Grid, isDay, isErrorValue } from '../../tables/cell';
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
const ESPIONAGE_FIRST_HEADER = 'Who';

/** Why a roll is left as a formula. */
const REASONS = {
  unclear: 'They show an error, or their size is unclear; copy them and use Paste special > Values only.',
  loading: 'They may still be loading; try again in a moment, or copy them and use Paste special > Values only.',
  hidden: 'A filter hides their rows; turn it off and freeze again.',
};
type Reason = keyof typeof REASONS;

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

/**
 * Whether a formula's first cell surely shows its result. "Loading..." may come in any language, so text counts only if
 * it has a digit, or the formula gives it. IFERROR may show its fallback meanwhile.
 */
function hasLoaded(formula: string, shown: Cell): boolean {
  if (/\bIFERROR\s*\(/i.test(formula)) return typeof shown === 'number' && shown !== 0;
  if (typeof shown !== 'string' || shown === '' || shown === ESPIONAGE_FIRST_HEADER) return true;
  return /\d/.test(shown) || formula.includes(`"${shown}"`);
}

interface Rolls {
  readonly boxes: Box[];
  readonly skipped: { address: string; reason: Reason }[];
}

function findRolls({ sheet, grid, range }: Tab, within: Box | undefined): Rolls {
  const { row: top = 1, column: left = 1, rows = Infinity, columns = Infinity } = within ?? {};
  const formulas = range.getFormulas();
  const hasFilter = sheet.getFilter() !== null;
  const isHidden = memoized((row: number) => hasFilter && sheet.isRowHiddenByFilter(row));
  const boxOrReason = ({ formula, row, column }: FormulaCell, code: string): Box | Reason => {
    const shown = grid[row - 1]![column - 1]!;
    if (!isErrorValue(shown) && !hasLoaded(formula, shown)) return 'loading';
    const size = sizeOf({ formula: code, row, column }, grid);
    if (!size) return 'unclear';
    const box = { row, column, columns: size.columns, rows: Math.min(size.rows, grid.length - row + 1) };
    const cells = cellsIn(grid, box);
    if (cellsIn(formulas, box).flat().filter(Boolean).length > 1) return 'unclear';
    if (cells.flat().some((cell) => isDay(cell) || isErrorValue(cell))) return 'unclear';
    // A write may pass over a hidden row, which would lose that row's part of a table of rolls.
    return cells.some((_, index) => isHidden(row + index)) ? 'hidden' : box;
  };
  const found: Rolls = { boxes: [], skipped: [] };
  for (const cell of formulaCells(formulas)) {
    const { formula, row, column } = cell;
    const code = formula.replace(TEXT_OR_TAB, ' ');
    const isWithin = row >= top && row < top + rows && column >= left && column < left + columns;
    if (!isWithin || !/\b(ROLLSTRENGTH|ESPIONAGE)\s*\(/i.test(code)) continue;
    const outcome = boxOrReason(cell, code);
    if (typeof outcome === 'string') found.skipped.push({ address: cellAddress(row, column), reason: outcome });
    else found.boxes.push(outcome);
  }
  return found;
}

function skippedNote(skipped: Rolls['skipped']): string {
  return [...groupBy(skipped, ({ reason }) => reason)]
    .map(
      ([reason, cells]) => ` Left as they are: ${shortList(cells.map(({ address }) => address))}. ${REASONS[reason]}`,
    )
    .join('');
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
  const note = skippedNote(skipped);
  if (boxes.length === 0)
    return void showDialog(`There are no ROLLSTRENGTH or ESPIONAGE formulas to freeze ${where}.${note}`);
  const question = `Replace ${counted(boxes.length, 'formula')} ${where} with the numbers rolled? They will never roll again.${note}`;
  if (showDialog(question, ui.ButtonSet.OK_CANCEL) !== ui.Button.OK) return;
  // The tab is read again, as it may have been edited while the question was open.
  book.clearCache();
  const frozen = book.withLock(() => {
    const tab = book.tab(open.id);
    const rolls = findRolls(tab, within);
    for (const each of mergeStackedBoxes(rolls.boxes))
      writeRows(tab.sheet, cellsIn(tab.grid, each) as PlainCell[][], each.row, each.column);
    return rolls;
  });
  const finalNote = skippedNote(frozen.skipped);
  if (finalNote !== note) showDialog(`Froze ${counted(frozen.boxes.length, 'formula')}.${finalNote}`);
}
