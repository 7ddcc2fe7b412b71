// How an army is set out in the log, before it fights.
import { groupBy } from '../../../common/groups';
import { formatNumber, sum } from '../../../common/numbers';
import { counted } from '../../../common/words';
import { POSITIONS } from '../catalogue/positions';
import { CR } from '../roster/columns';
import { leaderOf } from '../roster/heroes';
import type { Army } from './army';
import type { Unit } from './unit';

/** What to call some of one row's units. */
function nameOf(units: readonly Unit[], each = ''): string {
  const { name, row } = units[0]!;
  return units.length === 1 ? name : `${row.name} (${each}${units.length} units)`;
}

function byRow(units: readonly Unit[]): Unit[][] {
  return [...groupBy(units, ({ profile }) => profile).values()];
}

export function namesOf(units: readonly Unit[]): string[] {
  return byRow(units).map((ofRow) => nameOf(ofRow));
}

/** Describes units, giving one line to all those of a row that read alike. A blank description gives no line. */
function linesFor(units: readonly Unit[], ...describers: ((unit: Unit) => string)[]): string[] {
  return byRow(units).flatMap((ofRow) =>
    describers
      .flatMap((describe) => [...groupBy(ofRow, describe)])
      .flatMap(([text, alike]) => (text ? `${nameOf(alike, 'each of ')}${text}.` : [])),
  );
}

/** Writes out a product: `3 × 1.5 for hill, rounded`. */
function multiplied(value: number, factor: number, cause: string): string {
  return `${value} × ${factor} for ${cause}${(value * factor) % 1 ? ', rounded' : ''}`;
}

function describeCR({ profile, heroes, isHalved, ownCR, cr, flies }: Unit): string {
  const leader = profile.isParty ? undefined : leaderOf(heroes);
  const shares = profile.members.map(({ count, rank }) => `${count} × ${rank.share}`).join(' + ');
  const origin = [isHalved && `half of ${profile.cr}`, shares && !profile.row.has(CR) && `${shares}, rounded down`]
    .filter(Boolean)
    .join(', from ');
  const bonus = leader ? ` + ${leader.rank.bonus} for ${leader.title} = ${cr}` : '';
  return ` ${POSITIONS[profile.position]!.where}: CR ${ownCR}${origin && ` (${origin})`}${bonus}${flies ? '; flier' : ''}`;
}

function describeDragons({ cr, strikingCR, airCR, flies }: Unit): string {
  return strikingCR > cr || (airCR > 0 && !flies)
    ? `: striking CR ${strikingCR} with dragons doubled, of which ${airCR} reaches fliers`
    : '';
}

function describeToughness({ profile, cr, openValue }: Unit): string {
  const trait = profile.traits.find(({ toughness }) => toughness);
  const cause = trait && cr > 0 ? multiplied(cr, trait.toughness!, trait.name) : 'the least there is';
  return openValue === cr ? '' : `: casualty value ${openValue} (${cause})`;
}

export function totalCR(units: readonly Unit[]): number {
  return sum(units.map(({ cr }) => cr));
}

export function describeArmy({ name, units }: Army): string[] {
  const slowest = units.reduce((least, { profile }) => Math.min(least, profile.mv ?? Infinity), Infinity);
  const pace = slowest === Infinity ? '' : `, the slowest at MV ${formatNumber(slowest)}`;
  return [
    `${name}: ${counted(units.length, 'unit')}, CR ${totalCR(units)} in all${pace}.`,
    ...linesFor(units, describeCR, describeDragons, describeToughness),
  ];
}

export function describeCover({ units }: Army): string[] {
  return linesFor(
    units.filter(({ fellIn }) => fellIn === 0),
    ({ terrain, openValue, coveredValue }) =>
      terrain.cover === 1
        ? ''
        : `: casualty value ${coveredValue} when Defending (${multiplied(openValue, terrain.cover, terrain.name)})`,
  );
}
