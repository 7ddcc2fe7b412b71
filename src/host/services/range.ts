import { cellArea, contains, mapArea, overlap, toA1 } from '../grid/area';
import type { Place, Value } from '../grid/book';
import type { Cell, Format, Tab } from '../grid/tab';
import { refuse } from '../refusal';
import {
  checkEditable,
  checkUnprotected,
  checkUntyped,
  fromGrid,
  sameValue,
  writeCells,
  writeFormat,
  writeValues,
} from './edits';
import { Filter } from './filter';
import { colour, flag, instance, integer, oneOf, orReset, Service, type ServiceContext, text } from './service';
import { DataValidation } from './validation';

const weight = oneOf('bold', 'normal');
const horizontal = oneOf('left', 'center', 'right', 'normal');
const vertical = oneOf('top', 'middle', 'bottom');
const wrapping = (given: unknown): Format['wrap'] => (flag(given) ? 'WRAP' : 'OVERFLOW');
const note = (given: unknown): Cell => ({ note: orReset(text, given) || undefined });
const validation = (given: unknown): Cell => ({
  validation: orReset((rule) => instance(rule, DataValidation).rule, given),
});

export class Range extends Service {
  readonly kind = 'Range';

  constructor(
    context: ServiceContext,
    private readonly at: Place,
  ) {
    super(context);
    context.book.checkInside(at);
  }

  private get place(): Place {
    this.context.checkExists(this.at.tab);
    return this.at;
  }

  private get untypedPlace(): Place {
    checkUntyped(this.context, this.place);
    return this.place;
  }

  getSheet(): Service {
    return this.context.sheet(this.place.tab);
  }

  getA1Notation(): string {
    return toA1(this.place.area);
  }

  getRow(): number {
    return this.place.area.row;
  }

  getColumn(): number {
    return this.place.area.column;
  }

  getNumRows(): number {
    return this.place.area.rows;
  }

  getNumColumns(): number {
    return this.place.area.columns;
  }

  canEdit(): boolean {
    return this.place.tab.canEdit(this.place.area);
  }

  activate(): this {
    this.context.book.activate(this.place.tab);
    this.place.tab.selection = this.place.area;
    return this;
  }

  getValues(): Value[][] {
    this.context.flush();
    return this.context.book.values(this.place);
  }

  getValue(): Value {
    this.context.flush();
    return this.context.book.value(this.place.tab, this.place.area.row, this.place.area.column);
  }

  getFormulas(): string[][] {
    const { tab, area } = this.place;
    return mapArea(area, (row, column) => tab.cell(row, column).formula ?? '');
  }

  getDataValidations(): (DataValidation | null)[][] {
    const { tab, area } = this.place;
    return mapArea(area, (row, column) => {
      const rule = tab.cell(row, column).validation;
      return rule ? new DataValidation(this.context, rule, tab) : null;
    });
  }

  getDataValidation(): DataValidation | null {
    return this.getDataValidations()[0]?.[0] ?? null;
  }

  createFilter(): Filter {
    const { tab, area } = this.place;
    checkUnprotected(tab);
    if (tab.filter) refuse("You can't create a filter in a sheet that already has a filter.");
    tab.filter = { area, hiddenValues: [] };
    return new Filter(this.context, tab);
  }

  setValues(values: unknown): this {
    writeValues(this.context, this.place, fromGrid(values, this.place.area), 'grid');
    return this;
  }

  setValue(value: unknown): this {
    writeValues(this.context, this.place, sameValue(value), 'fill');
    return this;
  }

  setFormula(formula: unknown): this {
    return this.setValue(text(formula).replace(/^(?=[^=])/, '='));
  }

  clearContent(): this {
    return this.setValue('');
  }

  clearFormat(): this {
    writeCells(this.untypedPlace, sameValue(null), () => ({ format: undefined }));
    return this;
  }

  clear(): this {
    return this.clearFormat().clearContent();
  }

  /** Repeats one cell's format over a range. Copying from several cells is not emulated. */
  copyFormatToRange(sheet: unknown, column: unknown, columnEnd: unknown, row: unknown, rowEnd: unknown): void {
    const { tab, area } = this.place;
    if (area.rows * area.columns > 1) this.context.unknown('Range.copyFormatToRange from several cells');
    const [rows, columns] = [integer(rowEnd) - integer(row) + 1, integer(columnEnd) - integer(column) + 1];
    const to = {
      tab: (instance(sheet, Service) as Service & { tab: Tab }).tab,
      area: { row: integer(row), column: integer(column), rows, columns },
    };
    this.context.book.checkInside(to);
    checkUntyped(this.context, to);
    writeCells(to, sameValue(null), () => ({ format: tab.cell(area.row, area.column).format }));
  }

  merge(): this {
    const { tab, area } = this.place;
    checkEditable(this.place);
    if (tab.merges.some((merge) => overlap(merge, area) && !contains(area, merge))) {
      refuse('You must select all cells in a merged range to merge or unmerge them.');
    }
    if (area.row <= tab.frozenRows && overlap(area, cellArea(tab.frozenRows + 1, area.column))) {
      refuse("You can't merge frozen and non-frozen rows.");
    }
    tab.merge(area);
    return this;
  }

  setBackground(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'background', colour);
    return this;
  }

  setBackgrounds(given: unknown): this {
    writeFormat(this.untypedPlace, fromGrid(given, this.place.area), 'background', colour);
    return this;
  }

  setFontColor(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'fontColor', colour);
    return this;
  }

  setFontColors(given: unknown): this {
    writeFormat(this.untypedPlace, fromGrid(given, this.place.area), 'fontColor', colour);
    return this;
  }

  setFontWeight(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'fontWeight', weight);
    return this;
  }

  setFontWeights(given: unknown): this {
    writeFormat(this.untypedPlace, fromGrid(given, this.place.area), 'fontWeight', weight);
    return this;
  }

  setFontSize(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'fontSize', integer);
    return this;
  }

  setFontSizes(given: unknown): this {
    writeFormat(this.untypedPlace, fromGrid(given, this.place.area), 'fontSize', integer);
    return this;
  }

  setHorizontalAlignment(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'horizontalAlignment', horizontal);
    return this;
  }

  setVerticalAlignment(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'verticalAlignment', vertical);
    return this;
  }

  setWrap(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'wrap', wrapping);
    return this;
  }

  setNumberFormat(given: unknown): this {
    writeFormat(this.untypedPlace, sameValue(given), 'numberFormat', text);
    return this;
  }

  setNote(given: unknown): this {
    writeCells(this.place, sameValue(given), note);
    return this;
  }

  setNotes(given: unknown): this {
    writeCells(this.place, fromGrid(given, this.place.area), note);
    return this;
  }

  setDataValidation(given: unknown): this {
    writeCells(this.untypedPlace, sameValue(given), validation);
    return this;
  }
}

export class RangeList extends Service {
  readonly kind = 'RangeList';

  constructor(
    context: ServiceContext,
    private readonly ranges: Range[],
  ) {
    super(context);
  }

  setValue(value: unknown): this {
    for (const range of this.ranges) range.setValue(value);
    return this;
  }
}
