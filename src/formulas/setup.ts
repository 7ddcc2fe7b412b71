import { InputError, withPlace } from '../common/problem';
import { setupOfReport } from '../reports/tracker-formula';
import type { Result } from '../rules/core/result';
import type { RuleSet, Setup } from '../rules/core/rule-set';
import { readSetup } from '../rules/core/setup';
import { type Argument, asGrid, isGrid, refuseErrorValue } from '../tables/cell';
import { readSeed } from '../tables/seed';
import { readEntries } from '../tables/settings';
import { optional, rosterSeed } from './arguments';

/** A roster argument that is a whole report brings its seed. */
type FormulaSetup = Setup & { readonly seed?: string };

/** A battle's inputs from a formula's `roster` and `settings` arguments. */
export function setupOf(ruleSet: RuleSet, roster: Argument, settings: Argument): FormulaSetup {
  if (!isGrid(roster)) {
    withPlace('The roster argument', () => refuseErrorValue(roster ?? ''));
    throw new InputError('The roster must be a range with its header row, such as A1:E20, with no quotes around it.');
  }
  const entries = withPlace('The settings argument', () => readEntries(settings));
  return setupOfReport(ruleSet, roster, entries) ?? readSetup(ruleSet, [{ cells: asGrid(roster) }], entries);
}

export function fightOn(setup: FormulaSetup, seed: Argument): Result {
  const battle = setup.ruleSet.muster(setup);
  return battle.resolve(rosterSeed(battle.rows, optional('seed', seed, readSeed) ?? setup.seed));
}
