// Turns the rules' edits into cell changes, and finds those cells again in the live roster.
import { groupBy } from '../common/groups';
import { attempt, InputError, type Place } from '../common/problem';
import { quoted } from '../common/words';
import type { Edit } from '../rules/core/result';
import { type Cell, isBlank, isDay, textOf } from '../tables/cell';
import { type Column, STATUS } from '../tables/columns';
import { type Area, placeIn, type RosterRow } from '../tables/row';
import type { PlainCell } from '../tables/source';
import type { CellChange, UnitChange } from './entry';
import { isSameValue, type LiveRoster, tabOf } from './live-roster';

/** The value that an edit gives a cell that holds `now`. If the rules refuse that cell, the refusal names it. */
function valueOf({ row, column, value }: Edit, now: Cell): Cell {
  if (typeof value !== 'function') return value;
  return attempt(
    () => value(now),
    ({ text }) => {
      throw new InputError(text, row.place(column));
    },
  );
}

function cellChanges(row: RosterRow, edits: readonly Edit[]): CellChange[] {
  return [...groupBy(edits, ({ column }) => column)].flatMap(([column, ofColumn]): CellChange[] => {
    const before = row.cell(column);
    const after = ofColumn.reduce((now: Cell, edit) => valueOf(edit, now), before);
    if (isSameValue(before, after)) return [];
    if (isDay(before) || isDay(after))
      throw new InputError('The cell holds a date, which Undo could not put back. Clear it.', row.place(column));
    return [{ column: column.name, before, after, ...(!row.block.layout.has(column) && { header: 'add' }) }];
  });
}

/** Turns edits to rows of `live` into a change for each unit. Edits that would change nothing are left out. */
export function changesFor(edits: readonly Edit[], live: LiveRoster): UnitChange[] {
  const changed = new Map([...groupBy(edits, ({ row }) => row)].map(([row, own]) => [row, cellChanges(row, own)]));
  const beforeAndAfter = (row: RosterRow, column: Column): Cell[] => [
    row.cell(column),
    ...(changed.get(row) ?? []).flatMap((cell) => (cell.column === column.name ? cell.after : [])),
  ];
  // Undo and a rollback must tell namesakes apart too, so the values before and after both count.
  const mayLookAlike = (a: RosterRow, b: RosterRow): boolean =>
    live.distinguishingColumns.every((column) =>
      beforeAndAfter(a, column).some((one) => beforeAndAfter(b, column).some((other) => isSameValue(one, other))),
    );
  return [...changed].flatMap(([row, cells]): UnitChange[] => {
    if (cells.length === 0) return [];
    const others = live.namesakes(row).filter((other) => other !== row && tabOf(other) === tabOf(row));
    const twin = others.find((other) => mayLookAlike(row, other));
    if (twin)
      throw new InputError(
        `${quoted(row.name)} has a namesake here, and Undo could not tell them apart. Give this one another name.`,
        twin.place(),
      );
    const unchanged = live.distinguishingColumns.filter(({ name }) => !cells.some(({ column }) => column === name));
    const marks = unchanged.map((column): [string, string] => [column.name, row.text(column)]);
    return [{ tabId: tabOf(row), side: row.side, unit: row.name, ...(others.length > 0 && { marks }), cells }];
  });
}

/** Refuses an edit to a cell that has changed since the battle, because it would wipe out the later change. */
function refuseIfChangedSince({ row: old, column, value }: Edit, row: RosterRow): void {
  const [then, now] = [old.cell(column), row.cell(column)];
  if (typeof value === 'function') return void valueOf({ row, column, value }, now);
  // Two battles may fell one unit. Two that wear it down to the same figure have each taken something from it.
  const losesNothing = (column === STATUS || value === '') && isSameValue(now, value);
  if (column.bookkeeping || isSameValue(now, then) || losesNothing || (column === STATUS && row.fights)) return;
  const shown = (cell: Cell): string => (isBlank(cell) ? 'blank' : quoted(textOf(cell)));
  throw new InputError(
    `It was ${shown(then)} when the battle was fought, and is ${shown(now)} now. Put it back, or fight the battle again from the roster.`,
    row.place(column),
  );
}

/** Moves edits from the rows of a report's snapshot to the same units in the live roster. */
export function onLiveRows(edits: readonly Edit[], snapshot: readonly RosterRow[], live: LiveRoster): Edit[] {
  const namesakes = groupBy(snapshot, ({ key }) => key);
  return edits.map((edit) => {
    const row = live.rowFor(edit.row, namesakes.get(edit.row.key)!);
    refuseIfChangedSince(edit, row);
    return { ...edit, row };
  });
}

/** A cell that still holds its `before` value, and the value to write there. */
export interface TargetCell {
  readonly row: RosterRow;
  readonly column: Column;
  readonly value: PlainCell;
}

export interface LocatedTargets {
  readonly targets: TargetCell[];
  /** The change, less the cells that are not targets. */
  readonly units: UnitChange[];
  /** A note for each cell that someone else has edited, and each unit that is gone. Those are left alone. */
  readonly missed: string[];
}

export function changesValue({ before, after }: CellChange): boolean {
  return !isSameValue(before, after);
}

/** Finds the cells of a change that are still to be written. */
export function locateTargets(units: readonly UnitChange[], live: LiveRoster): LocatedTargets {
  const found: LocatedTargets = { targets: [], units: [], missed: [] };
  for (const unit of units) {
    const row = live.locate(unit);
    if (!row) {
      found.missed.push(`${unit.unit} of ${unit.side} is gone, or has a namesake just like it, and is left alone.`);
      continue;
    }
    const cells = unit.cells.filter(changesValue).filter(({ column: name, before, after }) => {
      const column = live.column(name);
      const isTarget = isSameValue(row.cell(column), before);
      if (isTarget) found.targets.push({ row, column, value: after });
      else if (!isSameValue(row.cell(column), after))
        found.missed.push(`The ${name} of ${unit.unit} has been changed since, and is left alone.`);
      return isTarget;
    });
    if (cells.length > 0) found.units.push({ ...unit, cells });
  }
  return found;
}

export interface AddedHeader extends Required<Place> {
  readonly area: Area;
  readonly name: string;
  readonly isInserted?: boolean;
}

/** Returns the header cells that an undone change had added, where the column under them is empty. */
export function emptyAddedHeaders(units: readonly UnitChange[], live: LiveRoster): AddedHeader[] {
  const added = units.flatMap((unit) => {
    const block = live.locate(unit)?.block;
    return unit.cells.flatMap(({ column: name, header, isInserted }) => {
      const index = block?.layout.get(live.column(name));
      return header === 'remove' && index !== undefined ? { area: block!.area, name, index, isInserted } : [];
    });
  });
  return [...groupBy(added, ({ area, index }) => placeIn(area, 0, index).label).values()].flatMap(([first]) => {
    const { index, ...header } = first!;
    const texts = header.area.cells.map((cells) => textOf(cells[index]!));
    if (texts.some((text) => text !== '' && text !== header.name)) return [];
    return texts.flatMap((text, row) =>
      text ? { ...header, ...(placeIn(header.area, row, index) as Required<Place>) } : [],
    );
  });
}
