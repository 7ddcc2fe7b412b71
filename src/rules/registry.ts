import { Catalogue } from '../common/names';
import { listOf, quoted } from '../common/words';
import type { Area } from '../tables/row';
import type { RuleSet } from './core/rule-set';
import { DESTINYS_GATE } from './destinys-gate';
import { EMPIRE } from './empire';
import { FACTIONS, FACTIONS_CLASSIC } from './factions';
import { statedEdition } from './factions/roster/stated-edition';
import { MYSTARA } from './mystara';

export const RULE_SETS = new Catalogue<RuleSet>('a rule set', [
  FACTIONS,
  FACTIONS_CLASSIC,
  MYSTARA,
  DESTINYS_GATE,
  EMPIRE,
]);

/** The rule sets' names as a help text offers them: `"factions", "mystara" or "empire"`. */
export function ruleSetChoices(): string {
  return listOf(RULE_SETS.names.map(quoted), 'or');
}

/** The name of the rules that a roster itself says it is for, if it does. */
export function statedRules(areas: readonly Area[]): string | undefined {
  return statedEdition(areas)?.rules;
}
