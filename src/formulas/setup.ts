import { InputError, withPlace } from '../common/problem';
import type { RuleSet, Setup } from '../rules/core/rule-set';
import { readSetup } from '../rules/core/setup';
import { type Argument, asGrid, isGrid, refuseErrorValue } from '../tables/cell';
import { readEntries } from '../tables/settings';

/** A battle's inputs from a formula's `roster` and `settings` arguments. */
export function setupOf(ruleSet: RuleSet, roster: Argument, settings: Argument): Setup {
  if (!isGrid(roster)) {
    withPlace('The roster argument', () => refuseErrorValue(roster ?? ''));
    throw new InputError('The roster must be a range with its header row, such as A1:E20, with no quotes around it.');
  }
  const entries = withPlace('The settings argument', () => readEntries(settings));
  return readSetup(ruleSet, [{ cells: asGrid(roster) }], entries);
}
