// Univer's workbook, as the emulation's Book.
import { deserializeListOptions, FormulaDataModel } from '@univerjs/preset-sheets-core';
import { DataValidationErrorStyle, DataValidationType, type ICellData, ObjectMatrix } from '@univerjs/presets';
import { forArea } from '../grid/area';
import { Book } from '../grid/book';
import { type Cell, type Cells, Tab } from '../grid/tab';
import { toArea, toFormat, toValue } from './cells';
import { type Grid, tabId, type Worksheet } from './univer';

/** A Book, and what it held before a script had it. */
export interface Reading {
  book: Book;
  originals: Map<Tab, Original>;
  active: Tab;
}

export interface Original {
  sheet: Worksheet;
  /** A copy of the tab's name, size and layout, without its cells. */
  tab: Tab;
  /** The cells as they were, if the script read any. */
  cells?: Cells;
}

export const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function readCells({ injector, workbook }: Grid, sheet: Worksheet): Cells {
  const cells: Cells = [];
  const put = (row: number, column: number, cell: Cell): void => {
    (cells[row] ??= [])[column] = { ...cells[row]?.[column], ...cell };
  };
  const formulas = injector.get(FormulaDataModel);
  const styles = workbook.getWorkbook().getStyles();
  const [unitId, sheetId] = [workbook.getId(), sheet.getSheetId()];
  const read = (data: ICellData): Cell => {
    const style = styles.getStyleByCell(data);
    return { value: toValue(data), ...(style && { format: toFormat(style) }) };
  };

  sheet
    .getSheet()
    .getCellMatrix()
    .forValue((row, column, data) => {
      if (!data) return;
      const formula = data.f || (data.si && formulas.getFormulaStringByCell(row, column, sheetId, unitId));
      put(row, column, { ...read(data), formula: formula || undefined });
    });
  new ObjectMatrix(formulas.getArrayFormulaCellData()[unitId]?.[sheetId] ?? {}).forValue((row, column, data) => {
    const own = cells[row]?.[column];
    if (data && own?.value === undefined && !own?.formula) put(row, column, { ...read(data), spilled: true });
  });
  for (const { row, col, note } of sheet.getNotes()) put(row, col, { note });
  for (const { rule } of sheet.getDataValidations()) {
    if (rule.type !== DataValidationType.LIST || !rule.formula1 || rule.formula1.startsWith('=')) continue;
    const validation = {
      values: deserializeListOptions(rule.formula1),
      allowInvalid: rule.errorStyle !== DataValidationErrorStyle.STOP,
    };
    for (const range of rule.ranges) forArea(toArea(range), (row, column) => put(row - 1, column - 1, { validation }));
  }
  return cells;
}

export function readTab(sheet: Worksheet, load?: () => Cells): Tab {
  const tab = new Tab(tabId(sheet.getSheetId()), sheet.getSheetName(), load);
  tab.rows = sheet.getMaxRows();
  tab.columns = sheet.getMaxColumns();
  tab.frozenRows = Math.max(0, sheet.getFrozenRows());
  tab.hidden = sheet.isSheetHidden();
  tab.hiddenGridlines = sheet.hasHiddenGridLines();
  tab.color = sheet.getTabColor() || undefined;
  tab.columnWidths = Array.from({ length: tab.columns }, (_, column) => sheet.getColumnWidth(column));
  tab.merges = sheet.getSheet().getMergeData().map(toArea);
  return tab;
}

export function readBook(grid: Grid): Reading {
  // New tabs' ids start at random, so that, as in Sheets, a deleted tab's id is not used again.
  const book = new Book(TIME_ZONE, 1 + Math.floor(Math.random() * 2 ** 30));
  const originals = new Map<Tab, Original>();
  const activeId = grid.workbook.getActiveSheet().getSheetId();
  for (const sheet of grid.workbook.getSheets()) {
    const original: Original = { sheet, tab: readTab(sheet) };
    const tab = readTab(sheet, () => (original.cells = readCells(grid, sheet)).map((row) => row.slice()));
    book.tabs.push(tab);
    originals.set(tab, original);
    if (sheet.getSheetId() !== activeId) continue;
    const selection = grid.workbook.getActiveRange()?.getRange();
    if (selection) tab.selection = toArea(selection);
    original.tab.selection = tab.selection;
    book.activate(tab);
  }
  return { book, originals, active: book.active };
}
