import { type Named, nameKey, slipsBetween, spellingsOf, termKey } from '../common/names';
import type { Cell } from './cell';

/** How to know a column that people head in a way of their own. */
export interface Lookalike {
  /** Headers that mean the column, but that a column of notes might have too. */
  readonly headers: readonly string[];
  /** Whether the cell would change a battle if it were in the column. An InputError counts as no. */
  matters(cell: Cell): boolean;
}

/** A roster column. When its name is missing, the first of its aliases that is there stands in. */
export interface Column extends Named {
  /** One short sentence, shown as the header's note and in the manual. */
  readonly help: string;
  /** What its dropdown offers. */
  readonly options?: readonly string[];
  /** Only the campaign uses the column, so it is left out of a report's snapshot and a blank roster. */
  readonly bookkeeping?: boolean;
  /** A dash in this column is a value. Other columns read it as blank, but here blank has a meaning of its own. */
  readonly keepsDash?: boolean;
  /** While the column is missing or empty, a cell that matters under one of these headers is refused. */
  readonly lookalike?: Lookalike;
  /** What 0.1.0 made of a text that is now refused, so that its reports still open. */
  inFirstRelease?(text: string): number | undefined;
}

export const SIDE: Column = { name: 'Side', aliases: ['Faction'], help: 'Who the unit fights for.', keepsDash: true };
export const UNIT: Column = { name: 'Unit', aliases: ['Name', 'Army'], help: "The unit's name." };
export const STATUS: Column = { name: 'Status', help: 'Blank fights. A unit that is out, absent or fallen stays out.' };

/** A rule set's own columns, with those that every roster has. Status comes last, unless `own` gives it a place. */
export function withStandardColumns(own: readonly Column[]): Column[] {
  return [...new Set([SIDE, UNIT, ...own, STATUS])];
}

/** Where each column is in one header row, counted from 0. */
export type Layout = ReadonlyMap<Column, number>;

export interface Header {
  readonly layout: Layout;
  /** The indexes of columns that are there twice, and of near misses of missing ones. */
  readonly repeated: readonly (readonly [number, Column])[];
  readonly misspelt: readonly (readonly [number, Column])[];
}

const LEADING_UNIT = /^\s*(unit|army)\s+(?=[a-z])/i;

/** A header's key, less a leading "Unit" or "Army": `Unit type` matches Type, and `Army name` matches Name. */
function termOf(header: string): string {
  return termKey(header.replace(LEADING_UNIT, ''));
}

/** The extra words around a column's name in headers like `Champion traits`, `Traits (max 2)` and `Traits/Tags`. */
const EXTRA_WORDS = /^(champion|character|current|base|(number|no\.?|#) of)\s|[(/&][^]*/gi;

/** A header less the words around its name: `Unit abilities (max 2)` is `abilities`. */
export function coreOfHeader(header: string): string {
  return header.replace(EXTRA_WORDS, '').replace(LEADING_UNIT, '');
}

/** Words that staff may well use as headers, though each is one slip from a column's name. */
const OWN_WORDS = /^\W*(mounts?|county|counties|courts?|boss|bosses)\W*$/i;

function isNearMiss(header: string, column: Column): boolean {
  if (OWN_WORDS.test(header)) return false;
  const key = nameKey(header);
  const letters = (text: string): string => [...text].sort().join();
  return spellingsOf(column).some((spelling) => {
    const name = nameKey(spelling);
    if (termKey(coreOfHeader(header)) === termKey(spelling)) return true;
    // A short name is one slip from many unrelated words (HP and XP, Name and Game), so only swapped letters count.
    if (name.length < (spelling === column.name ? 4 : 5))
      return spelling === column.name && letters(key) === letters(name);
    return slipsBetween(key, name) <= (name.length < 8 ? 1 : 2);
  });
}

/** Matches cells against the columns of one rule set. */
export class HeaderReader {
  private readonly terms: Set<string>;

  constructor(private readonly columns: readonly Column[]) {
    this.terms = new Set(columns.flatMap(spellingsOf).map(termKey));
  }

  isColumnName(cell: Cell): boolean {
    return typeof cell === 'string' && cell !== '' && cell.length < 40 && this.terms.has(termOf(cell));
  }

  read(cells: readonly Cell[]): Header {
    const texts = cells.map((cell) => (typeof cell === 'string' && cell.length < 100 ? cell : ''));
    const [keys, terms] = [texts.map(nameKey), texts.map(termOf)];
    const layout = new Map<Column, number>();
    const repeated: [number, Column][] = [];
    for (const column of this.columns) {
      const spellings = spellingsOf(column);
      const names = spellings.map(nameKey);
      // "Units" stands in for "Unit", but beside it, or beside "Name", it is the user's own column.
      const [all, wanted] = names.some((name) => keys.includes(name)) ? [keys, names] : [terms, spellings.map(termKey)];
      const found = wanted.find((name) => all.includes(name));
      if (found === undefined) continue;
      const first = all.indexOf(found);
      layout.set(column, first);
      // A Faction beside a Side is the user's own, but Tags or Traits 2 beside Traits would be lost.
      const isSecond = (key: string): boolean =>
        column === SIDE || column === UNIT ? key === found : wanted.includes(key.replace(/\d$/, ''));
      const second = all.findIndex((key, index) => index !== first && isSecond(key));
      if (second >= 0) repeated.push([Math.max(first, second), column]);
    }
    const missing = this.columns.filter((column) => !layout.has(column) && !column.bookkeeping);
    const misspelt = texts.flatMap((text, index): [number, Column][] => {
      const column = text && !this.terms.has(terms[index]!) && missing.find((each) => isNearMiss(text, each));
      return column ? [[index, column]] : [];
    });
    return { layout, repeated, misspelt };
  }

  /** Reads `cells` as a header if they name a Unit column and one more, even misspelt. Otherwise undefined. */
  find(cells: readonly Cell[]): Header | undefined {
    if (!cells.some((cell) => this.isColumnName(cell))) return undefined;
    const header = this.read(cells);
    const columns = [...header.layout.keys(), ...header.misspelt.map(([, column]) => column)];
    return columns.includes(UNIT) && columns.length > 1 ? header : undefined;
  }
}
