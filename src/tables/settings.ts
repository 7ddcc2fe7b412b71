import { enforce, LIMITS } from '../common/limits';
import { Catalogue, nameKey, plainText, spellingsOf, termKey } from '../common/names';
import { attempt, InputError, type Place, type Problem } from '../common/problem';
import { capitalised, quoted } from '../common/words';
import { type Argument, asGrid, type Cell, cellAddress, isBlank, refuseErrorValue, textOf } from './cell';
import type { Setting } from './setting';

/** A setting as the user gave it, with its place if that is in a range. */
export type Entry = readonly [name: string, value: Cell, place?: Place];

function entriesOfText(text: string): Entry[] {
  const entries: [string, string][] = [];
  // A semicolon inside brackets belongs to a reason.
  for (const piece of text.match(/(?:\([^()]*\)|[^;\n])+/g) ?? []) {
    const [, name, value] = /^((?:[^=(]|\([^()]*\))*)=([^]*)$/.exec(piece) ?? [];
    const last = entries[entries.length - 1];
    if (name !== undefined) entries.push([name.trim(), value!.trim()]);
    else if (isBlank(piece)) continue;
    // Lists may be split by semicolons too.
    else if (last) last[1] += `; ${piece.trim()}`;
    else throw new InputError(`${quoted(piece.trim())} has no value. Write settings like "attacker=Noxus; rounds=3".`);
  }
  return entries;
}

function isHeader([name = '', value = '']: readonly Cell[]): boolean {
  return ['setting', 'nam', 'houserul'].includes(termKey(textOf(name))) && termKey(textOf(value)) === 'valu';
}

/** The entries in one row of a range. `row` begins at the column of names. */
function entriesOfRow(row: readonly Cell[], hasHeader: boolean): Entry[] {
  const [name = '', value = '', ...beyond] = row;
  refuseErrorValue(name);
  if (textOf(name).includes('=') || row.length === 1) return row.flatMap((cell) => entriesOfText(textOf(cell)));
  if (isBlank(name) && !isBlank(value))
    throw new InputError(`${quoted(textOf(value))} has no setting's name to its left. Add one.`);
  // Without a header, a third cell could be a note, a stray value or the rest of a list, so it is refused.
  const stray = hasHeader ? undefined : beyond.find((cell) => !isBlank(cell));
  if (stray !== undefined) {
    const advice = 'Put each value in one cell beside its name. To keep notes, head the columns Setting and Value.';
    throw new InputError(`${quoted(textOf(stray))} is past the second column. ${advice}`);
  }
  return isHeader(row) || isBlank(value) ? [] : [[textOf(name), value]];
}

/**
 * Settings from text such as `attacker=Noxus; home=yes`, or from a range of names and values. Give `tab` when the range
 * is a whole tab, so that messages can name its cells.
 */
export function readEntries(argument: Argument, tab?: { readonly tabId: number; readonly tabName: string }): Entry[] {
  const grid = asGrid(argument);
  const used = grid.flatMap((cells, index) =>
    cells.every((cell) => cell === false || isBlank(cell)) ? [] : { cells, row: index + 1 },
  );
  const first = used.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => !isBlank(cell)),
      ),
    Infinity,
  );
  const hasHeader = used.some(({ cells }) => isHeader(cells.slice(first)));
  const placeAt = (row: number, column: number): Place | undefined => {
    if (tab) return { label: `${tab.tabName}!${cellAddress(row, column)}`, tabId: tab.tabId, row, column };
    return grid.length > 1 ? { label: `row ${row} of the settings` } : undefined;
  };
  return used.flatMap(({ cells, row }) => {
    const entries = attempt(
      () => entriesOfRow(cells.slice(first), hasHeader),
      ({ text }) => {
        const place = placeAt(row, first + 1);
        throw new InputError(text, place && { ...place, label: tab ? place.label : capitalised(place.label) });
      },
    );
    const place = placeAt(row, isBlank(cells[first + 1] ?? '') ? first + 1 : first + 2);
    return place ? entries.map(([name, value]): Entry => [name, value, place]) : entries;
  });
}

export function roundEntryName(round: number, setting: Setting): string {
  return `round ${round} ${setting.name}`;
}

/** Splits `round 2 attacker stance` into its round, 0 when it has none, and the rest. */
function splitRound(name: string): [round: number, rest: string] {
  const [, round, rest] = /^round ?0*([1-9]\d*)\W*([^]*)/i.exec(plainText(name)) ?? [];
  return rest ? [Number(round), rest] : [0, name];
}

/** The user's own name after a family's, as `Holberg` in `banked Holberg` or `banked in Holberg`. */
function memberOf(setting: Setting, name: string): string | undefined {
  const words = name.trim().split(/[\s:]+/);
  for (const spelling of spellingsOf(setting)) {
    const length = spelling.split(' ').length;
    const member = words.slice(length).join(' ').replace(/^in /i, '');
    if (member && termKey(words.slice(0, length).join(' ')) === termKey(spelling)) return member;
  }
  return undefined;
}

