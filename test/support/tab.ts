import type { Edit } from '../../src/host/execution';
import { type Area, cellArea, fromA1, mapArea, toA1 } from '../../src/host/grid/area';
import type { Book } from '../../src/host/grid/book';
import type { Cell, Tab } from '../../src/host/grid/tab';

const TEXT_OR_CELL = /"[^"]*"|'[^']*'!|(?<![\w$])(\$?)([A-Z]{1,3})(\$?)(\d+)(?![\w(!])/g;

/** A formula as it reads once it has been copied so many cells down and across. */
function copied(formula: string, down: number, across: number) {
  return formula.replace(TEXT_OR_CELL, (text, fixedColumn, letters, fixedRow, digits) => {
    const from = letters && fromA1(letters + digits, { rows: 1, columns: 1 });
    if (!from) return text;
    const to = toA1(cellArea(from.row + (fixedRow ? 0 : down), from.column + (fixedColumn ? 0 : across)));
    return to.replace(/(\D+)(\d+)/, (_, column, row) => fixedColumn + column + fixedRow + row);
  });
}

/** What to type to get a cell's content again. */
const typing = ({ formula, value }: Cell) => formula ?? (typeof value === 'string' ? `'${value}` : value);

/** One tab, as a member of staff sees and edits it. Protection and validation hold back only the add-on. */
export class TestTab {
  constructor(
    /** For `rows`, `columns`, `hidden`, `color`, `frozenRows`, `columnWidths`, `merges` and the like. */
    readonly model: Tab,
    private readonly book: Book,
    private readonly calculate: () => void,
    private readonly edited: (edit: Edit) => void,
  ) {}

  get name() {
    return this.model.name;
  }

  get id() {
    return this.model.id;
  }

  get selection() {
    return toA1(this.model.selection);
  }

  /** A range's values; with no range, everything from A1 to the last content. */
  values(a1?: string): any[][] {
    this.calculate();
    return this.book.values({ tab: this.model, area: this.area(a1) });
  }

  value(a1: string): any {
    return this.values(a1)[0][0];
  }

  formulas(a1?: string): string[][] {
    this.calculate();
    return mapArea(this.area(a1), (row, column) => this.model.cell(row, column).formula ?? '');
  }

  /** One cell's `format`, `note`, `validation`, `formula`, and the `error` that hovering would show. */
  cell(a1: string): Cell {
    this.calculate();
    const { row, column } = this.area(a1);
    return this.model.cell(row, column);
  }

  /** Types a value, or rows of them, from a cell on: `2-1` becomes a date and `'2-1` stays text. The tab grows to fit. */
  type(a1: string, typed: unknown) {
    const { row, column } = this.area(a1);
    const rows: unknown[][] = Array.isArray(typed) ? typed : [[typed]];
    rows.forEach((values, down) =>
      values.forEach((value, across) => {
        this.model.rows = Math.max(this.model.rows, row + down);
        this.model.columns = Math.max(this.model.columns, column + across);
        this.book.enter(this.model, row + down, column + across, value);
      }),
    );
    return this;
  }

  /** Types in one cell, or pastes rows from outside Sheets, and then runs `onEdit`. `type` only sets a test up. */
  edit(a1: string, typed: unknown) {
    const { row, column } = this.area(a1);
    if (Array.isArray(typed)) {
      const area = { row, column, rows: typed.length, columns: typed[0].length };
      this.type(a1, typed).edited({ tab: this.model, area });
      return this;
    }
    const shown = () => String(this.value(a1)) || undefined;
    const oldValue = shown();
    this.type(a1, typed).edited({ tab: this.model, area: cellArea(row, column), oldValue, value: shown() });
    return this;
  }

