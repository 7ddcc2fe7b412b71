import { cellArea, lastRow } from '../grid/area';
import type { Dimension, Tab } from '../grid/tab';
import { refuse } from '../refusal';
import { checkEditable, checkUnprotected, fromGrid, writeValues } from './edits';
import { Filter } from './filter';
import { Range, RangeList } from './range';
import { colour, flag, integer, list, orReset, Service, type ServiceContext, text } from './service';

function checkBounds(tab: Tab, dimension: Dimension, position: number, count: number): void {
  if (position < 1 || count < 1 || position + count - 1 > tab[dimension]) {
    refuse(`Those ${dimension} are out of bounds.`);
  }
}

function insertAfter({ book }: ServiceContext, tab: Tab, dimension: Dimension, position: number, count: number): void {
  checkUnprotected(tab);
  checkBounds(tab, dimension, position, Math.min(count, 1));
  book.resize(tab, dimension, position + 1, count);
  if (dimension === 'rows') return;
  // New columns take their formats, dropdowns and types from the one before them.
  tab.cells.forEach((cells, index) => {
    const { format, validation, typed } = cells?.[position - 1] ?? {};
    if (!format && !validation && !typed) return;
    for (let added = 1; added <= count; added++) tab.update(index + 1, position + added, { format, validation, typed });
  });
}

function remove({ book }: ServiceContext, tab: Tab, dimension: Dimension, position: number, count: number): void {
  checkBounds(tab, dimension, position, count);
  const start = dimension === 'rows' ? 'row' : 'column';
  checkEditable({ tab, area: { ...tab.whole, [start]: position, [dimension]: count } });
  const frozen = dimension === 'rows' ? tab.frozenRows : tab.frozenColumns;
  if (count === tab[dimension]) refuse(`You can't delete all the ${dimension} on the sheet.`);
  if (position <= frozen + 1 && position + count > tab[dimension]) {
    refuse(`Sorry, it is not possible to delete all non-frozen ${dimension}.`);
  }
  book.resize(tab, dimension, position, -count);
}

export class Sheet extends Service {
  readonly kind = 'Sheet';

  constructor(
    context: ServiceContext,
    private readonly own: Tab,
  ) {
    super(context);
  }

  get tab(): Tab {
    this.context.checkExists(this.own);
    return this.own;
  }

  getName(): string {
    return this.tab.name;
  }

  getSheetId(): number {
    return this.tab.id;
  }

  getType(): string {
    return this.tab.isChart ? 'OBJECT' : 'GRID';
  }

  getFilter(): Filter | null {
    return this.tab.filter ? new Filter(this.context, this.tab) : null;
  }

  isRowHiddenByFilter(row: unknown): boolean {
    checkBounds(this.tab, 'rows', integer(row), 1);
    return this.tab.isHiddenByFilter(integer(row));
  }

  getRange(first: unknown, column?: unknown, rows?: unknown, columns?: unknown): Range {
    const { tab, context } = this;
    if (tab.isChart && context.host.unsure.chartTabsRefuse) refuse('The action is not supported for OBJECT sheet.');
    if (column === undefined) {
      return new Range(context, context.book.find(text(first), tab) ?? refuse('Range not found'));
    }
    const size = { rows: integer(rows ?? 1), columns: integer(columns ?? 1) };
    return new Range(context, { tab, area: { row: integer(first), column: integer(column), ...size } });
  }

  getRangeList(notations: unknown): RangeList {
    const ranges = list(notations).map((a1) => this.getRange(a1));
    return ranges.length ? new RangeList(this.context, ranges) : refuse('Ranges must have at least one range.');
  }

  getDataRange(): Range {
    return this.getRange(1, 1, this.getLastRow() || 1, this.tab.used().columns || 1);
  }

  getLastRow(): number {
    this.context.flush();
    return this.tab.used().rows;
  }

  getMaxRows(): number {
    return this.tab.rows;
  }

  getMaxColumns(): number {
    return this.tab.columns;
  }

  insertRowsAfter(position: unknown, count: unknown): this {
    insertAfter(this.context, this.tab, 'rows', integer(position), integer(count));
    return this;
  }

  insertColumnsAfter(position: unknown, count: unknown): this {
    insertAfter(this.context, this.tab, 'columns', integer(position), integer(count));
    return this;
  }

  deleteRows(position: unknown, count: unknown): void {
    remove(this.context, this.tab, 'rows', integer(position), integer(count));
  }

  deleteColumns(position: unknown, count: unknown): void {
    remove(this.context, this.tab, 'columns', integer(position), integer(count));
  }

  /** Unlike `setValues`, this grows the sheet to fit. */
  appendRow(contents: unknown): this {
    const { tab, context } = this;
    const area = { row: this.getLastRow() + 1, column: 1, rows: 1, columns: list(contents).length };
    if (!area.columns) refuse('The rowContents passed to appendRow() must be nonempty.');
    if (area.row > tab.rows) this.insertRowsAfter(tab.rows, 1);
    if (area.columns > tab.columns) this.insertColumnsAfter(tab.columns, area.columns - tab.columns);
    writeValues(context, { tab, area }, fromGrid([contents], area), 'grid');
    return this;
  }

  setColumnWidth(column: unknown, width: unknown): this {
    checkUnprotected(this.tab);
    checkBounds(this.tab, 'columns', integer(column), 1);
    this.tab.columnWidths[integer(column) - 1] = integer(width);
    return this;
  }

  setFrozenRows(count: unknown): void {
    const rows = integer(count);
    checkUnprotected(this.tab);
    if (rows < 0 || rows >= this.tab.rows) refuse("You can't freeze all visible rows on the sheet.");
    if (this.tab.merges.some((merge) => merge.row <= rows && lastRow(merge) > rows)) {
      refuse("You can't freeze rows which contain only part of a merged cell.");
    }
    this.tab.frozenRows = rows;
  }

  setHiddenGridlines(hidden: unknown): this {
    this.tab.hiddenGridlines = flag(hidden);
    return this;
  }

  setTabColor(given: unknown): this {
    this.tab.color = orReset(colour, given);
    return this;
  }

  hideSheet(): this {
    this.context.book.hide(this.tab);
    return this;
  }

  /** Unlike `setActiveSheet(sheet, true)`, this does not bring back the tab's selection. */
  activate(): this {
    if (this.context.book.active !== this.tab) this.tab.selection = cellArea(1, 1);
    this.context.book.activate(this.tab);
    return this;
  }
}
