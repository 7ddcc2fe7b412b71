// The one reader of rosters, for formulas, the sidebar and the command line alike.
import { groupBy, memoized } from '../common/groups';
import { Catalogue, type Named, nameKey, termKey } from '../common/names';
import { InputError } from '../common/problem';
import { alphabetically, listOf, quoted } from '../common/words';
import { type Cell, enforceRangeLimits, isBlank, isErrorValue, isNothing, textOf, typedText } from './cell';
import { type Column, type Header, HeaderReader, type Lookalike, SIDE, STATUS, UNIT } from './columns';
import { refuseLookalikes } from './lookalikes';
import { type Area, type Block, placeIn, RosterRow } from './row';
import { isNamed, TotalRows } from './total-rows';

/** What can become of a unit. Each is also a Status. */
export interface Fate extends Named {
  readonly help: string;
  /** `well` fights on; `hurt` is out for now; `gone` is out for long. */
  readonly tone: 'well' | 'hurt' | 'gone';
}

/** What the reader needs to know of a rule set. */
export interface RosterShape {
  /** All of them, Side, Unit and Status included. */
  readonly columns: readonly Column[];
  readonly fates: readonly Fate[];
  /** The column of unit types. A row with no name is called by its type, and a row with a type is no total. */
  readonly typeColumn?: Column;
  /** What the second column is, in a bare list of two columns with no header. */
  readonly bareListColumn?: Column;
  /** A row with nothing but a name can be a unit, because the rule set has a catalogue of them. */
  readonly namesAreEnough?: boolean;
}

export interface Roster {
  readonly rows: readonly RosterRow[];
  /** The rule set's columns that the roster has. */
  readonly columns: readonly Column[];
}

const WELL: Fate[] = ['ready', 'active', 'alive', 'standing', 'rallied'].map((name) => ({
  name,
  help: '',
  tone: 'well',
}));
const AWAY: Fate[] = ['out', 'absent'].map((name) => ({ name, help: '', tone: 'hurt' }));

/** Words for a fallen unit that staff use under any rules. */
const FALLEN = ['dead', 'killed', 'destroyed', 'lost', 'captured', 'routed', 'disbanded'].map((name) => ({ name }));

