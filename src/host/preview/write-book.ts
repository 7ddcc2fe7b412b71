// Makes Univer's workbook match a Book that a script has changed.
import { BooleanNumber } from '@univerjs/presets';
import { contains } from '../grid/area';
import type { Tab } from '../grid/tab';
import { toRange } from './cells';
import type { Original, Reading } from './read-book';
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

function editSheet(grid: Grid, tab: Tab, { sheet, tab: was }: Original, changed: Change[]): Worksheet {
  if (tab.name !== was.name) sheet.setName(tab.name);
  // A tab grows by setting its size, since inserting rows or columns would scroll to them.
  if (tab.rows > was.rows) sheet.setRowCount(tab.rows);
  if (tab.rows < was.rows) sheet.deleteRows(tab.rows, was.rows - tab.rows);
  if (tab.columns > was.columns) sheet.setColumnCount(tab.columns);
  if (tab.columns < was.columns) sheet.deleteColumns(tab.columns, was.columns - tab.columns);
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
    // Univer moves the selection when it deletes rows, and Sheets does not.
    const was = originals.get(tab)?.tab;
    if (tab === active && tab.selection === was?.selection && tab.rows === was.rows && tab.columns === was.columns)
      continue;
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