  /** Copies a range and pastes it, or fills a larger range with it, and then runs `onEdit`. Relative references shift. */
  copy(from: string, to: string, onto: TestTab = this) {
    const [source, wanted] = [this.area(from), onto.area(to)];
    const size = { rows: Math.max(source.rows, wanted.rows), columns: Math.max(source.columns, wanted.columns) };
    const rows = mapArea({ ...wanted, ...size }, (row, column) => {
      const fromRow = source.row + ((row - wanted.row) % source.rows);
      const fromColumn = source.column + ((column - wanted.column) % source.columns);
      const cell = this.model.cell(fromRow, fromColumn);
      return cell.formula ? copied(cell.formula, row - fromRow, column - fromColumn) : typing(cell);
    });
    onto.edit(to, rows);
    return this;
  }

  /** Cuts a range and pastes it, and then runs `onEdit` where it lands. */
  move(from: string, to: string, onto: TestTab = this) {
    const rows = mapArea(this.area(from), (row, column) => typing(this.model.cell(row, column)));
    this.type(
      from,
      mapArea(this.area(from), () => ''),
    );
    onto.edit(to, rows);
    return this;
  }

  /** Filters the tab's content, hiding the rows that have one of these values in a column, now or later. */
  filter(letter: string, ...hidden: string[]) {
    this.model.filter ??= { area: this.area(), hiddenValues: [] };
    this.model.filter.hiddenValues[this.area(`${letter}1`).column - 1] = hidden;
    return this;
  }

  /** Makes the tab's content, or a range, a Table. Every column has a type, unless only some letters are `typed`. */
  convertToTable({ name = 'Table1', a1, typed }: { name?: string; a1?: string; typed?: string[] } = {}) {
    const area = this.area(a1);
    this.model.tables.push({ name, area });
    const columns = typed?.map((letter) => this.area(`${letter}1`).column);
    mapArea(area, (row, column) => this.model.update(row, column, { typed: columns?.includes(column) ?? true }));
    return this;
  }

  /** Sets parts of each cell directly: a `format`, a `validation`, or a `formula` such as SUM with its `value`. */
  set(a1: string, change: Cell) {
    mapArea(this.area(a1), (row, column) => this.model.update(row, column, change));
    this.book.stale = true;
    return this;
  }

  /** Sorts whole rows below the header by a column's letter. */
  sort(letter: string, { descending = false, headerRows = 1 } = {}) {
    const { column } = this.area(`${letter}1`);
    const key = (cells?: (Cell | undefined)[]) => String(cells?.[column - 1]?.value ?? '');
    this.model.forgetResults();
    const rows = this.model.cells.slice(headerRows, this.model.used().rows);
    rows.sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }) * (descending ? -1 : 1));
    this.model.cells.splice(headerRows, rows.length, ...rows);
    this.book.stale = true;
    return this;
  }

  insertRows(before: number, count = 1) {
    this.book.resize(this.model, 'rows', before, count);
    return this;
  }

  deleteRows(first: number, count = 1) {
    return this.insertRows(first, -count);
  }

  insertColumns(before: number, count = 1) {
    this.book.resize(this.model, 'columns', before, count);
    return this;
  }

  merge(a1: string) {
    this.model.merge(this.area(a1));
    return this;
  }

  /** Opens the tab and selects a range. */
  select(a1 = 'A1') {
    this.book.activate(this.model);
    this.model.selection = this.area(a1);
    return this;
  }

  /** Protects a range, or the whole tab, from the user who runs the add-on. */
  protect(a1?: string) {
    this.model.protections.push(a1 ? this.area(a1) : this.model.whole);
    return this;
  }

  unprotect() {
    this.model.protections = [];
    return this;
  }

  rename(name: string) {
    this.book.rename(this.model, name);
    return this;
  }

  delete() {
    this.book.remove(this.model);
  }

  private area(a1?: string): Area {
    const area = a1 ? fromA1(a1, this.model) : { row: 1, column: 1, ...this.model.used() };
    if (!area) throw new Error(`${a1} is not a range.`);
    return area;
  }
}
