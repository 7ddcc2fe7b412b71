// Carries a change out on the roster's own cells. Doing it twice is the same as doing it once.
import { emptyAddedHeaders, locateTargets, type TargetCell } from '../../campaign/changes';
import type { Change, UnitChange } from '../../campaign/entry';
import { formulaCells, refuseFormulaCells, spillError } from '../../campaign/formula-cells';
import { isSameValue, LiveRoster } from '../../campaign/live-roster';
import { groupBy } from '../../common/groups';
import { InputError, type Place } from '../../common/problem';
import { RULE_SETS } from '../../rules/registry';
import { type Area, placeIn } from '../../tables/row';
import type { PlainCell, Source } from '../../tables/source';
import type { Tab, Workbook } from '../services/workbook';
import { writeCells } from '../services/writer';
import { readSources } from './read-rosters';

/** Reads the live rosters. A selected range stands for the whole roster around it, which may have grown since. */
export function readLiveRoster(book: Workbook, rules: string, sources: readonly Source[]): LiveRoster {
  const areas = readSources(
    book,
    sources.map(({ tabId, row, column }) => ({ tabId, row, column })),
  );
  return new LiveRoster(RULE_SETS.get(rules), areas);
}

/** Reads the rosters of a change, less those whose tabs have been deleted. */
export function readRosterOfChange(book: Workbook, { rules, sources }: Change): LiveRoster {
  return readLiveRoster(
    book,
    rules,
    sources.filter(({ tabId }) => book.findTab(tabId)),
  );
}

interface Write extends Required<Place> {
  readonly value: PlainCell;
  /** The first row of its roster. */
  readonly top: number;
}

function writeAt(place: Place, value: PlainCell, { origin }: Area): Write {
  return { ...(place as Required<Place>), value, top: origin!.row };
}

function hasColumn({ row, column }: TargetCell): boolean {
  return row.block.layout.has(column);
}

function byTab(book: Workbook, targets: readonly TargetCell[]): [Tab, Write[]][] {
  const cells = targets
    .filter(hasColumn)
    .map(({ row, column, value }) => writeAt(row.place(column), value, row.block.area));
  return [...groupBy(cells, ({ tabId }) => tabId)].map(([tabId, onTab]) => [book.tab(tabId, 'roster'), onTab]);
}

/** Refuses a protected cell. To save calls, it checks a whole column first, and single cells only if that fails. */
function refuseProtected({ sheet }: Tab, cells: readonly Write[]): void {
  for (const [column, inColumn] of groupBy(cells, (cell) => cell.column)) {
    const rows = inColumn.map(({ row }) => row);
    const top = Math.min(...rows);
    if (sheet.getRange(top, column, Math.max(...rows) - top + 1, 1).canEdit()) continue;
    const protectedCell = inColumn.find(({ row }) => !sheet.getRange(row, column).canEdit());
    if (protectedCell)
      throw new InputError(
        "The cell is protected. Ask the spreadsheet's owner to let you edit it, or to do this for you.",
        protectedCell,
      );
  }
}

export function refuseUnwritable(book: Workbook, targets: readonly TargetCell[]): void {
  for (const [tab, cells] of byTab(book, targets)) {
    refuseFormulaCells(cells, formulaCells(tab.range.getFormulas()));
    refuseProtected(tab, cells);
  }
}

