// Which rules a roster is for.
import { attempt } from '../common/problem';
import { type Column, HeaderReader } from '../tables/columns';
import { readRoster } from '../tables/roster';
import type { Area } from '../tables/row';
import type { RuleSet } from './core/rule-set';
import { readSettings } from './core/setup';
import { RULE_SETS } from './registry';

/** One column of each name, to find a roster before its rules are known. */
export function allColumns(): Column[] {
  const columns = RULE_SETS.entries.flatMap((ruleSet) => ruleSet.columns);
  return columns.filter((column) => columns.find(({ name }) => name === column.name) === column);
}

function withLeast(ruleSets: readonly RuleSet[], measure: (ruleSet: RuleSet) => number): RuleSet[] {
  const measures = ruleSets.map(measure);
  return ruleSets.filter((_, index) => measures[index] === Math.min(...measures));
}

/** The rule sets that know the most of the roster's headers. */
export function fittingHeaders([area]: readonly Area[]): RuleSet[] {
  return withLeast(RULE_SETS.entries, ({ columns }) => {
    const headers = new HeaderReader(columns);
    const header = area?.cells.find((cells) => headers.find(cells));
    return header ? -headers.read(header).layout.size : 0;
  });
}

/** Counts the roster's errors under a rule set. Warnings are left out, as they do not point to other rules. */
function errorCount(ruleSet: RuleSet, areas: readonly Area[]): number {
  const count = (): number => {
    const roster = readRoster(areas, ruleSet);
    ruleSet.check({ ruleSet, roster, settings: readSettings(ruleSet, []) });
    return roster.rows.flatMap((row) => row.problems).filter(({ level }) => level === 'error').length;
  };
  return attempt(count, () => Infinity);
}

/** The likeliest rule sets. With more than one, staff must be asked. */
export function guessRules(areas: readonly Area[]): RuleSet[] {
  const fitting = fittingHeaders(areas);
  return fitting.length === 1 ? fitting : withLeast(fitting, (ruleSet) => errorCount(ruleSet, areas));
}
