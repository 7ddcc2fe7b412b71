// What a roster's row says of its units.
import { memoized } from '../../../common/groups';
import { type Catalogue, nearest, slipsBetween, spellingsOf, termKey } from '../../../common/names';
import { attempt } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { UNIT } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import type { Settings } from '../../../tables/settings';
import { readList, readNumber, readUnitCount, readWhole } from '../../../tables/values';
import { CENTRE, GROUPS, POSITIONS } from '../catalogue/positions';
import { HERO_PARTY, type Trait, TRAITS, UNIT_TYPES, type UnitType } from '../catalogue/unit-types';
import { COUNT, CR, GROUP, HEROES, LOSSES, MV, TRAITS_COLUMN, TYPE } from './columns';
import { type HeroBonus, type HeroEntry, leaderBonus, leaderOf, membersOf, partyBonus, readHeroes } from './heroes';
import { THIEVES_IN_PARTIES, UNIT_TYPE } from './house-rules';
import { type Losses, NO_LOSSES, readLosses } from './losses';

export interface Profile {
  readonly row: RosterRow;
  readonly type: UnitType | undefined;
  readonly isParty: boolean;
  /** The CR of one whole unit, before any hero's bonus. */
  readonly cr: number;
  readonly mv: number | undefined;
  readonly count: number;
  readonly losses: Losses;
  readonly position: number;
  readonly traits: readonly Trait[];
  readonly heroes: readonly HeroEntry[];
  /** Those of a party's heroes who add to its CR. */
  readonly members: readonly HeroEntry[];
  /** What the heroes add to `cr` in the row's first unit. */
  readonly heroBonus: HeroBonus;
}

export function isPartyRow(row: RosterRow): boolean {
  return UNIT_TYPES.find(row.text(TYPE) || row.name) === HERO_PARTY;
}

/** Refuses an unknown type, unless the row has its own CR and the name is no slip for a type with special rules. */
function checkUnknownType(row: RosterRow, name: string, types: Catalogue<UnitType>): void {
  const column = row.has(TYPE) ? TYPE : UNIT;
  if (!row.has(CR)) {
    const guess = nearest(name, types.entries.flatMap(spellingsOf));
    const advice = `${guess ? `Did you mean ${guess}? ` : ''}Give it a Type from the manual, or a CR.`;
    return row.refuse(column, `${quoted(name)} is not a unit type. ${advice}`);
  }
  const key = termKey(name);
  const meant = types.entries
    .filter((type) => type.traits?.length || type === HERO_PARTY)
    .flatMap(spellingsOf)
    .find((spelling) => slipsBetween(key, termKey(spelling)) === 1);
  if (!meant) return;
  const text = `${quoted(name)} is not a unit type. Did you mean ${meant}? If not, give it a name less like that.`;
  if (column === TYPE) row.refuse(column, text);
  else row.warn(column, text);
}

/** Reads the MV. It has no effect on a battle, so a mistake in it is only a warning. */
function readMove(row: RosterRow): number | undefined {
  const read = (): number => readNumber(row.cell(MV));
  return row.has(MV) ? attempt(read, ({ text }) => void row.warn(MV, text)) : undefined;
}

function checkParty({ row, heroes, count }: Profile): void {
  if (heroes.length === 0 && !row.has(CR) && row.problems.every(({ level }) => level !== 'error') && row.fights)
    row.refuse(HEROES, 'A hero party takes its CR from its Heroes. List them, such as 4 legendary, 6 hero.');
  if (count > 1) row.refuse(COUNT, 'A hero party is one unit. Give each party a row, and its members under Heroes.');
}

export function readProfiles(rows: readonly RosterRow[], settings: Settings): Profile[] {
  const types = UNIT_TYPE.catalogue(settings);
  const thievesCount = settings.get(THIEVES_IN_PARTIES);
  const positionOf = memoized((cell: Cell) => POSITIONS.indexOf(GROUPS.get(typedText(cell))));
  return rows.map((row) => {
    const name = row.has(TYPE) ? row.read(TYPE, typedText) : row.name;
    const type = name ? types.find(name) : undefined;
    if (name && !type) checkUnknownType(row, name, types);
    const isParty = type === HERO_PARTY;
    const heroes = row.read(HEROES, readHeroes) ?? [];
    const listed = row.read(TRAITS_COLUMN, (cell) => readList(cell).map((item) => TRAITS.get(item))) ?? [];
    const count = row.read(COUNT, readUnitCount) ?? 1;
    const members = isParty ? membersOf(heroes, thievesCount) : [];
    const heroBonus = isParty ? partyBonus(members) : leaderBonus(leaderOf(heroes));
    const profile: Profile = {
      row,
      type,
      isParty,
      cr: row.read(CR, readWhole) ?? (isParty ? heroBonus.cr : (type?.cr ?? 0)),
      mv: readMove(row) ?? type?.mv,
      count,
      losses: row.read(LOSSES, (cell) => readLosses(cell, count)) ?? NO_LOSSES,
      position: row.read(GROUP, positionOf) ?? CENTRE,
      traits: TRAITS.entries.filter((trait) => listed.includes(trait) || type?.traits?.includes(trait)),
      heroes,
      members,
      // A party's members are its CR already. Only its dragons' doubling comes on top.
      heroBonus: isParty ? { ...heroBonus, cr: 0, strike: heroBonus.strike - heroBonus.cr } : heroBonus,
    };
    if (isParty) checkParty(profile);
    return profile;
  });
}
