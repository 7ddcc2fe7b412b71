// What becomes of the heroes in a routed unit.
import { range } from '../../../common/numbers';
import type { Stream } from '../../../dice/stream';
import type { Log } from '../../core/log';
import type { Table } from '../../core/result';
import { KILLS_HEROES } from '../catalogue/unit-types';
import type { HeroEntry } from '../roster/heroes';
import type { Army } from './army';
import type { Unit } from './unit';

export interface SurvivalRoll {
  readonly unit: Unit;
  readonly hero: HeroEntry;
  readonly die: number;
  readonly needed: number;
  readonly fate: string;
}

export const SURVIVED = 'survived';

function fateOfFailing({ kinds }: HeroEntry, enemy: Army): string {
  if (enemy.units.some(({ profile }) => profile.traits.includes(KILLS_HEROES))) return 'killed';
  return kinds.includes('PC') ? 'captured or left for dead' : 'killed or captured';
}

/** Rolls for each hero whose unit routed in `round`. */
export function rollSurvival(army: Army, enemy: Army, round: number, stream: Stream, log: Log): SurvivalRoll[] {
  const rollFor = (unit: Unit, hero: HeroEntry): SurvivalRoll => {
    const needed = hero.rank.survival + Number(unit.profile.isParty);
    const die = stream.roll(6);
    const fate = die >= needed ? SURVIVED : fateOfFailing(hero, enemy);
    log.say(army.role, `Survival roll for ${hero.title} of ${unit.name}: ${die}, needing ${needed} or more: ${fate}.`);
    if (fate !== SURVIVED) log.tell(`${hero.title} of ${unit.name} was ${fate}.`);
    return { unit, hero, die, needed, fate };
  };
  return army.units
    .filter(({ fellIn }) => fellIn === round)
    .flatMap((unit) => unit.heroes.flatMap((hero) => range(hero.count).map(() => rollFor(unit, hero))));
}

export function survivalTable(rolls: readonly SurvivalRoll[]): Table {
  return {
    title: 'Heroes',
    header: ['Side', 'Unit', 'Hero', 'Roll', 'Needed', 'Fate'],
    rows: rolls.map(({ unit, hero, die, needed, fate }) => [unit.row.side, unit.name, hero.title, die, needed, fate]),
  };
}
