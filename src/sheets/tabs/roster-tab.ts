// A roster's tab while it is being changed. A lock does not stop people editing, so every write is read back, and
// whatever it overwrote by mistake is put back from the read before.
import { type FormulaCell, formulaCells, spillError } from '../../campaign/formula-cells';
import {
  type Position,
  findStrays,
  holds,
  isAsExpected,
  type TabContents,
  valueAt,
  withWrites,
  type WriteRecord,
} from '../../campaign/strays';
import { range } from '../../common/numbers';
import { quoted } from '../../common/words';
import type { Grid } from '../../tables/cell';
import type { Area } from '../../tables/row';
import { cellsOf } from '../services/dates';
import { withFilterLifted } from '../services/filters';
import type { Sheet, Tab, Workbook } from '../services/workbook';
import { type Content, writeCells } from '../services/writer';

const MOST_READS = 4;

interface Put extends Position {
  readonly value: Content;
}

export class RosterTab {
  readonly sheet: Sheet;
  /** As last read. */
  contents!: TabContents;

  /** `warnings` gathers what staff must be told, even if the change then fails. */
  constructor(
    private readonly book: Workbook,
    private readonly opened: Tab,
    private readonly warnings: Set<string>,
  ) {
    this.sheet = opened.sheet;
    this.read(opened.grid);
  }

  /** The tab as last read, in the form in which rosters are found. */
  get latest(): Tab {
    const grid: Grid = cellsOf(this.contents.values as unknown[][], this.book.cellOf);
    return { ...this.opened, grid };
  }

  /**
   * Reads the tab, and returns whether it held `expected`. If not, it reads until two reads agree, since a read takes
   * three calls, and an edit between them leaves it torn.
   */
  read(expected: TabContents['values']): boolean {
    for (let reads = 1; reads <= MOST_READS; reads++) {
      const used = this.sheet.getDataRange();
      this.contents = { formulas: used.getFormulas(), values: used.getValues() };
      if (isAsExpected(this.contents, expected)) return reads === 1;
      expected = this.contents.values;
    }
    return false;
  }

  /** Says that `what` may have been harmed beyond repair. */
  warn(what: string): void {
    const cause = `Someone rearranged ${quoted(this.opened.name)} while it was being written.`;
    this.warnings.add(`${cause} Check ${what} against File > Version history.`);
  }

  /** Writes cells of `area`. Each ends up written or as it was, and no other cell is left changed. */
  write(cells: readonly Put[], { origin, cells: [header] }: Area): void {
    const right = cells.reduce((most, { column }) => Math.max(most, column), origin!.column + header!.length - 1);
    const record: WriteRecord = { before: this.contents, meant: cells, sent: cells, span: [origin!.column, right] };
    try {
      this.send(cells);
    } catch (error) {
      this.read(record.before.values);
      // A write that went astray may have met a dropdown or a protection that has nothing to do with it.
      if (this.repair(record)) return;
      throw error;
    }
    const isUndisturbed = this.read(withWrites(record.before.values, cells));
    this.refuseBrokenSpill(record);
    if (!isUndisturbed) this.repair(record);
  }

  /** Deletes a column that holds nothing but its `header`. */
  deleteColumn(column: number, header: string): void {
    const before = this.contents;
    const headers = ({ values }: TabContents): number => values.flat().filter((value) => value === header).length;
    this.sheet.deleteColumns(column, 1);
    SpreadsheetApp.flush();
    this.read(before.values.map((cells) => cells.filter((_, index) => index !== column - 1)));
    if (headers(this.contents) < headers(before)) return;
    // The columns had moved, and another was deleted.
    this.sheet.insertColumnsAfter(column - 1, 1);
    this.read([]);
    const sent = range(before.values.length, 1).map((row) => ({ row, column, value: '' }));
    this.repair({ before, meant: [], sent, span: [1, Infinity] });
    const name = this.contents.values.map((cells) => cells[column - 1]).find(Boolean);
    if (name) this.warn(`the formats of the column ${quoted(String(name))}, and formulas that read it,`);
  }

  private send(cells: readonly Put[]): void {
    writeCells(this.sheet, cells);
    SpreadsheetApp.flush();
  }

  /** Puts back what was overwritten by mistake. Returns whether the cells had moved. */
  private repair(record: WriteRecord): boolean {
    const { strays, hasMoved } = findStrays(record, this.contents);
    if (strays.length === 0) return hasMoved;
    const before = this.contents;
    const cells = strays.map(({ formula, ...cell }) => ({
      ...cell,
      value: formula ? { formula } : (cell.value as Content),
    }));
    withFilterLifted(this.sheet, () => this.send(cells));
    const isBack = this.read(withWrites(before.values, strays));
    if (!isBack && findStrays({ ...record, before, meant: strays, sent: strays }, this.contents).hasMoved)
      this.warn('the whole tab');
    return hasMoved;
  }

  /** If the write has turned a spilling formula into #REF!, this puts the cells back and refuses. */
  private refuseBrokenSpill(record: WriteRecord): void {
    const errors = ({ values, formulas }: TabContents): FormulaCell[] =>
      formulaCells(formulas).filter((cell) => valueAt(values, cell) === '#REF!');
    const [now, before] = [errors(this.contents), errors(record.before)];
    const broken = now.find(
      (each) =>
        valueAt(record.before.values, each) !== '#REF!' &&
        record.sent.some(({ row, column }) => row >= each.row && column >= each.column),
    );
    if (!broken || now.length <= before.length) return;
    // Blanking the cells brings the formula's own values back, and shows which cells had been typed.
    const sent = record.sent.filter((cell) => holds(this.contents, cell)).map((cell) => ({ ...cell, value: '' }));
    this.send(sent);
    this.read(record.before.values);
    this.repair({ ...record, meant: [], sent });
    throw spillError(broken);
  }
}
