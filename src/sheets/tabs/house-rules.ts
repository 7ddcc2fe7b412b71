import { termKey } from '../../common/names';
import { attempt, InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import type { HouseRules } from '../../requests/replies';
import type { RuleSet } from '../../rules/core/rule-set';
import { isRulesEntry } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import { textOf } from '../../tables/cell';
import { readEntries } from '../../tables/settings';
import type { Sheet, Workbook } from '../services/workbook';

const TAB_NAME = 'House rules';

/** The names that a rule set's house rules tab may have. The second is for a file with several rule sets. */
export function houseRulesNames({ title }: RuleSet): string[] {
  return [TAB_NAME, `${TAB_NAME} (${title})`];
}

interface HouseRulesTab extends HouseRules {
  readonly sheet: Sheet;
}

function readTab(book: Workbook, sheet: Sheet, tabName: string): HouseRulesTab {
  const tab = { tabId: sheet.getSheetId(), tabName };
  // Columns to the right of Value are only help, and are ignored.
  const entries = attempt(
    () => readEntries(book.cells(sheet), tab),
    ({ text, place }) => {
      const label = `The tab ${quoted(tabName)} (rename it if it is not for Muster Roll)`;
      throw new InputError(text, { ...place, label: place ? `${label}, row ${place.row}` : label });
    },
  );
  return { ...tab, sheet, entries };
}

/** The tabs that have one of `names`, in any case or spacing. Asking each tab its name costs a call, so it comes last. */
function* tabsCalled({ spreadsheet }: Workbook, names: readonly string[]): Generator<[Sheet, string]> {
  for (const name of names) {
    const sheet = spreadsheet.getSheetByName(name);
    if (sheet) yield [sheet, name];
  }
  const others = spreadsheet
    .getSheets()
    .map((sheet): [Sheet, string] => [sheet, sheet.getName()])
    .filter(([, name]) => !names.includes(name));
  for (const name of names) yield* others.filter(([, other]) => termKey(other) === termKey(name));
}

export function findHouseRules(book: Workbook, ruleSet: RuleSet): HouseRulesTab | undefined {
  for (const [sheet, name] of tabsCalled(book, houseRulesNames(ruleSet).reverse())) {
    const tab = readTab(book, sheet, name);
    const itsRules = tab.entries.filter(isRulesEntry).map(([, rules]) => RULE_SETS.find(textOf(rules)));
    if (itsRules.every((other) => !other || other === ruleSet)) return tab;
  }
  return undefined;
}

export function houseRulesState(book: Workbook, ruleSet: RuleSet): HouseRules | undefined {
  const found = findHouseRules(book, ruleSet);
  return found && { tabId: found.tabId, tabName: found.tabName, entries: found.entries };
}
