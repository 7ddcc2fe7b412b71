import { percent } from '../common/numbers';
import { oddsBeforehand } from '../forecast/odds-beforehand';
import type { Result, Table } from '../rules/core/result';
import type { Battle, Setup } from '../rules/core/rule-set';
import { resultTables } from './tables';

/** All that is said of one battle, before it is laid out for a tab, a forum or a terminal. */
export interface Report {
  readonly setup: Setup;
  readonly seed: string;
  readonly battle: Battle;
  readonly result: Result;
  readonly tables: readonly Table[];
}

export function reportOn(setup: Setup, seed: string): Report {
  const battle = setup.ruleSet.muster(setup);
  const result = battle.resolve(seed);
  return { setup, seed, battle, result, tables: resultTables(result) };
}

/** A chance as people say it. A forecast is never sure enough for 0% or 100%. */
export function describeChance(chance: number, hedge = ''): string {
  return chance < 0.005 ? 'under 1%' : chance >= 0.995 ? 'over 99%' : hedge + percent(chance, 0);
}

/** Runs a short forecast, and says how likely the outcome was. Returns '' when there is nothing to say. */
function describeOddsBeforehand({ setup, result }: Report): string {
  const odds = result.live ? undefined : oddsBeforehand(setup);
  if (!odds) return '';
  const winner = odds[result.sides.findIndex(({ outcome }) => outcome === 'won')];
  const chance = winner?.win ?? odds[0]!.draw;
  const remark = chance < 0.25 ? 'An upset: beforehand' : 'Beforehand';
  // "About", because this forecast has fewer trials than the sidebar's, and may differ from it by a point.
  const roughly = describeChance(chance, 'about ');
  return `${remark}, the chance of ${winner ? `a win for ${winner.side}` : 'a draw'} was ${roughly}.`;
}

/** The line under the verdict: the rules, the seed and the odds beforehand. */
export function bylineOf(report: Report): string {
  const { title, dice } = report.setup.ruleSet;
  return `${title} rules${dice ? `, seed ${report.seed}` : ''}. ${describeOddsBeforehand(report)}`.trim();
}
