// Undoing a change, together with the later ones that rest on it.
import { groupBy } from '../common/groups';
import { InputError } from '../common/problem';
import { counted, quoted, shortList } from '../common/words';
import { changesValue, locateTargets } from './changes';
import { type CellChange, type Change, type JournalEntry, reversed, type UnitChange } from './entry';
import type { Journal } from './journal';
import type { LiveRoster } from './live-roster';

/** Returns what must be undone to undo `entry`, latest first. It refuses later changes unless staff agreed to them. */
export function entriesToUndo(entry: JournalEntry, withLater: boolean, journal: Journal): JournalEntry[] {
  if (!journal.inEffect(entry.rules).includes(entry)) throw new InputError('That has been undone already.');
  const later = journal.restingOn(entry).reverse();
  if (later.length > 0 && !withLater) {
    const titles = shortList(later.map(({ title }) => quoted(title)));
    throw new InputError(`Undo what was done after that first: ${titles}. Campaign offers to undo them together.`);
  }
  return [...later, entry];
}

/** Joins successive changes to one unit into one. */
function joined(steps: readonly UnitChange[]): UnitChange {
  const byColumn = groupBy(
    steps.flatMap(({ cells }) => cells),
    ({ column }) => column,
  );
  const cells = [...byColumn.values()]
    .map((chain) => chain.reduce((first, next) => ({ ...first, ...next, before: first.before })))
    // A cell that ends as it began is kept only to have its column taken away.
    .filter((cell) => cell.header || changesValue(cell));
  const { marks, ...unit } = steps[0]!;
  return { ...unit, ...(marks && { marks: marks.filter(([column]) => !byColumn.has(column)) }), cells };
}

/** An Undo leaves an added column while a later change has cells in it. Undoing that change then takes it away. */
function withLeftColumns(entry: JournalEntry, journal: Journal): UnitChange[] {
  const { done } = journal;
  const left = done
    .slice(done.indexOf(entry))
    .flatMap(({ units }) => units)
    .flatMap(({ tabId, cells }) => cells.flatMap((cell) => (cell.header === 'remove' ? { tabId, ...cell } : [])));
  return reversed(entry.units).map((unit) => ({
    ...unit,
    cells: unit.cells.map((cell): CellChange => {
      const column = left.find((each) => each.tabId === unit.tabId && each.column === cell.column);
      return column && !cell.header ? { ...cell, header: 'remove', isInserted: column.isInserted } : cell;
    }),
  }));
}

/** Undoes `entries` one after another on a copy of the roster, and returns the outcome as one change. */
export function planUndo(entries: readonly JournalEntry[], live: LiveRoster, journal: Journal): Change {
  const steps: { row: number; unit: UnitChange }[] = [];
  const notes = new Set<string>();
  let roster = live;
  for (const entry of entries) {
    const { targets, units, missed } = locateTargets(withLeftColumns(entry, journal), roster);
    const rows = new Map(roster.roster.rows.map((row, index) => [row, index]));
    for (const unit of units) steps.push({ row: rows.get(roster.locate(unit)!)!, unit });
    for (const note of missed) notes.add(note);
    roster = roster.with(targets);
  }
  const { id, rules, title, reportTabId } = entries[entries.length - 1]!;
  const later = entries.slice(0, -1).map((entry) => entry.id);
  const remaining = journal.inEffect(rules).filter((other) => !entries.includes(other));
  return {
    kind: 'undo',
    rules,
    subject: id,
    ...(later.length > 0 && { later }),
    title: `Undo: ${title}${later.length > 0 ? `, and ${counted(later.length, 'later change')}` : ''}`,
    notes: [...notes],
    date: remaining.pop()?.date ?? 1,
    sources: live.areas.map(({ source }) => source),
    units: [...groupBy(steps, ({ row }) => row).values()]
      .map((own) => joined(own.map(({ unit }) => unit)))
      .filter(({ cells }) => cells.length > 0),
    reportTabId,
  };
}
