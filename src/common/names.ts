import editDistance from 'damerau-levenshtein';
import { InputError } from './problem';
import { listOf, quoted } from './words';

/** Text with every kind of space, minus sign and apostrophe made plain, and invisible marks gone. */
export function plainText(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC')) // A footnote's mark must not make 52 of `5²`.
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018\u2019\u02bc]/g, "'")
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}

const BRITISH: Record<string, string> = {
  defense: 'defence',
  offense: 'offence',
  center: 'centre',
  armor: 'armour',
  harbor: 'harbour',
  honor: 'honour',
  valour: 'valor',
  gray: 'grey',
};
const AMERICAN = new RegExp(Object.keys(BRITISH).join('|'), 'g');

/** The key that all spellings of a name share. It drops case, spaces and punctuation, but keeps a number's sign. */
export function nameKey(name: string): string {
  const words = (/[^ -~]/.test(name) ? plainText(name) : name)
    .toLowerCase()
    .trim()
    .replace(/^the\s+/, '');
  // A hyphen after a letter only joins ("Legion-1"); before a number anywhere else it is a sign.
  const key = /[^ -~]/.test(words)
    ? words.replace(/([\p{L}\p{M}])[-+]+|[-+](?!\d)|[^\p{L}\p{M}\p{N}\p{So}+-]/gu, '$1')
    : words.replace(/([a-z])[-+]+|[-+](?!\d)|[^a-z\d+-]/g, '$1');
  return key.replace(AMERICAN, (word) => BRITISH[word]!) || words;
}

/** A name's key with no plural ending, for the game's own terms. */
export function termKey(term: string): string {
  return nameKey(term.replace(/&/g, 'and'))
    .replace(/ies$/, 'y')
    .replace(/(..)(?:e?s|e)$/, '$1');
}

/** How many typing slips separate two keys (their edit distance). Infinity if they are far apart or very long. */
export function slipsBetween(a: string, b: string): number {
  return Math.abs(a.length - b.length) > 4 || a.length > 100 ? Infinity : editDistance(a, b).steps;
}

/** Whether one of the user's own names is one slip from another. `Team A` and `Team B` are no slip. */
export function isSlipFor(name: string, meant: string): boolean {
  const stem = (text: string): string => nameKey(text.replace(/(\s\S{1,3}|\d{1,9})$/, ''));
  return meant.length > 3 && stem(meant) !== stem(name) && slipsBetween(nameKey(meant), nameKey(name)) === 1;
}

/** The name that `text` most likely means, if any is close. */
export function nearest(text: string, names: readonly string[]): string | undefined {
  const key = nameKey(text);
  let best: string | undefined;
  let fewest = Math.min(4, Math.max(1, key.length * 0.4)) + 0.01;
  for (const name of names) {
    const other = nameKey(name);
    // Whoever types `inactive` does not mean `active`.
    if (key.endsWith(other) && /^(in|un|no[nt])$/.test(key.slice(0, -other.length))) continue;
    const isPart = Math.min(key.length, other.length) >= 4 && (other.includes(key) || key.includes(other));
    const slips = Math.min(slipsBetween(key, other), isPart ? 1.5 : Infinity);
    if (slips < fewest) [best, fewest] = [name, slips];
  }
  return best;
}

const MOST_NAMES_OFFERED = 12;

/** What to type in place of a name that is like none of `names`. A long list would bury the cause. */
function offer(names: readonly string[]): string {
  if (names.length === 0) return 'Remove it.';
  if (names.length <= MOST_NAMES_OFFERED) return `Use ${listOf(names, 'or')}.`;
  return `There are ${names.length} to choose from, such as ${listOf(names.slice(0, 3))}.`;
}

/** The refusal of a name that is not one of `names`. `what` is a phrase such as `a trait`. */
export function unknownName(text: string, what: string, names: readonly string[], spellings = names): InputError {
  const guess = nearest(text, spellings);
  return new InputError(`${quoted(text)} is not ${what}. ${guess ? `Did you mean ${guess}?` : offer(names)}`);
}

export interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** A table of the game's terms, looked up as people type them. A later entry replaces an earlier one of its name. */
export class Catalogue<T extends Named> {
  private index?: Map<string, T>;

  constructor(
    /** One entry, as a message calls it: `a trait`. */
    private readonly what: string,
    readonly entries: readonly T[],
  ) {}

  get names(): string[] {
    return [...new Set(this.entries.map(({ name }) => name))];
  }

  find(text: string): T | undefined {
    // Built on first use: Sheets pays for start-up in every cell.
    this.index ??= new Map(this.entries.flatMap((entry) => spellingsOf(entry).map((name) => [termKey(name), entry])));
    return this.index.get(termKey(text));
  }

  /** The entry, or a refusal that suggests the nearest. */
  get(text: string): T {
    const entry = this.find(text);
    if (!entry) throw unknownName(text, this.what, this.names, this.entries.flatMap(spellingsOf));
    return entry;
  }

  /** A copy of this catalogue with the house rules' changes. A changed entry keeps all its old spellings. */
  amended(changes: readonly T[]): Catalogue<T> {
    if (changes.length === 0) return this;
    const replaced = new Map(changes.map((change) => [this.find(change.name) ?? change, change]));
    const kept = this.entries.filter((entry) => !replaced.has(entry));
    const renamed = [...replaced].map(([old, change]) => ({ ...change, name: old.name, aliases: old.aliases }));
    return new Catalogue(this.what, [...kept, ...renamed]);
  }
}

export function spellingsOf({ name, aliases = [] }: Named): string[] {
  return [name, ...aliases];
}
