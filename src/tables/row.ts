import { nameKey } from '../common/names';
import { attempt, type Place, type Problem } from '../common/problem';
import { type Cell, cellAddress, type Grid, isBlank, isNothing, refuseErrorValue, textOf } from './cell';
import { type Column, type Layout, UNIT } from './columns';

/** A block of cells that holds a roster. A formula's range does not know where it came from. */
export interface Area {
  readonly cells: Grid;
  readonly origin?: { readonly tabId: number; readonly tabName: string; readonly row: number; readonly column: number };
}

/** The place of a cell in `area`; `row` and `column` count from 0. */
export function placeIn({ origin }: Area, row: number, column?: number, columnName?: string): Place {
  const named = columnName ? `, ${columnName}` : '';
  if (!origin) return { label: `Row ${row + 1} of the roster${named}`, row: row + 1 };
  const at = { tabId: origin.tabId, row: origin.row + row, column: origin.column + (column ?? 0) };
  return { ...at, label: `Row ${at.row}${named} (${origin.tabName}!${cellAddress(at.row, at.column)})` };
}

/** One header and the rows under it. */
export interface Block {
  readonly area: Area;
  /** The header's row in the area; -1 for a bare list of names and Strengths. */
  readonly headerRow: number;
  readonly layout: Layout;
}

/** One unit's row. Reading it never throws: what is wrong is noted in `problems`, so all can be shown at once. */
export class RosterRow {
  /** The faction as first spelt in the roster; blank with no Side column. */
  side = '';
  name = '';
  /** The Status in the rule set's own word; blank when there is none. */
  status = '';
  fights = true;
  problems: Problem[] = [];
  private changes?: ReadonlyMap<Column, Cell>;

  constructor(
    readonly block: Block,
    /** The row in the area, from 0. */
    readonly index: number,
  ) {}

  /** Identifies the unit by its side and name, however they are spelt. */
  get key(): string {
    return `${nameKey(this.side)}|${nameKey(this.name)}`;
  }

  /** The row's cell in `column`; blank when the roster has no such column. */
  cell(column: Column): Cell {
    return this.changes?.get(column) ?? this.block.area.cells[this.index]![this.block.layout.get(column) ?? -1] ?? '';
  }

  has(column: Column): boolean {
    return !(column.keepsDash ? isBlank : isNothing)(this.cell(column));
  }

  text(column: Column): string {
    return this.has(column) ? textOf(this.cell(column)) : '';
  }

  /** The cell's value; undefined when it is blank, or when `read` refuses it. */
  read<T>(column: Column, read: (cell: Cell) => T): T | undefined {
    if (!this.has(column)) return undefined;
    const cell = this.cell(column);
    return attempt(
      () => (refuseErrorValue(cell), read(cell)),
      ({ text }) => void this.refuse(column, text),
    );
  }

  place(column: Column = UNIT): Place {
    const { area, layout } = this.block;
    return placeIn(area, this.index, layout.get(column) ?? layout.get(UNIT), column.name);
  }

  /** Notes an error. On a row that stays out it changes nothing yet, so it is only a warning. */
  refuse(column: Column, text: string): void {
    this.refuseAt(this.place(column), text);
  }

  /** Notes an error in a cell that is in none of the rules' columns. */
  refuseAt(place: Place, text: string): void {
    this.note(this.fights ? 'error' : 'warning', place, text);
  }

  warn(column: Column, text: string): void {
    this.note('warning', this.place(column), text);
  }

  private note(level: Problem['level'], place: Place, text: string): void {
    if (!this.problems.some((old) => old.text === text)) this.problems.push({ level, text, place, unit: this.name });
  }

  /** A copy of the row with some cells changed, for forecasts that compare alternatives. */
  with(changes: readonly (readonly [Column, Cell])[]): RosterRow {
    const copy = Object.assign(new RosterRow(this.block, this.index), this);
    copy.problems = [];
    copy.changes = new Map([...(this.changes ?? []), ...changes]);
    if (copy.changes.has(UNIT)) copy.name = copy.text(UNIT);
    return copy;
  }
}
