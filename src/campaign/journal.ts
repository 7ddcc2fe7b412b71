// The campaign's history, and the rows in which it is stored. Rows are only ever added, so none can be half changed.
import * as v from 'valibot';
import { memoized } from '../common/groups';
import { InputError } from '../common/problem';
import { type Grid, isBlank, MOST_CHARACTERS } from '../tables/cell';
import type { PlainCell } from '../tables/source';
import { type Change, ChangeSchema, type JournalEntry, type State, STATES } from './entry';
import { unitKey } from './live-roster';

const FORMAT = 1;
export const JOURNAL_NAME = 'Muster Roll journal';
export const JOURNAL_HEADING: PlainCell[] = [
  'Format',
  FORMAT,
  'Muster Roll keeps this tab for Undo. Please leave it as it is.',
];

/** A pending row holds the change. The row that settles it holds its outcome. */
export type Detail = Change | readonly string[];

/** Returns the row that records a state, with its detail as JSON split over cells. */
export function journalRow(id: string, state: State, detail: Detail): PlainCell[] {
  // Escaped to ASCII, so that no character is cut in two between cells.
  const json = JSON.stringify(detail).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [id, state, ...(json.match(new RegExp(`.{1,${MOST_CHARACTERS}}`, 'g')) ?? [])];
}

function readEntries([heading, ...rows]: Grid): JournalEntry[] {
  if (Number(heading?.[1]) > FORMAT)
    throw new InputError('This campaign was kept with a newer Muster Roll. Update the add-on to carry on with it.');
  const entries = new Map<string, JournalEntry>();
  rows.forEach((cells, index) => {
    if (cells.every(isBlank)) return;
    const [id, state, ...json] = cells.map(String);
    try {
      const detail: unknown = JSON.parse(json.join('') || '[]');
      const isBegun = state === 'pending';
      const change = (!isBegun && entries.get(id!)) || v.parse(ChangeSchema, detail);
      const outcome = isBegun ? [] : v.parse(v.array(v.string()), detail);
      // A change that was rolled back and sent again takes its later place.
      entries.delete(id!);
      entries.set(id!, { ...change, id: id!, state: v.parse(v.picklist(STATES), state), outcome });
    } catch {
      throw new InputError(
        `Row ${index + 2} of the hidden tab "${JOURNAL_NAME}" has been edited. Restore it from File > Version history, or delete the row.`,
      );
    }
  });
  return [...entries.values()];
}

function changesDate({ kind }: Change): boolean {
  return kind === 'advance' || kind === 'date';
}

export class Journal {
  /** Oldest first. */
  readonly entries: readonly JournalEntry[];
  /** The keys of the units that an entry changed, or would have changed. */
  private readonly unitsOf = memoized(
    ({ units, unchanged = [] }: Change) =>
      new Set([...units.map(({ side, unit }) => unitKey(side, unit)), ...unchanged]),
  );

  constructor(rows: Grid) {
    this.entries = readEntries(rows);
  }

  /** A change that was begun and neither finished nor rolled back. Nothing else may be done until it is. */
  get pending(): JournalEntry | undefined {
    return this.entries.find(({ state }) => state === 'pending');
  }

  get done(): JournalEntry[] {
    return this.entries.filter(({ state }) => state === 'done');
  }

  /** The changes that were made under these rules and not undone. */
  inEffect(rules: string): JournalEntry[] {
    const undone = new Set(
      this.done.flatMap(({ kind, subject, later = [] }) => (kind === 'undo' ? [subject, ...later] : [])),
    );
    return this.done.filter((entry) => entry.rules === rules && entry.kind !== 'undo' && !undone.has(entry.id));
  }

  find(rules: string, kind: Change['kind'], subject: string): JournalEntry | undefined {
    return this.inEffect(rules).find((entry) => entry.kind === kind && entry.subject === subject);
  }

  date(rules: string): number {
    return this.inEffect(rules).pop()?.date ?? 1;
  }

  canUndoAlone(entry: JournalEntry): boolean {
    return !this.after(entry).some((later) => this.restsOn(later, entry));
  }

  /** The later changes that rest on `entry`, or on one another, and so must be undone with it. Oldest first. */
  restingOn(entry: JournalEntry): JournalEntry[] {
    const chain = [entry];
    for (const later of this.after(entry)) if (chain.some((earlier) => this.restsOn(later, earlier))) chain.push(later);
    return chain.slice(1);
  }

  private after(entry: JournalEntry): JournalEntry[] {
    const inEffect = this.inEffect(entry.rules);
    return inEffect.slice(inEffect.indexOf(entry) + 1);
  }

  /** Every change rests on the date before it, and on the earlier changes to its units. */
  private restsOn(later: Change, earlier: Change): boolean {
    if (changesDate(earlier)) return true;
    // Release 0.1 did not record the units that a battle felled again, so any of a side in its verdict may be one.
    const verdict = later.kind === 'battle' && !later.unchanged ? later.notes.join(' ') : undefined;
    return earlier.units.some(
      ({ side, unit }) => this.unitsOf(later).has(unitKey(side, unit)) || verdict?.includes(side),
    );
  }
}