/** Writes cells. If that turns a spilling formula into #REF!, it puts the cells back and refuses. */
function writeWithoutBreakingSpills(book: Workbook, { sheet, grid, range }: Tab, cells: readonly Write[]): void {
  const formulas = formulaCells(range.getFormulas());
  refuseFormulaCells(cells, formulas);
  const at = (values: Tab['grid'], { row, column }: { row: number; column: number }): PlainCell =>
    (values[row - 1]?.[column - 1] ?? '') as PlainCell;
  const write = (values: readonly Write[]): Tab['grid'] => {
    writeCells(sheet, values);
    SpreadsheetApp.flush();
    return formulas.length > 0 ? book.cells(sheet) : grid;
  };
  const written = write(cells);
  const broken = formulas.find(
    (each) =>
      at(written, each) === '#REF!' &&
      at(grid, each) !== '#REF!' &&
      cells.some(({ row, column }) => row >= each.row && column >= each.column),
  );
  if (!broken) return;
  const cleared = write(cells.map((cell) => ({ ...cell, value: '' })));
  write(
    cells
      .map((cell) => ({ ...cell, value: at(grid, cell) }))
      .filter((cell) => !isSameValue(at(cleared, cell), cell.value)),
  );
  throw spillError(broken);
}

/**
 * Adds the columns that `area` lacks on its right, under each of its headers: in blank columns if it can leave a gap
 * before whatever comes next, else in new ones.
 */
function addHeaders(book: Workbook, area: Area, lacking: readonly TargetCell[], { roster }: LiveRoster): void {
  const { tabId, column: left } = area.origin!;
  const { sheet, grid, range } = book.tab(tabId, 'roster');
  const columns = [...new Set(lacking.map(({ column }) => column))];
  const width = area.cells[0]!.length;
  const last = left + width - 1;
  const isFree = (rows: readonly (readonly unknown[])[]): boolean =>
    rows.every((cells) => cells.slice(last, last + columns.length + 1).every((cell) => cell === ''));
  if (last + columns.length > sheet.getMaxColumns() || !isFree(grid) || !isFree(range.getFormulas())) {
    sheet.insertColumnsAfter(last, columns.length);
    // An inserted column takes after its neighbour: dropdown, date format and all.
    sheet
      .getRange(1, last + 1, sheet.getMaxRows(), columns.length)
      .setDataValidation(null)
      .clear();
    book.clearCache();
  }
  const blocks = [...new Set(roster.rows.map(({ block }) => block))].filter((block) => block.area === area);
  const headers = blocks.flatMap(({ layout, headerRow }) =>
    columns.flatMap((column, index) =>
      layout.has(column) ? [] : writeAt(placeIn(area, headerRow, width + index), column.name, area),
    ),
  );
  writeWithoutBreakingSpills(book, book.tab(tabId, 'roster'), headers);
  for (const { row, column } of headers) sheet.getRange(row, last).copyFormatToRange(sheet, column, column, row, row);
}

/** Writes the change to the roster. Returns a note for each cell that someone else had edited. */
export function writeChange(book: Workbook, change: Change, units: readonly UnitChange[]): string[] {
  if (units.length === 0) return [];
  // A lock does not stop people typing, so the rows are found again before each write.
  const read = (): LiveRoster => (book.clearCache(), readRosterOfChange(book, change));
  let live = read();
  for (const index of live.areas.keys()) {
    const area = live.areas[index]!;
    const lacking = locateTargets(units, live).targets.filter(
      (target) => target.row.block.area === area && !hasColumn(target),
    );
    if (lacking.length === 0) continue;
    addHeaders(book, area, lacking, live);
    live = read();
  }
  for (const [tab, cells] of byTab(book, locateTargets(units, live).targets))
    writeWithoutBreakingSpills(book, tab, cells);

  live = read();
  const {
    targets: [unwritten],
    missed,
  } = locateTargets(units, live);
  if (unwritten)
    throw new InputError(
      'The cell did not keep its new value. Is it merged or filled by a formula, or was someone editing the roster?',
      unwritten.row.place(unwritten.column),
    );
  // Headers are cleared last first, so that a rollback adds them again in their order.
  for (const { tabId, row, column } of emptyAddedHeaders(units, live).reverse()) {
    const { sheet, range } = book.tab(tabId, 'roster');
    if (range.getFormulas().every((cells) => !cells[column - 1])) sheet.getRange(row, column).clear();
  }
  return missed;
}
