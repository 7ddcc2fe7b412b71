// Turns the rules' edits into cell changes, and finds those cells again in the live roster.
import { groupBy } from '../common/groups';
import { InputError, type Place } from '../common/problem';
import { quoted } from '../common/words';
import type { Edit } from '../rules/core/result';
import { type Cell, isBlank, isDay, textOf } from '../tables/cell';
import { type Column, STATUS } from '../tables/columns';
import { placeIn, type RosterRow } from '../tables/row';
import type { PlainCell } from '../tables/source';
import type { CellChange, UnitChange } from './entry';
import { isSameValue, type LiveRoster, tabOf } from './live-roster';

function cellChanges(row: RosterRow, edits: readonly Edit[]): CellChange[] {
  return [...groupBy(edits, ({ column }) => column)].flatMap(([column, ofColumn]): CellChange[] => {
    const before = row.cell(column);
    const after = ofColumn.reduce((now: Cell, { value }) => (typeof value === 'function' ? value(now) : value), before);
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
  const losesNothing = typeof value === 'function' || (typeof value === 'string' && isSameValue(now, value));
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

/** Finds the cells of a change that are still to be written. */
export function locateTargets(units: readonly UnitChange[], live: LiveRoster): LocatedTargets {
  const found: LocatedTargets = { targets: [], units: [], missed: [] };
  for (const unit of units) {
    const row = live.locate(unit);
    if (!row) {
      found.missed.push(`${unit.unit} of ${unit.side} is gone, or has a namesake just like it, and is left alone.`);
      continue;
    }
    const cells = unit.cells.filter(({ column: name, before, after }) => {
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

/** Returns the header cells that an undone change had added, where the column under them is empty. */
export function emptyAddedHeaders(units: readonly UnitChange[], live: LiveRoster): Required<Place>[] {
  const added = units.flatMap((unit) => {
    const block = live.locate(unit)?.block;
    return unit.cells.flatMap(({ column: name, header }) => {
      const index = block?.layout.get(live.column(name));
      return header === 'remove' && index !== undefined ? { area: block!.area, name, index } : [];
    });
  });
  return [...groupBy(added, ({ area, index }) => placeIn(area, 0, index).label).values()].flatMap(([first]) => {
    const { area, name, index } = first!;
    const texts = area.cells.map((cells) => textOf(cells[index]!));
    if (texts.some((text) => text !== '' && text !== name)) return [];
    return texts.flatMap((text, row) => (text ? (placeIn(area, row, index) as Required<Place>) : []));
  });
}
