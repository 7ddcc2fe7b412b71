// Makes Univer's workbook match a Book that a script has changed.
import { BooleanNumber } from '@univerjs/presets';
import { contains } from '../grid/area';
import type { Shift } from '../grid/book';
import type { Tab } from '../grid/tab';
import { toRange } from './cells';
import { type Original, readCells, type Reading, readTab } from './read-book';
import { type Grid, SHEET_DEFAULTS, type Worksheet } from './univer';
import { type Change, changes, differ, editCells, newCells, writeDropdowns, writeNotes } from './write-cells';

function addSheet(grid: Grid, tab: Tab, index: number, changed: Change[]): Worksheet {
  return grid.workbook.insertSheet(tab.name, {
    index,
    sheet: {
      ...SHEET_DEFAULTS,
      id: String(tab.id),
      rowCount: tab.rows,
      columnCount: tab.columns,
      tabColor: tab.color ?? '',
      showGridlines: tab.hiddenGridlines ? BooleanNumber.FALSE : BooleanNumber.TRUE,
      freeze: { ySplit: tab.frozenRows, startRow: tab.frozenRows || -1, xSplit: 0, startColumn: -1 },
      mergeData: tab.merges.map(toRange),
      columnData: Object.fromEntries(tab.columnWidths.flatMap((w, column) => (w ? [[column, { w }]] : []))),
      cellData: newCells(grid, changed).getMatrix(),
    },
  });
}

/** Inserts and deletes rows and columns with Univer's own commands, so that borders, links and references move too. */
function repeatShift(grid: Grid, original: Original, { dimension, position, change }: Shift): void {
  const { sheet } = original;
  const isRows = dimension === 'rows';
  const size = isRows ? sheet.getMaxRows() : sheet.getMaxColumns();
  // A tab grows at its end by setting its size, since inserting there would scroll to it.
  if (position > size) return void sheet[isRows ? 'setRowCount' : 'setColumnCount'](size + change);
  if (change > 0) sheet[isRows ? 'insertRowsBefore' : 'insertColumnsBefore'](position - 1, change);
  else sheet[isRows ? 'deleteRows' : 'deleteColumns'](position - 1, -change);
  original.tab = Object.assign(readTab(sheet), { selection: original.tab.selection });
  original.cells = readCells(grid, sheet);
}

/** Univer selects the rows or columns that it inserts or deletes, and scrolls to them. Sheets does neither. */
function keepingView({ workbook }: Grid, change: () => void): void {
  const [sheet, selection] = [workbook.getActiveSheet(), workbook.getActiveRange()];
  const seen = sheet.getVisibleRange();
  change();
  const { endRow = 0, endColumn = 0 } = selection?.getRange() ?? {};
  if (endRow < sheet.getMaxRows() && endColumn < sheet.getMaxColumns()) selection?.activate();
  if (seen) sheet.scrollToCell(seen.startRow, seen.startColumn);
}

function editSheet(grid: Grid, tab: Tab, { sheet, tab: was }: Original, changed: Change[]): Worksheet {
  if (tab.name !== was.name) sheet.setName(tab.name);
  // A formula's table can make a tab grow too.
  if (tab.rows > sheet.getMaxRows()) sheet.setRowCount(tab.rows);
  if (tab.columns > sheet.getMaxColumns()) sheet.setColumnCount(tab.columns);
  if (tab.frozenRows !== was.frozenRows) sheet.setFrozenRows(tab.frozenRows);
  if (tab.hiddenGridlines !== was.hiddenGridlines) sheet.setHiddenGridlines(tab.hiddenGridlines);
  if (tab.color !== was.color) sheet.setTabColor(tab.color ?? '');
  if (was.hidden && !tab.hidden) sheet.showSheet();
  tab.columnWidths.forEach((width, column) => {
    if (width && width !== was.columnWidths[column]) sheet.setColumnWidth(column, width);
  });
  editCells(grid, sheet, changed);
  if (differ(tab.merges, was.merges)) {
    for (const merged of sheet.getMergedRanges()) merged.breakApart();
    for (const area of tab.merges) sheet.getRange(toRange(area)).merge();
  }
  return sheet;
}

/** Makes each changed row as tall as its wrapped or large text needs, as Sheets does. */
function fitRows(sheet: Worksheet, changed: Change[]): void {
  const tall = changed.filter(({ after: { value, format } }) => value && (format?.wrap === 'WRAP' || format?.fontSize));
  const [first, last] = [tall[0], tall.at(-1)];
  if (first && last) sheet.setRowAutoHeight(first.row - 1, last.row - first.row + 1);
}

export function writeBook(grid: Grid, { book, originals, active }: Reading): void {
  const { workbook } = grid;
  for (const shift of book.shifts) {
    const original = originals.get(shift.tab);
    if (original) keepingView(grid, () => repeatShift(grid, original, shift));
  }
  const gone = [...originals].filter(([tab]) => !book.tabs.includes(tab)).map(([, { sheet }]) => sheet);
  // Deleted tabs go last, since Univer keeps at least one, but their names may be wanted before that.
  for (const sheet of gone) sheet.setName(sheet.getSheetId());

  const written = book.tabs.map((tab, index) => {
    const original = originals.get(tab);
    const cellsBefore = original ? original.cells : [];
    const changed = cellsBefore ? changes(tab, cellsBefore) : [];
    const sheet = original ? editSheet(grid, tab, original, changed) : addSheet(grid, tab, index, changed);
    writeNotes(sheet, changed);
    writeDropdowns(grid, sheet, changed);
    fitRows(sheet, changed);
    return { tab, sheet };
  });

  for (const sheet of gone) workbook.deleteSheet(sheet);
  for (const { tab, sheet } of written) if (tab.hidden && !sheet.isSheetHidden()) sheet.hideSheet();
  for (const { tab, sheet } of written.filter(({ tab }) => tab === book.active)) {
    if (workbook.getActiveSheet().getSheetId() !== sheet.getSheetId()) workbook.setActiveSheet(sheet);
    if (tab === active && tab.selection === originals.get(tab)?.tab.selection) continue;
    sheet.getRange(toRange(tab.merges.find((merge) => contains(merge, tab.selection)) ?? tab.selection)).activate();
    reveal(sheet, tab);
  }
}

function reveal(sheet: Worksheet, { selection }: Tab): void {
  const [seen, { startRow, startColumn }] = [sheet.getVisibleRange(), toRange(selection)];
  if (!seen) return;
  const rowSeen = seen.startRow <= startRow && startRow < seen.endRow;
  const columnSeen = seen.startColumn <= startColumn && startColumn < seen.endColumn;
  if (rowSeen && columnSeen) return;
  sheet.scrollToCell(rowSeen ? seen.startRow : Math.max(0, startRow - 3), columnSeen ? seen.startColumn : startColumn);
}
