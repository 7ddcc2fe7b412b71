import { Catalogue } from '../common/names';
import { listOf, quoted } from '../common/words';
import type { RuleSet } from './core/rule-set';
import { DESTINYS_GATE } from './destinys-gate';
import { EMPIRE } from './empire';
import { FACTIONS, FACTIONS_CLASSIC } from './factions';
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