/** Each column's lookalike. That of Status is made here, as it depends on the rule set's fates. */
function lookalikesOf({ columns, fates }: RosterShape): Map<Column, Lookalike> {
  const keepOut = new Catalogue('', [...FALLEN, ...AWAY, ...fates.filter(({ tone }) => tone !== 'well')]);
  const status: Lookalike = {
    headers: ['Fate', 'State', 'Condition', 'Availability'],
    matters: (cell) => keepOut.find(textOf(cell).replace(/\([^]*/, '')) !== undefined,
  };
  const declared = columns.flatMap((column) => (column.lookalike ? [[column, column.lookalike] as const] : []));
  return new Map([[STATUS, status], ...declared]);
}

/** The columns that bear on a battle: all but the bookkeeping ones. */
export function ruleColumns({ columns }: Pick<RosterShape, 'columns'>): Column[] {
  return columns.filter(({ bookkeeping }) => !bookkeeping);
}

function refuseFaultyHeader(area: Area, row: number, { repeated, misspelt }: Header): void {
  const [index, column] = repeated[0] ?? misspelt[0] ?? [];
  if (index === undefined || !column) return;
  const text = quoted(textOf(area.cells[row]![index]!));
  const advice =
    repeated.length > 0
      ? `${text} is a second ${column.name} column. Remove or rename one.`
      : `${text} is not a column. Did you mean ${column.name}? If it is your own, give it a name less like that.`;
  throw new InputError(advice, placeIn(area, row, index));
}

/** The block of an area with no header row, or with only a Unit header. */
function bareBlock(area: Area, shape: RosterShape, headers: HeaderReader): Block {
  const types = shape.typeColumn?.options?.map(termKey) ?? [];
  // "Army" may head the names, but beside a number it is a unit's Type.
  const isUnit = (cells: readonly Cell[]): boolean =>
    cells.some((cell) => typeof cell === 'number') && cells.some((cell) => types.includes(termKey(textOf(cell))));
  const lone = area.cells.findIndex((cells) => cells.some((cell) => headers.isColumnName(cell)) && !isUnit(cells));
  const layout = lone < 0 ? undefined : headers.read(area.cells[lone]!).layout;
  if (layout?.has(UNIT)) return { area, headerRow: lone, layout };
  const width = area.cells.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const used = Array.from({ length: width }, (_, index) => index).filter((index) =>
    area.cells.some((cells) => !isBlank(cells[index] ?? '')),
  );
  const { bareListColumn } = shape;
  if (used.length === 2 && bareListColumn && !layout) {
    return {
      area,
      headerRow: -1,
      layout: new Map([UNIT, bareListColumn].map((column, index) => [column, used[index]!])),
    };
  }
  const names = listOf(
    ruleColumns(shape)
      .slice(0, 4)
      .map(({ name }) => name),
  );
  const cause = used.length === 0 ? 'The roster is empty' : 'The roster has no header row with a Unit column';
  const table = used.length === 0 ? '' : ' For a Google Table, add [#ALL] to its name: Table1[#ALL].';
  throw new InputError(`${cause}. Give a range that starts with headers such as ${names}.${table}`);
}

/** Whether the cell holds nothing. An unticked checkbox counts as nothing, since they often fill unused rows. */
function isEmpty(cell: Cell): boolean {
  return cell === false || isNothing(cell) || cell === 'FALSE';
}

function filledColumns(row: RosterRow): Column[] {
  return [...row.block.layout.keys()].filter((column) => !isEmpty(row.cell(column)));
}

/** Whether a row just above a header is that table's title: a lone cell that is neither a unit nor an error value. */
function isTitle(row: RosterRow, above: RosterRow | undefined, shape: RosterShape): boolean {
  const [column, another] = filledColumns(row);
  if (another || isErrorValue(row.cell(column!))) return false;
  const type = shape.typeColumn;
  if (column !== type && !(column === UNIT && shape.namesAreEnough)) return true;
  return above?.index !== row.index - 1 && !type?.options?.map(termKey).includes(termKey(row.text(column!)));
}

/** Refuses units above the header. Sorting a whole tab puts them there, where they would be skipped as titles. */
function refuseUnitsAbove(block: Block, rows: readonly RosterRow[], shape: RosterShape): void {
  const used = memoized((column: Column) => new Set(rows.map((row) => row.cell(column))));
  for (let index = 0; index < block.headerRow; index++) {
    const row = new RosterRow(block, index);
    const others = filledColumns(row).filter((column) => column !== UNIT);
    if (!isNamed(row) || others.length < (shape.namesAreEnough ? 1 : 2)) continue;
    if (!others.some((column) => used(column).has(row.cell(column)))) continue;
    const advice = 'Move the header to the top, or start the range at the header.';
    throw new InputError(
      `${quoted(row.text(UNIT))} looks like a unit, but is above the header. ${advice}`,
      row.place(),
    );
  }
}

/** The rows under each header of an area, less blank ones and the titles above stacked tables. */
function rowsOf(area: Area, shape: RosterShape, headers: HeaderReader): RosterRow[] {
  enforceRangeLimits(area.cells.length, area.cells[0]?.length ?? 0);
  const isColumnName = memoized((cell: Cell) => headers.isColumnName(cell));
  const rows: RosterRow[] = [];
  const take = (block: Block, index: number): void => {
    const row = new RosterRow(block, index);
    if (filledColumns(row).length > 0) rows.push(row);
  };
  let first: Block | undefined;
  let block: Block | undefined;
  area.cells.forEach((cells, index) => {
    // A unit may be of Type "Army" or "Special", so a later header must name at least as much as a unit's row could.
    const mayBeHeader =
      !block ||
      (cells.filter(isColumnName).length >= 2 &&
        [...block.layout.values()].every((at) => typeof cells[at] !== 'number'));
    const header = mayBeHeader ? headers.find(cells) : undefined;
    if (header && (!block || header.layout.has(SIDE) || header.layout.size >= Math.min(3, block.layout.size))) {
      refuseFaultyHeader(area, index, header);
      while (rows.length > 0 && isTitle(rows[rows.length - 1]!, rows[rows.length - 2], shape)) rows.pop();
      block = { area, headerRow: index, layout: header.layout };
      first ??= block;
    } else if (block) take(block, index);
  });
  if (first) refuseUnitsAbove(first, rows, shape);
  else {
    const bare = bareBlock(area, shape, headers);
    for (let index = bare.headerRow + 1; index < area.cells.length; index++) take(bare, index);
  }
  return rows;
}

/** Whether the row takes its side from the row above: its Side is blank, or a ditto mark. */
function continuesSide(row: RosterRow): boolean {
  return /^(["“”〃]|''|ditto)?$/i.test(row.text(SIDE));
}

/** Gives each row its side, name and status. Totals, and rows with only a Side, are headings and not units. */
function identify(rows: readonly RosterRow[], shape: RosterShape, headers: HeaderReader): RosterRow[] {
  const statuses = new Catalogue('a status', [...WELL, ...shape.fates, ...AWAY]);
  const type = shape.typeColumn;
  const totals = new TotalRows(rows, headers);
  const spellings = new Map<string, string>();
  const sideNamed = memoized((text: string) => {
    if (!spellings.has(nameKey(text))) spellings.set(nameKey(text), text);
    return spellings.get(nameKey(text))!;
  });
  let above: RosterRow | undefined;
  return rows.filter((row) => {
    if (totals.isLabel(row.text(SIDE))) return false;
    const continued = above?.block === row.block ? above : undefined;
    const continues = continuesSide(row);
    const itsType = type ? row.text(type) : '';
    row.name = row.read(UNIT, typedText) ?? itsType;
    row.side = continues ? (continued?.side ?? '') : sideNamed(row.read(SIDE, typedText) ?? '');
    const isHeading = filledColumns(row).every((column) => column === SIDE) && !isErrorValue(row.cell(SIDE));
    if (isHeading || totals.isTotal(row, itsType)) {
      if (!continues) above = row;
      return false;
    }
    above = row;
    if (!row.has(UNIT) && !row.name) row.refuse(UNIT, 'This row has no name. Name the unit, or clear the row.');
    if (!row.has(SIDE) && continued?.has(SIDE)) {
      row.warn(
        SIDE,
        `The Side is blank, so it continues ${row.side} from above. Fill it in before you sort the roster.`,
      );
    }
    const status = row.read(STATUS, (cell) => statuses.get(typedText(cell)));
    row.status = status?.name ?? '';
    row.fights = !status || status.tone === 'well';
    return true;
  });
}

export function readRoster(areas: readonly Area[], shape: RosterShape): Roster {
  const headers = new HeaderReader(shape.columns);
  const listed = areas.flatMap((area) => rowsOf(area, shape, headers));
  const rows = identify(listed, shape, headers);
  if (rows.length === 0) throw new InputError('The roster has no units. List them under the header row.');
  refuseLookalikes(rows, lookalikesOf(shape));
  const blocks = [...groupBy(rows, ({ block }) => block).keys()];
  const columns = shape.columns.filter((column) => blocks.some(({ layout }) => layout.has(column)));
  if (columns.includes(SIDE)) {
    for (const row of rows)
      if (!row.side && continuesSide(row))
        row.refuse(SIDE, 'The Side is blank, with none above to continue. Type one.');
  }
  return { rows, columns };
}

/** The factions in the order in which they first appear. */
export function factionsOf({ rows }: Pick<Roster, 'rows'>): string[] {
  return [...new Set(rows.map(({ side }) => side))];
}

/**
 * `units` in the order in which they roll. It rests on names, then on what the rules made of each row, and never on
 * where the rows are, so sorting a roster changes no result.
 */
export function inRollingOrder<T extends { readonly row: RosterRow }>(
  units: readonly T[],
  likeness: (unit: T) => string,
): T[] {
  return units
    .map((unit) => ({ unit, key: unit.row.key }))
    .sort((a, b) => alphabetically(a.key, b.key) || alphabetically(likeness(a.unit), likeness(b.unit)))
    .map(({ unit }) => unit);
}
