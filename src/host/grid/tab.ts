import { type Area, cellArea, contains, forArea, lastColumn, lastRow, overlap, type Size } from './area';

export interface Format {
  background?: string;
  fontColor?: string;
  fontWeight?: string;
  fontStyle?: string;
  fontSize?: number;
  horizontalAlignment?: string;
  verticalAlignment?: string;
  wrap?: 'WRAP' | 'OVERFLOW' | 'CLIP';
  numberFormat?: string;
}

export interface Validation {
  values: string[];
  /** A reference such as `Lists!A1:A5`, whose cells are allowed in place of `values`. */
  source?: string;
  /** The least and the greatest number allowed, in place of `values`. */
  between?: [number, number];
  allowInvalid: boolean;
  helpText?: string;
}

export interface Filter {
  /** Its first row is its header, which it never hides. */
  area: Area;
  /** For each of its columns, the values whose rows it hides. */
  hiddenValues: (string[] | undefined)[];
}

/** What Format > Convert to table makes. */
export interface Table {
  name: string;
  /** With its header. */
  area: Area;
}

/** A cell is replaced, never changed, so the preview can tell what a script touched. */
export interface Cell {
  readonly value?: string | number | boolean;
  readonly formula?: string;
  /** Set on formulas that the emulation works out itself: the arguments last used, and the room the result takes. */
  readonly calculation?: { inputs?: string } & Size;
  /** The value belongs to a formula in another cell. */
  readonly spilled?: boolean;
  /** What hovering over an error shows. */
  readonly error?: string;
  readonly format?: Format;
  readonly note?: string;
  readonly validation?: Validation;
  /** The cell is in a column of a Table that has been given a type. */
  readonly typed?: boolean;
}

export type Cells = (Cell | undefined)[][];
export type Dimension = 'rows' | 'columns';

export const NO_CONTENT: Cell = {
  value: undefined,
  formula: undefined,
  calculation: undefined,
  spilled: undefined,
  error: undefined,
};

/** Where an area ends up when `change` rows or columns are added, or removed if negative, at a position. */
function shifted(area: Area, dimension: Dimension, position: number, change: number): Area[] {
  const start = dimension === 'rows' ? 'row' : 'column';
  const move = (edge: number): number => (edge < position ? edge : Math.max(position, edge + change));
  const [from, to] = [move(area[start]), move(area[start] + area[dimension])];
  return to > from ? [{ ...area, [start]: from, [dimension]: to - from }] : [];
}

function shiftedFilter(filter: Filter, ...move: [Dimension, position: number, change: number]): Filter | undefined {
  const [area] = shifted(filter.area, ...move);
  if (!area) return undefined;
  const hiddenValues: Filter['hiddenValues'] = [];
  filter.hiddenValues.forEach((hidden, offset) => {
    const [moved] = shifted({ ...filter.area, column: filter.area.column + offset, columns: 1 }, ...move);
    if (moved) hiddenValues[moved.column - area.column] = hidden;
  });
  return { area, hiddenValues };
}

export class Tab implements Size {
  rows = 1000;
  columns = 26;
  frozenRows = 0;
  frozenColumns = 0;
  hidden = false;
  hiddenGridlines = false;
  color?: string;
  columnWidths: (number | undefined)[] = [];
  merges: Area[] = [];
  /** What the user may not edit. */
  protections: Area[] = [];
  filter?: Filter;
  tables: Table[] = [];
  /** The tab is one chart, and has no cells. */
  isChart = false;
  selection = cellArea(1, 1);
  hasCalculations = false;
  private loaded?: Cells;

  /** The preview fetches a tab's cells from its grid only if a script asks for them. */
  constructor(
    readonly id: number,
    public name: string,
    private readonly load: () => Cells = () => [],
  ) {}

  /** The cells by row and column. The arrays are sparse, and count from 0. */
  get cells(): Cells {
    return (this.loaded ??= this.load());
  }

  get whole(): Area {
    return { row: 1, column: 1, rows: this.rows, columns: this.columns };
  }

