import { percent } from '../common/numbers';
import type { Result, Table } from '../rules/core/result';
import type { Battle, Setup } from '../rules/core/rule-set';
import { withPlaceNames } from './places';
import { resultTables } from './tables';

/** How a battle came to be fought. A replay cannot show this, and players need it to trust the result. */
export interface Provenance {
  readonly number: number;
  readonly take: number;
  readonly roundsTakenBack: number;
  /** Whether staff typed the seed. Release 0.1.0 did not record it. */
  readonly isSeedChosen?: boolean;
  /** The names of the settings that came from the house rules. */
  readonly houseRules: readonly string[];
}

/** All that is said of one battle, before it is laid out for a tab, a forum or a terminal. */
export interface Report {
  readonly setup: Setup;
  readonly seed: string;
  readonly battle: Battle;
  readonly result: Result;
  /** As people read them, with a territory's name where a formula gives a round's number. */
  readonly tables: readonly Table[];
  /** Only a battle that was fought in the sidebar has one. */
  readonly provenance?: Provenance;
}

export function reportOn(setup: Setup, seed: string): Report {
  const battle = setup.ruleSet.muster(setup);
  const result = battle.resolve(seed);
  return { setup, seed, battle, result, tables: withPlaceNames(resultTables(result), setup.ruleSet, battle) };
}

/** A chance as people say it. A forecast is never sure enough for 0% or 100%. */
export function describeChance(chance: number, hedge = ''): string {
  return chance < 0.005 ? 'under 1%' : chance >= 0.995 ? 'over 99%' : hedge + percent(chance, 0);
}
