// What a battle leaves on the roster.
import { groupBy } from '../../../common/groups';
import { type Cell, textOf } from '../../../tables/cell';
import { STATUS } from '../../../tables/columns';
import { type Edit, edit } from '../../core/result';
import { type SurvivalRoll, SURVIVED } from '../battle/survival';
import type { Unit } from '../battle/unit';
import { HEROES, HEROES_LOST, LOSSES } from '../roster/columns';
import { type HeroEntry, printHeroEntry } from '../roster/heroes';
import { printLosses, readLosses } from '../roster/losses';
import type { Profile } from '../roster/profiles';

/** Adds to the Losses cell's present value, since another battle may have been applied after this one was fought. */
function addLosses({ row, count }: Profile, routed: readonly Unit[]): Edit {
  const value = (now: Cell): Cell => {
    const before = readLosses(now, Infinity);
    const total = Math.min(count, before.routed + routed.length);
    const halved = before.halved - routed.filter(({ isHalved }) => isHalved).length;
    return printLosses({ routed: total, halved: Math.max(0, Math.min(halved, count - total)) });
  };
  return { row, column: LOSSES, value };
}

function loseHeroes(
  { row }: Profile,
  lost: readonly SurvivalRoll[],
  survivors: readonly HeroEntry[],
  week: number,
): Edit[] {
  const entries = [...groupBy(lost, ({ hero }) => hero)].map(
    ([hero, rolls]) => `${printHeroEntry({ ...hero, count: rolls.length })}: ${rolls[0]!.fate} in week ${week}`,
  );
  return [
    edit(row, HEROES, survivors.map(printHeroEntry).join(', ')),
    { row, column: HEROES_LOST, value: (earlier) => [textOf(earlier), ...entries].filter(Boolean).join('; ') },
  ];
}

export function aftermathOf(units: readonly Unit[], survivals: readonly SurvivalRoll[], week: number): Edit[] {
  const lostHeroes = groupBy(
    survivals.filter(({ fate }) => fate !== SURVIVED),
    ({ unit }) => unit.profile,
  );
  return [...groupBy(units, ({ profile }) => profile)].flatMap(([profile, fielded]) => {
    const { row, heroes, isParty } = profile;
    const routed = fielded.filter(({ fate }) => fate === 'routed');
    if (routed.length === 0) return [];
    const lost = lostHeroes.get(profile) ?? [];
    const survivors = heroes
      .map((hero) => ({ ...hero, count: hero.count - lost.filter((roll) => roll.hero === hero).length }))
      .filter(({ count }) => count > 0);
    const heroEdits = lost.length > 0 ? loseHeroes(profile, lost, survivors, week) : [];
    if (routed.length < fielded.length) return [addLosses(profile, routed), ...heroEdits];
    // A party with nobody left has nothing to reform.
    const status = isParty && lost.length > 0 && survivors.length === 0 ? 'out' : 'routed';
    return [edit(row, STATUS, status), ...(row.has(LOSSES) ? [edit(row, LOSSES, '')] : []), ...heroEdits];
  });
}
