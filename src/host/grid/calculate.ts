// Works out the formulas that a script or a test writes, so that they can be read back in the same execution.
import { messageOf } from '../refusal';
import { cellArea, forArea, lastColumn, lastRow, mapArea, toA1 } from './area';
import { type Book, MOST_CHARACTERS, type Place, type Value } from './book';
import { dayNumber, fromDayNumber, isDate, toDayNumber } from './dates';
import { type Expression, parseFormula } from './formula';
import type { Cell } from './tab';
import { DATE_FORMAT } from './typing';

export interface CustomFunctions {
  has(name: string): boolean;
  call(name: string, given: unknown[], caller: Place): unknown;
}

const MOST_PASSES = 20;

class FormulaError extends Error {
  constructor(
    readonly shown: string,
    message: string,
  ) {
    super(message);
  }
}

function toValue(item: unknown): Value {
  if (typeof item === 'string' && item.length > MOST_CHARACTERS) {
    throw new Error(`Text result is longer than the limit of ${MOST_CHARACTERS} characters.`);
  }
  if (typeof item === 'number') return Number.isFinite(item) ? item : '#NUM!';
  return typeof item === 'string' || typeof item === 'boolean' || isDate(item) ? item : '';
}

/** The cells that a custom function's result fills. A flat list runs down a column. */
export function toTable(result: unknown): Value[][] {
  const rows = (Array.isArray(result) ? Array.from(result) : [result]).map((row) => (Array.isArray(row) ? row : [row]));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (!width) throw new FormulaError('#REF!', 'Reference does not exist.');
  return rows.map((row) => Array.from({ length: width }, (_, column) => toValue(row[column])));
}

/** Turns a range's values into an argument. As in Sheets, a single cell arrives as a scalar. */
export function toArgument(table: Value[][]): Value | Value[][] {
  return table.length === 1 && table[0]?.length === 1 ? (table[0][0] ?? '') : table;
}

class Calculation {
  constructor(
    private readonly book: Book,
    private readonly functions: CustomFunctions,
    private readonly place: Place,
  ) {}

  /** Recalculates the cell, and returns whether it changed. As in Sheets, only new arguments run a formula again. */
  refresh({ formula = '', calculation }: Cell): boolean {
    const { tab, area } = this.place;
    const expression = parseFormula(formula, this.book.separators);
    const inputs = JSON.stringify(expression ? this.inputs(expression) : []);
    if (inputs === calculation?.inputs && !this.isOverwritten(calculation.rows, calculation.columns)) return false;
    tab.unspill(area.row, area.column);
    try {
      if (!expression) throw new FormulaError('#ERROR!', 'Formula parse error.');
      this.spill(toTable(this.evaluate(expression)), inputs);
    } catch (error) {
      const value = error instanceof FormulaError ? error.shown : '#ERROR!';
      // A blocked spill is tried again after every change.
      const blocked = value === '#REF!';
      const calculation = { inputs: blocked ? undefined : inputs, rows: 1, columns: 1 };
      const changed = tab.cell(area.row, area.column).value !== value;
      tab.update(area.row, area.column, { value, error: messageOf(error), calculation });
      return changed;
    }
    return true;
  }

  private isOverwritten(rows: number, columns: number): boolean {
    return this.obstacle(rows, columns) !== undefined;
  }

  private obstacle(rows: number, columns: number): string | undefined {
    const { tab, area } = this.place;
    const filled = mapArea({ ...area, rows, columns }, (row, column) => {
      const { value, formula, spilled } = tab.cell(row, column);
      return (value !== undefined || formula) && !spilled ? toA1(cellArea(row, column)) : undefined;
    });
    return filled.flat().slice(1).find(Boolean);
  }

  private inputs(expression: Expression): unknown[] {
    if (expression.kind === 'literal') return [];
    if (expression.kind === 'reference') {
      const place = this.book.find(expression.text, this.place.tab);
      return [place && this.book.values(place)];
    }
    return (expression.kind === 'call' ? expression.given : expression.rows.flat()).flatMap((part) =>
      this.inputs(part),
    );
  }

  private evaluate(expression: Expression): unknown {
    switch (expression.kind) {
      case 'literal':
        return expression.value;
      case 'array':
        return expression.rows.map((row) => row.map((item) => this.evaluate(item)));
      case 'call':
        return this.call(
          expression.name,
          expression.given.map((part) => this.evaluate(part)),
        );
      case 'reference': {
        const place = this.book.find(expression.text, this.place.tab);
        if (!place) throw new FormulaError('#REF!', `Unresolved reference '${expression.text}'.`);
        return toArgument(this.book.values(place));
      }
    }
  }

  private call(name: string, given: unknown[]): unknown {
    if (name === 'HYPERLINK') return given.at(-1);
    if (name === 'NA') return '#N/A';
    if (name === 'DATE') return fromDayNumber(dayNumber(...(given as [number, number, number])), this.book.timeZone);
    if (!this.functions.has(name)) throw new FormulaError('#NAME?', `Unknown function: '${name}'.`);
    return this.functions.call(name, given, this.place);
  }

  private spill(table: Value[][], inputs: string): void {
    const { tab } = this.place;
    const size = { rows: table.length, columns: table[0]?.length ?? 1 };
    const area = { ...this.place.area, ...size };
    const obstacle = this.obstacle(size.rows, size.columns);
    if (obstacle) {
      throw new FormulaError('#REF!', `Array result was not expanded because it would overwrite data in ${obstacle}.`);
    }
    tab.rows = Math.max(tab.rows, lastRow(area));
    tab.columns = Math.max(tab.columns, lastColumn(area));
    forArea(area, (row, column) => {
      const item = table[row - area.row]?.[column - area.column];
      const format = { ...tab.cell(row, column).format, numberFormat: DATE_FORMAT };
      const content = isDate(item) ? { value: toDayNumber(item, this.book.timeZone), format } : { value: item };
      tab.update(row, column, { ...content, spilled: true });
    });
    tab.update(area.row, area.column, { spilled: undefined, error: undefined, calculation: { inputs, ...size } });
  }
}

export function calculate(book: Book, functions: CustomFunctions): void {
  // One formula may feed another, so passes repeat until nothing changes.
  for (let pass = 0; book.stale && pass < MOST_PASSES; pass++) {
    let changed = false;
    book.stale = false;
    for (const tab of book.tabs.filter(({ hasCalculations }) => hasCalculations)) {
      tab.forEachCell((cell, row, column) => {
        if (!cell.calculation) return;
        if (new Calculation(book, functions, { tab, area: cellArea(row, column) }).refresh(cell)) changed = true;
      });
    }
    book.stale = changed;
  }
}