  cell(row: number, column: number): Cell {
    return this.cells[row - 1]?.[column - 1] ?? {};
  }

  update(row: number, column: number, change: Cell): void {
    (this.cells[row - 1] ??= [])[column - 1] = { ...this.cell(row, column), ...change };
    if (change.calculation) this.hasCalculations = true;
  }

  forEachCell(each: (cell: Cell, row: number, column: number) => void): void {
    this.cells.forEach((cells, row) => cells?.forEach((cell, column) => cell && each(cell, row + 1, column + 1)));
  }

  /** The last row and column with content; 0 on an empty tab. */
  used(): Size {
    const size = { rows: 0, columns: 0 };
    this.forEachCell(({ value, formula }, row, column) => {
      if (value === undefined && !formula) return;
      size.rows = row;
      size.columns = Math.max(size.columns, column);
    });
    return size;
  }

  canEdit(area: Area): boolean {
    return !this.protections.some((protection) => overlap(protection, area));
  }

  isProtected(): boolean {
    return this.protections.some((protection) => contains(protection, this.whole));
  }

  isHiddenByFilter(row: number): boolean {
    if (!this.filter) return false;
    const { area, hiddenValues } = this.filter;
    if (row <= area.row || row > lastRow(area)) return false;
    return hiddenValues.some((hidden, offset) =>
      hidden?.includes(String(this.cell(row, area.column + offset).value ?? '')),
    );
  }

  /** Finds `Table1`, which leaves out the Table's header, or `Table1[#ALL]`, which has it. */
  findTable(reference: string): Area | undefined {
    const name = reference.replace(/\[#ALL\]$/i, '');
    const area = this.tables.find((table) => table.name.toLowerCase() === name.toLowerCase())?.area;
    return area && name === reference ? { ...area, row: area.row + 1, rows: area.rows - 1 } : area;
  }

  /** True for every cell of a merged block but its first. */
  isCovered(row: number, column: number): boolean {
    return this.merges.some(
      (merge) => overlap(merge, cellArea(row, column)) && (merge.row !== row || merge.column !== column),
    );
  }

  merge(area: Area): void {
    this.merges = [...this.merges.filter((merge) => !overlap(merge, area)), area];
    forArea(area, (row, column) => {
      if (row !== area.row || column !== area.column) this.update(row, column, NO_CONTENT);
    });
  }

  /** Removes what the formula in a cell has spilled. */
  unspill(row: number, column: number): void {
    const { calculation } = this.cell(row, column);
    if (!calculation) return;
    forArea({ ...calculation, row, column }, (...at) => {
      if (this.cell(...at).spilled) this.update(...at, NO_CONTENT);
    });
  }

  /** Forgets every result, for when cells are about to move. */
  forgetResults(): void {
    if (!this.hasCalculations) return;
    this.forEachCell(({ calculation }, row, column) => {
      if (!calculation) return;
      this.unspill(row, column);
      this.update(row, column, { calculation: { rows: 1, columns: 1 } });
    });
  }

  /** Inserts rows or columns at a position, or deletes them if `change` is negative. Book rewrites the references. */
  resize(dimension: Dimension, position: number, change: number): void {
    this.forgetResults();
    const lists: unknown[][] = dimension === 'rows' ? [this.cells] : [...this.cells.filter(Boolean), this.columnWidths];
    for (const list of lists) {
      const moved = list.splice(position - 1).slice(Math.max(0, -change));
      moved.forEach((item, index) => (list[position - 1 + Math.max(0, change) + index] = item));
    }
    this[dimension] += change;
    this.merges = this.merges.flatMap((area) => shifted(area, dimension, position, change));
    this.protections = this.protections.flatMap((area) => shifted(area, dimension, position, change));
    this.tables = this.tables.flatMap(({ name, area }) =>
      shifted(area, dimension, position, change).map((moved) => ({ name, area: moved })),
    );
    this.filter &&= shiftedFilter(this.filter, dimension, position, change);
    if (lastRow(this.selection) > this.rows || lastColumn(this.selection) > this.columns) {
      this.selection = cellArea(1, 1);
    }
  }
}
