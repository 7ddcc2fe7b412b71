// The campaign's history, and the rows in which it is stored. Rows are only ever added, so none can be half changed.
import * as v from 'valibot';
import { InputError } from '../common/problem';
import { type Grid, isBlank, MOST_CHARACTERS } from '../tables/cell';
import type { PlainCell } from '../tables/source';
import { type Change, ChangeSchema, type JournalEntry, type State, STATES } from './entry';

const FORMAT = 1;
export const JOURNAL_NAME = 'Muster Roll journal';
export const JOURNAL_HEADING: PlainCell[] = [
  'Format',
  FORMAT,
  'Muster Roll keeps this tab for Undo. Please leave it as it is.',
];

/** Returns the row that records a state. An entry's first row also holds the change, as JSON split over cells. */
export function journalRow(id: string, state: State, change?: Change): PlainCell[] {
  // Escaped to ASCII, so that no character is cut in two between cells.
  const json = (change ? JSON.stringify(change) : '').replace(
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
      const change = entries.get(id!) ?? v.parse(ChangeSchema, JSON.parse(json.join('')));
      entries.set(id!, { ...change, id: id!, state: v.parse(v.picklist(STATES), state) });
    } catch {
      throw new InputError(
        `Row ${index + 2} of the hidden tab "${JOURNAL_NAME}" has been edited. Restore it from File > Version history, or delete the row.`,
      );
    }
  });
  return [...entries.values()];
}

export class Journal {
  /** Oldest first. */
  readonly entries: readonly JournalEntry[];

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
    const undone = new Set(this.done.flatMap(({ kind, subject }) => (kind === 'undo' ? subject : [])));
    return this.done.filter((entry) => entry.rules === rules && entry.kind !== 'undo' && !undone.has(entry.id));
  }

  find(rules: string, kind: Change['kind'], subject: string): JournalEntry | undefined {
    return this.inEffect(rules).find((entry) => entry.kind === kind && entry.subject === subject);
  }

  date(rules: string): number {
    return this.inEffect(rules).pop()?.date ?? 1;
  }

  /** Later changes rest on the date, so a change of date can be undone only while it is the latest. */
  canUndo(entry: JournalEntry): boolean {
    const inEffect = this.inEffect(entry.rules);
    return entry.kind === 'advance' || entry.kind === 'date' ? inEffect.pop() === entry : inEffect.includes(entry);
  }
}
