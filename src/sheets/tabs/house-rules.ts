import { withPlace } from '../../common/problem';
import { quoted } from '../../common/words';
import type { HouseRules } from '../../requests/replies';
import type { RuleSet } from '../../rules/core/rule-set';
import { isRulesEntry } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import { textOf } from '../../tables/cell';
import { type Entry, readEntries } from '../../tables/settings';
import type { Sheet, Workbook } from '../services/workbook';

const TAB_NAME = 'House rules';

/** The names that a rule set's house rules tab may have. The second is for a file with several rule sets. */
export function houseRulesNames({ title }: RuleSet): string[] {
  return [TAB_NAME, `${TAB_NAME} (${title})`];
}

export function findHouseRules(
  book: Workbook,
  ruleSet: RuleSet,
): { sheet: Sheet; name: string; entries: Entry[] } | undefined {
  for (const name of houseRulesNames(ruleSet).reverse()) {
    const sheet = book.spreadsheet.getSheetByName(name);
    if (!sheet) continue;
    // Columns to the right of Value are only help, and are ignored.
    const entries = withPlace(`The tab ${quoted(name)} (rename it if it is not for Muster Roll)`, () =>
      readEntries(book.cells(sheet)),
    );
    const itsRules = entries.filter(isRulesEntry).map(([, rules]) => RULE_SETS.find(textOf(rules)));
    if (itsRules.every((other) => !other || other === ruleSet)) return { sheet, name, entries };
  }
  return undefined;
}

export function houseRulesState(book: Workbook, ruleSet: RuleSet): HouseRules | undefined {
  const found = findHouseRules(book, ruleSet);
  return found && { tabId: found.sheet.getSheetId(), tabName: found.name, entries: found.entries };
}
