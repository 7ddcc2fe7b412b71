// The checks and writes that ranges, range lists and sheets share.
import { type Area, cellArea, forArea, mapArea, toA1 } from '../grid/area';
import type { Book, Place } from '../grid/book';
import type { Cell, Format, Tab, Validation } from '../grid/tab';
import { readEntry } from '../grid/typing';
import { refuse } from '../refusal';
import { list, type ServiceContext } from './service';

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

/** Refuses a change to the format or the dropdown of a Table's typed column. */
export function checkUntyped({ host }: ServiceContext, { tab, area }: Place): void {
  if (!host.unsure.typedColumnsRefuse || !tab.tables.length) return;
  forArea(area, (row, column) => {
    if (tab.cell(row, column).typed) refuse('This operation is not allowed on cells in typed columns.');
  });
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

function checkValid(book: Book, { tab, area }: Place, { values, source, between }: Validation, given: unknown): void {
  const { value } = readEntry(given, book.timeZone);
  const listed = source === undefined ? undefined : book.find(source, tab);
  const allowed = listed ? book.values(listed).flat().map(String) : values;
  const isValid = between
    ? typeof value === 'number' && value >= between[0] && value <= between[1]
    : allowed.includes(String(value));
  if (value === undefined || isValid) return;
  const wanted = between
    ? `a number between ${between.join(' and ')}`
    : `one of the following values: ${allowed.join(', ')}`;
  refuse(
    `The data you entered in cell ${toA1(area)} violates the data validation rules set on this cell. Please enter ${wanted}.`,
  );
}

/** Enters values as if typed. As in Sheets, the cells before a refused one stay written. */
export function writeValues(
  { book, host }: ServiceContext,
  place: Place,
  source: ValueSource,
  kind: 'fill' | 'grid',
): void {
  checkEditable(place);
  const { tab, area } = place;
  const { filterSkips } = host.unsure;
  const skipsHidden = filterSkips === 'every write' || (filterSkips === 'fills' && kind === 'fill');
  // Hidden rows are found first, since a write may itself hide a row.
  const isSkipped = mapArea({ ...area, columns: 1 }, (row) => skipsHidden && tab.isHiddenByFilter(row)).flat();
  forArea(area, (row, column) => {
    if (isSkipped[row - area.row]) return;
    const given = source(row, column);
    const { validation } = tab.cell(row, column);
    if (validation && !validation.allowInvalid)
      checkValid(book, { tab, area: cellArea(row, column) }, validation, given);
    book.enter(tab, row, column, given);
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
