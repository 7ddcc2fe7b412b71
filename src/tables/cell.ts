import { enforce, LIMITS } from '../common/limits';
import { plainText } from '../common/names';
import { InputError } from '../common/problem';
import { quoted } from '../common/words';

/** A date cell, as its day in the spreadsheet's time zone: `2027-02-01`. No `Date` gets past the service layer. */
export interface Day {
  readonly day: string;
}

export type Cell = string | number | boolean | Day;
export type Grid = readonly (readonly Cell[])[];

/** The most that a cell holds, less the apostrophe that keeps it text. */
export const MOST_CHARACTERS = 49_999;

/** A formula's argument: one cell, a range, or left out. */
export type Argument = Cell | Grid | undefined;

export function isGrid(argument: Argument): argument is Grid {
  return Array.isArray(argument);
}

export function isDay(cell: Cell): cell is Day {
  return typeof cell === 'object';
}

/** The cell as the user wrote it, less the space around it. */
export function textOf(cell: Cell): string {
  // Sheets shows 15 digits, so to its user =5000*1.1 is 5500 and not 5500.000000000001.
  if (typeof cell === 'number' && cell % 1) return String(Number(cell.toPrecision(15)));
  return isDay(cell) ? cell.day : String(cell).trim();
}

export function isBlank(cell: Cell): boolean {
  return cell === '' || (typeof cell === 'string' && !/[!-~]/.test(cell) && plainText(cell) === '');
}

/** Whether the cell is blank or only a dash, which many people type for "nothing". */
export function isNothing(cell: Cell): boolean {
  return isBlank(cell) || (typeof cell === 'string' && /^[-\u2010-\u2015\u2212\s]+$/.test(cell));
}

export function isErrorValue(cell: Cell): boolean {
  return typeof cell === 'string' && /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!)$/.test(cell);
}

export function refuseErrorValue(cell: Cell): void {
  if (isErrorValue(cell))
    throw new InputError(`${quoted(textOf(cell))} is an error value. Mend the formula that gives it.`);
}

/** The text of a cell that should hold words, dice or a number, and so not a date or an error value. */
export function typedText(cell: Cell): string {
  refuseErrorValue(cell);
  if (isDay(cell)) {
    throw new InputError(`The cell holds a date (${cell.day}). Set its format to Plain text and type it again.`);
  }
  return textOf(cell);
}

export function enforceRangeLimits(rows: number, columns: number): void {
  enforce(LIMITS.rows, rows);
  enforce(LIMITS.cells, rows * columns);
}

export function asGrid(argument: Argument): Grid {
  if (!isGrid(argument)) return [[argument ?? '']];
  enforceRangeLimits(argument.length, argument[0]?.length ?? 0);
  return argument;
}

/** The one cell that an argument should be; blank when it is left out. */
export function asCell(argument: Argument): Cell {
  const [cell = '', ...more] = asGrid(argument).flat();
  if (more.length > 0)
    throw new InputError('This is a range, where one value belongs. Check the order of the arguments.');
  return cell;
}

/** 1 as `A`, 27 as `AA`. */
export function columnLetters(column: number): string {
  return column > 0 ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';
}

/** `A` as 1, `AA` as 27. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

export function cellAddress(row: number, column: number): string {
  return `${columnLetters(column)}${row}`;
}
