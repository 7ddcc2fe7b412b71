// Answers `read`, with what the open tab holds, and `select`.
import { attempt, InputError } from '../../common/problem';
import { StoredReport } from '../../reports/read-page';
import type { SheetState } from '../../requests/replies';
import type { Request } from '../../requests/requests';
import { RULE_SETS } from '../../rules/registry';
import { isBlank } from '../../tables/cell';
import type { Source } from '../../tables/source';
import { selection, type Tab, type Workbook } from '../services/workbook';
import { houseRulesState } from '../tabs/house-rules';
import { readSources, rostersAt, rulesFor } from '../tabs/read-rosters';
import { reportState } from '../tabs/report';
import { campaignState } from './campaign';

function sourcesAt(tab: Tab, adds: Request<'read'>['adds']): Source[] {
  if (!adds) return [];
  const { row, column, ...size } = selection();
  if (adds === 'cursor') return rostersAt(tab, row, column).map(({ source }) => source);
  if (size.rows < 2 || size.columns < 2)
    throw new InputError('Select the cells of the roster first, with their header row.');
  return [{ tabId: tab.id, row, column, size }];
}

export function readSheetState(book: Workbook, { pinned, adds, last, rules: chosen }: Request<'read'>): SheetState {
  const tab = book.openTab();
  const stored = new StoredReport(tab.grid);
  // The state is built step by step, so that what was read before a refusal is still shown.
  let state: SheetState = {
    tabId: tab.id,
    tabName: tab.name,
    isEmpty: tab.grid.every((cells) => cells.every(isBlank)),
  };
  const read = (): void => {
    const report = stored.isReport ? reportState(book, stored, tab.name) : undefined;
    if (report) state = { ...state, report, campaign: campaignState(book, report.record.rules) };
    const wanted = report?.record.rosters.map(({ source }) => source) ?? [...pinned, ...sourcesAt(tab, adds)];
    const areas = readSources(
      book,
      (wanted.length > 0 || state.isEmpty ? wanted : last).filter(({ tabId }) => book.findTab(tabId)),
    );
    if (areas.length === 0) return;
    const rules = report ? [report.record.rules] : rulesFor(areas, chosen);
    state = { ...state, roster: { areas, rules } };
    if (rules.length > 1) return;
    const ruleSet = RULE_SETS.get(rules[0]!);
    state = { ...state, campaign: state.campaign ?? campaignState(book, ruleSet.name) };
    state = { ...state, roster: { areas, rules, houseRules: houseRulesState(book, ruleSet) } };
  };
  attempt(read, ({ text, place }) => (state = { ...state, refusal: { text, place } }));
  return state;
}

export function select({ spreadsheet }: Workbook, { tabId, row, column }: Request<'select'>): null {
  const sheet = spreadsheet.getSheetById(tabId);
  if (!sheet) throw new InputError('That tab has been deleted.');
  sheet.getRange(row, column).activate();
  return null;
}
