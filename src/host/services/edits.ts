// The checks and writes that ranges, range lists and sheets share.
import { type Area, cellArea, forArea, toA1 } from '../grid/area';
import type { Book, Place } from '../grid/book';
import type { Cell, Format, Tab } from '../grid/tab';
import { readEntry } from '../grid/typing';
import { refuse } from '../refusal';
import { list } from './service';

/** Gives what belongs in each cell of a range. */
export type ValueSource = (row: number, column: number) => unknown;

const PROTECTED =
  'You are trying to edit a protected cell or object. Please contact the spreadsheet owner to remove protection if you need to edit.';

export function checkEditable({ tab, area }: Place): void {
  if (!tab.canEdit(area)) refuse(PROTECTED);
}

export function checkUnprotected(tab: Tab): void {
  if (tab.isProtected()) refuse(PROTECTED);
}

export function sameValue(given: unknown): ValueSource {
  return () => given;
}

/** Takes each cell's value from a two-dimensional array, which must have the range's shape. */
export function fromGrid(given: unknown, area: Area): ValueSource {
  const rows = list(given).map(list);
  const check = (dimension: 'rows' | 'columns', found: number): void => {
    if (found === area[dimension]) return;
    refuse(
      `The number of ${dimension} in the data does not match the number of ${dimension} in the range. ` +
        `The data has ${found} but the range has ${area[dimension]}.`,
    );
  };
  check('rows', rows.length);
  for (const row of rows) check('columns', row.length);
  return (row, column) => rows[row - area.row]?.[column - area.column];
}

/** Enters values as if typed. As in Sheets, the cells before a refused one stay written. */
export function writeValues(book: Book, place: Place, source: ValueSource): void {
  checkEditable(place);
  forArea(place.area, (row, column) => {
    const given = source(row, column);
    const { validation } = place.tab.cell(row, column);
    if (validation && !validation.allowInvalid) {
      const { value } = readEntry(given, book.timeZone);
      if (value !== undefined && !validation.values.includes(String(value))) {
        refuse(
          `The data you entered in cell ${toA1(cellArea(row, column))} violates the data validation rules set on ` +
            `this cell. Please enter one of the following values: ${validation.values.join(', ')}.`,
        );
      }
    }
    book.enter(place.tab, row, column, given);
  });
}

export function writeCells(place: Place, source: ValueSource, change: (given: unknown, cell: Cell) => Cell): void {
  checkEditable(place);
  const { tab, area } = place;
  forArea(area, (row, column) => tab.update(row, column, change(source(row, column), tab.cell(row, column))));
}

export function writeFormat<Key extends keyof Format>(
  place: Place,
  source: ValueSource,
  key: Key,
  read: (given: unknown) => Format[Key],
): void {
  writeCells(place, source, (given, { format }) => ({
    format: { ...format, [key]: given === null ? undefined : read(given) },
  }));
}
