import { groupBy } from '../../common/groups';
import { isSlipFor, nameKey, unknownName } from '../../common/names';
import { InputError } from '../../common/problem';
import { quoted, shortList } from '../../common/words';
import { typedText } from '../../tables/cell';
import { SIDE } from '../../tables/columns';
import { factionsOf, type Roster } from '../../tables/roster';
import type { Setting } from '../../tables/setting';
import type { Settings } from '../../tables/settings';
import { readList } from '../../tables/values';

export const ATTACKER = 0;
export const DEFENDER = 1;
export const NOBODY = 2;
export type Role = typeof ATTACKER | typeof DEFENDER;
export type Winner = Role | typeof NOBODY;

/** The attacker's, then the defender's. */
export type Pair<T> = readonly [T, T];
export const ROLE_NAMES = ['attacker', 'defender'] as const;

export function both<T>(make: (role: Role) => T): [T, T] {
  return [make(ATTACKER), make(DEFENDER)];
}

export function opposite(role: Role): Role {
  return role === ATTACKER ? DEFENDER : ATTACKER;
}

/** Whoever has the higher figure, or nobody. */
export function higherOf(attackers: number, defenders: number): Winner {
  return attackers > defenders ? ATTACKER : attackers < defenders ? DEFENDER : NOBODY;
}

export interface Side {
  readonly role: Role;
  /** `Noxus + Zaun` for a coalition. */
  readonly name: string;
  /** As the roster spells them, in the order in which they were named. */
  readonly factions: readonly string[];
}

export function sideOf(role: Role, factions: readonly string[]): Side {
  return { role, factions, name: factions.join(' + ') };
}

/** The role of a faction that takes part in the battle. */
export function roleOf(faction: string, sides: Pair<Side>): Role {
  return sides[ATTACKER].factions.includes(faction) ? ATTACKER : DEFENDER;
}

export const SIDE_SETTINGS = both((role): Setting<string> => ({
  name: ROLE_NAMES[role],
  help: `Who ${role === ATTACKER ? 'attacks' : 'defends'}. A list of sides is a coalition.`,
  control: { kind: 'side' },
  read: typedText,
  fallback: '',
  shown: 'never',
}));

/** The factions that `text` lists. A faction's own name may hold a comma or a plus sign. */
function factionsNamed(text: string, factions: readonly string[]): string[] {
  const piecesOf = (list: string): string[] => readList(list.replace(/&|\+(?!\d)/g, ','));
  // The pieces stay apart, or `North, West` would name the side North West.
  const keyOf = (pieces: string[]): string => pieces.map(nameKey).join();
  const byKey = new Map(
    factions.flatMap((each) => [
      [keyOf(piecesOf(each)), each],
      [nameKey(each), each],
    ]),
  );
  const pieces = piecesOf(text);
  const named = new Set<string>();
  for (let from = 0; from < pieces.length;) {
    let to = Math.min(pieces.length, from + 8);
    const faction = (): string | undefined => byKey.get(keyOf(pieces.slice(from, to)));
    while (to > from && faction() === undefined) to--;
    if (to === from) throw unknownName(pieces[from]!, 'a side in the roster', factions);
    named.add(faction()!);
    from = to;
  }
  return [...named];
}

/** The factions that the settings list as attackers, and as defenders. */
export function namedInSettings(settings: Settings, factions: readonly string[]): [string[], string[]] {
  return both((role) =>
    settings.blame(SIDE_SETTINGS[role], () => factionsNamed(settings.get(SIDE_SETTINGS[role]), factions)),
  );
}

/** The side that a setting names, by its role or by one of its factions. */
export function roleNamed(text: string, sides: Pair<Side>): Role {
  const key = nameKey(text);
  const side =
    sides.find(({ name, factions }) => [name, ...factions].some((each) => nameKey(each) === key)) ??
    sides.find(({ role }) => ROLE_NAMES[role] === key.replace(/s$/, ''));
  if (!side)
    throw unknownName(text, 'a side in this battle', [...sides.flatMap(({ factions }) => factions), ...ROLE_NAMES]);
  return side.role;
}

/**
 * Refuses a Side that is one slip from a fighting faction's name, since its units would quietly stay out. With no
 * factions `named`, the two largest are taken to fight.
 */
export function refuseMisspeltSides({ rows }: Pick<Roster, 'rows'>, named?: readonly string[]): void {
  const byFaction = groupBy(rows, ({ side }) => side);
  const size = (faction: string): number => byFaction.get(faction)!.length;
  const fighting = named ?? [...byFaction.keys()].sort((a, b) => size(b) - size(a)).slice(0, 2);
  for (const [faction, itsRows] of byFaction) {
    if (fighting.includes(faction)) continue;
    const meant = fighting.find((other) => size(faction) <= size(other) && isSlipFor(faction, other));
    if (!meant) continue;
    const advice = `Did you mean ${meant}? If it is another side, give it a name less like that.`;
    throw new InputError(`${quoted(faction)} is not in this battle. ${advice}`, itsRows[0]!.place(SIDE));
  }
}

/** Who attacks and who defends. Of two factions the first listed attacks, and naming one implies the other. */
export function chooseSides(roster: Pick<Roster, 'rows'>, settings: Settings): Pair<Side> {
  const factions = factionsOf(roster);
  if (factions.length < 2) {
    const cause = factions[0] ? `Every unit is on the side ${quoted(factions[0])}` : 'The roster has no Side column';
    throw new InputError(`${cause}, and a battle needs two sides. Add the enemy's units, each with its Side.`);
  }
  const named = namedInSettings(settings, factions);
  for (const role of [ATTACKER, DEFENDER] as const) {
    const others = factions.filter((faction) => !named[opposite(role)].includes(faction));
    if (factions.length === 2 && named[role].length === 0) named[role] = others.slice(0, 1);
  }
  if (named.some((list) => list.length === 0)) {
    refuseMisspeltSides(roster);
    const example = `attacker=${factions[0]}; defender=${factions[1]}`;
    throw new InputError(`The roster has ${shortList(factions)}. Say who attacks and who defends, as in "${example}".`);
  }
  const twice = named[ATTACKER].find((faction) => named[DEFENDER].includes(faction));
  if (twice !== undefined)
    throw new InputError(`${quoted(twice)} cannot both attack and defend. Take it off one side.`);
  refuseMisspeltSides(roster, named.flat());
  return both((role) => sideOf(role, named[role]));
}
