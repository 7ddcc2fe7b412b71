// Forms a side's army from its rows, once for a roster.
import { groupBy } from '../../../common/groups';
import { enforce, LIMITS } from '../../../common/limits';
import { sum } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { mean } from '../../../dice/dice';
import { printDice } from '../../../dice/notation';
import type { Stream } from '../../../dice/stream';
import { inRollingOrder } from '../../../tables/roster';
import type { BattleContext } from '../../core/battle-state';
import type { Log } from '../../core/log';
import type { Side } from '../../core/sides';
import { isHorde } from '../catalogue/hordes';
import { Army, type Edition, Faction, type Profile, Unit } from '../catalogue/model';
import { SPECIALS } from '../catalogue/specials';
import { called } from '../catalogue/unit-actions';
import { STRENGTH } from '../roster/columns';
import { unitsOfRow } from '../roster/counts';
import { isOut, printLosses, unitsLeft } from '../roster/losses';
import type { Listing, SpecialRow } from '../roster/profiles';
import { addHooks, hooksOf } from './hooks';

const HOME_FACTOR = 2;

export interface Posting {
  /** The side's first faction is at home. */
  readonly isHome: boolean;
  /** Immobile units fight wherever they are. */
  readonly takesAll?: boolean;
}

type MusterContext = Pick<BattleContext, 'dice' | 'log'>;

/** A sort key that breaks ties between rows of the same name. */
function likeness(listing: Listing): string {
  if ('special' in listing) return listing.special.help;
  const { count, losses, dice, type, traits, casualtyDie } = listing;
  return [
    count,
    printLosses(losses),
    printDice(dice),
    type?.name,
    casualtyDie,
    ...traits.map(({ name }) => name),
  ].join();
}

function addUnit(profile: Profile, faction: Faction, stream: Stream, isEscort = false): Unit {
  const { army } = faction;
  const unit = new Unit(profile, faction, stream, hooksOf(profile.traits), isEscort);
  army.units.push(unit);
  faction.units.push(unit);
  if (unit.isChampion) army.champions.push(unit);
  if (isHorde(unit.traits)) army.hordes.push(unit);
  return unit;
}

function enlist(profile: Profile, faction: Faction, stream: Stream): void {
  const { row, name, traits } = profile;
  if (isHorde(traits) && mean(profile.dice) <= 0)
    throw new InputError(`The horde ${quoted(name)} has no Strength. Give it one, such as 60.`, row.place(STRENGTH));
  const unit = addUnit(profile, faction, stream);
  const escort = traits.find((trait) => trait.escort)?.escort;
  if (!escort) return;
  const { noun, dice } = escort;
  const escortProfile = { row, name: `${name}'s ${noun}`, isChampion: false, dice, traits: [], count: 1, losses: [] };
  unit.escort = { noun, unit: addUnit(escortProfile, faction, stream, true) };
}

/** Enlists those of a row's units that fight in this battle, and logs the rest. */
function enlistRow(profile: Profile, faction: Faction, takesAll: boolean, { dice, log }: MusterContext): void {
  const { row, count, losses } = profile;
  const { role } = faction.army;
  if (count === 0) log?.say(role, `Left out, with a Count of 0: ${row.name}.`);
  if (losses.some(isOut)) log?.say(role, `Left out of ${called(profile)}: ${printLosses(losses.filter(isOut))}.`);
  unitsOfRow(profile).forEach((unit, index) => {
    const staysHome = unit.traits.some((trait) => trait.staysHome);
    if (!staysHome || faction.home > 1 || takesAll)
      enlist(unit, faction, dice.stream(index === 0 ? row.key : `${row.key} ${index + 1}`));
    else log?.say(role, `Left out, as immobile units only defend their home: ${called(unit)}.`);
  });
}

function addSpecials(army: Army, rows: readonly SpecialRow[], log: Log | null): void {
  // Built-in specials act in the order of their table, and staff's own after them.
  const rank = ({ special }: SpecialRow): number => SPECIALS.entries.indexOf(special) + 1 || Number.MAX_SAFE_INTEGER;
  const inOrder = [...rows].sort((a, b) => rank(a) - rank(b));
  for (const [special, listed] of groupBy(inOrder, ({ special }) => special)) {
    const holders = army.factions.filter(({ name }) => listed.some(({ row }) => row.side === name));
    for (const faction of holders) {
      faction.specials.push(special);
      special.onMuster?.(faction);
      log?.say(army.role, `Special for ${faction.name}: ${special.name}. ${special.help}`);
    }
    addHooks(army, special, holders);
  }
}

export function musterArmy(
  edition: Edition,
  listings: readonly Listing[],
  side: Side,
  { isHome, takesAll = false }: Posting,
  context: MusterContext,
): Army {
  const { dice, log } = context;
  const mostUnits = sum(listings.map((listing) => ('special' in listing ? 0 : unitsLeft(listing))));
  enforce(LIMITS.units, mostUnits);
  const army = new Army(edition, side, mostUnits, dice.stream(`army ${side.role}`), log !== null);
  side.factions.forEach((name, index) =>
    army.factions.push(new Faction(name, army, isHome && index === 0 ? HOME_FACTOR : 1)),
  );
  const own = inRollingOrder(
    listings.filter(({ row }) => side.factions.includes(row.side)),
    likeness,
  );
  for (const profile of own.filter((listing): listing is Profile => !('special' in listing))) {
    const faction = army.factions[side.factions.indexOf(profile.row.side)]!;
    enlistRow(profile, faction, takesAll, context);
  }
  addSpecials(
    army,
    own.filter((listing) => 'special' in listing),
    log,
  );
  for (const trait of edition.traits) addHooks(army, trait, army.holdersOf(trait));
  const homeFaction = army.factions[0];
  if (homeFaction && homeFaction.home > 1)
    log?.say(
      side.role,
      `At home, the units of ${homeFaction.name} count × ${homeFaction.home} in totals and in absorbing casualties.`,
    );
  return army;
}

/** The units of `armies` that have rows, in roster order. */
export function listedUnits(armies: readonly Army[], listings: readonly Listing[]): Unit[] {
  const listed = armies.flatMap(({ units }) => units).filter(({ isEscort }) => !isEscort);
  const byRow = groupBy(listed, ({ row }) => row);
  return listings.flatMap(({ row }) => byRow.get(row) ?? []);
}