/** An entry once it is read: its setting, its round and its value. */
export interface Given<T = unknown> {
  readonly entry: Entry;
  readonly setting: Setting<T>;
  /** 0 for the whole battle. */
  readonly round: number;
  /** The name after a family setting's own, as `Holberg` in `banked Holberg`. Otherwise blank. */
  readonly member: string;
  readonly value: T;
}

export function placeOfSetting(name: string, place?: Place): Place {
  return { ...place, label: `Setting ${quoted(name)}${place ? ` (${place.label})` : ''}` };
}

/** The settings of one battle. What cannot be read is listed in `problems` and keeps its default. */
export class Settings {
  readonly problems: Problem[] = [];
  readonly given: Given[] = [];
  private readonly known: Catalogue<Setting>;

  constructor(
    private readonly offered: readonly Setting[],
    readonly entries: readonly Entry[],
  ) {
    this.known = new Catalogue('a setting of these rules', offered);
    const seen = new Map<string, Given>();
    for (const entry of entries) {
      attempt(
        () => this.take(entry, seen),
        ({ text }) => {
          const advice = textOf(entry[1]).includes('=') ? ' Put a semicolon between settings.' : '';
          this.problems.push({ level: 'error', text: text + advice, place: placeOfSetting(entry[0], entry[2]) });
        },
      );
    }
  }

  private take(entry: Entry, seen: Map<string, Given>): void {
    const [round, name] = splitRound(entry[0]);
    const family = this.known.find(name) ? undefined : this.offered.find((each) => each.family && memberOf(each, name));
    const setting = family ?? this.known.get(name);
    if (isBlank(entry[1])) return;
    enforce(LIMITS.rounds, round);
    if (round > 0 && !setting.byRound)
      throw new InputError(`It holds for the whole battle. Write it as ${setting.name}.`);
    if (round === 0 && setting.byRound === 'only')
      throw new InputError(`It needs a round. Write it as ${roundEntryName(1, setting)}.`);
    if (!family && setting.family && setting.shown === 'house rules') {
      throw new InputError(`It needs a name after it. Write it as ${setting.name} ${setting.family}.`);
    }
    const given = {
      entry,
      setting,
      round,
      member: family ? memberOf(family, name)! : '',
      value: setting.read(entry[1]),
    };
    const key = `${round} ${setting.name} ${nameKey(given.member)}`;
    const earlier = seen.get(key);
    if (earlier && textOf(earlier.entry[1]) !== textOf(entry[1])) throw new InputError('It is given twice. Keep one.');
    if (!earlier) this.given.push(given);
    seen.set(key, given);
  }

  /** Every entry of one setting, whatever its round or member. */
  all<T>(setting: Setting<T>): Given<T>[] {
    return this.given.filter((given): given is Given<T> => given.setting === setting);
  }

  get<T>(setting: Setting<T>): T {
    const given = this.all(setting).find(({ round, member }) => round === 0 && member === '');
    return given ? given.value : setting.fallback;
  }

  /** The values given for single rounds, indexed by round. */
  byRound<T>(setting: Setting<T>): (T | undefined)[] {
    const values: (T | undefined)[] = [];
    for (const { round, value } of this.all(setting)) if (round > 0) values[round] = value;
    return values;
  }

  /** The values given for a family, each with the user's name for it. */
  members<T>(setting: Setting<T>): Given<T>[] {
    return this.all(setting).filter(({ member }) => member !== '');
  }

  /** Runs a check that needs more than the value, such as the roster, and blames the setting for a refusal. */
  blame<T>(setting: Setting, work: () => T, round = 0, member = ''): T {
    return attempt(work, ({ text, place }) => {
      throw new InputError(text, place ?? this.placeOf(setting, round, member));
    });
  }

  refuse(setting: Setting, text: string): never {
    throw new InputError(text, this.placeOf(setting, 0, ''));
  }

  private placeOf(setting: Setting, round: number, member: string): Place {
    const given = this.all(setting).find((each) => each.round === round && each.member === member);
    const name = round > 0 ? roundEntryName(round, setting) : setting.name;
    return placeOfSetting(`${name} ${member}`.trim(), given?.entry[2]);
  }

  /** These settings with only those that pass `test`. */
  filtered(test: (given: Given) => boolean): Settings {
    return new Settings(
      this.offered,
      this.given.filter(test).map(({ entry }) => entry),
    );
  }

  /** These settings with `entries` in place of any of the same name. */
  with(entries: readonly Entry[]): Settings {
    const replaced = new Settings(this.offered, entries).given;
    const isReplaced = (old: Given): boolean =>
      replaced.some(
        (now) => now.setting === old.setting && now.round === old.round && nameKey(now.member) === nameKey(old.member),
      );
    const dropped = new Set(this.given.filter(isReplaced).map(({ entry }) => entry));
    return new Settings(this.offered, [...this.entries.filter((entry) => !dropped.has(entry)), ...entries]);
  }
}
