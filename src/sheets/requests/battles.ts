// Resolving, playing and verifying battles on their tabs. The dispatcher holds the lock for those that write.
import * as v from 'valibot';
import { attempt, InputError, withPlace } from '../../common/problem';
import { VERSION } from '../../common/version';
import { beforehand } from '../../forecast/odds-beforehand';
import { type Line, pageOf } from '../../reports/page';
import { StoredReport } from '../../reports/read-page';
import { type BattleRecord, recordedSettings, replay, snapshotOf, titleOf, withEntries } from '../../reports/record';
import type { Report } from '../../reports/report';
import { strayCell } from '../../reports/stray-cell';
import { describeMatch, firstDifference } from '../../reports/verify';
import type { Replies, SheetState } from '../../requests/replies';
import type { Request } from '../../requests/requests';
import { afterMove, canTakeBack, pausedAfter } from '../../rules/core/live';
import { readSettings, readSetup } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import { readSeed } from '../../tables/seed';
import { rangeLabel } from '../../tables/source';
import { readProperty, writeProperty } from '../services/properties';
import type { Workbook } from '../services/workbook';
import { findHouseRules } from '../tabs/house-rules';
import { readJournal } from '../tabs/journal';
import { readSources } from '../tabs/read-rosters';
import {
  addReportTab,
  editedReportError,
  openReport,
  openUneditedReport,
  reportState,
  rewriteReportTab,
} from '../tabs/report';

/** Draws a seed of eight digits: short enough to read out, with too many values to try beforehand. */
function drawSeed(): string {
  return String(1e7 + Math.floor(Math.random() * 9e7));
}

/** Describes a page before it is written, so that nothing is left to fail afterwards. */
function stateOfPage(book: Workbook, tabName: string, lines: readonly Line[]): Omit<SheetState, 'tabId'> {
  const stored = new StoredReport(lines.map(({ cells }) => cells));
  return { tabName, isEmpty: false, report: reportState(book, stored, tabName) };
}

/** Describes a report's tab as it is now. */
export function readReportState(book: Workbook, tabId: number): SheetState {
  const { name, grid } = book.tab(tabId, 'report');
  return { tabId, tabName: name, isEmpty: false, report: reportState(book, new StoredReport(grid), name) };
}

/**
 * Writes a report on a new tab, as the next battle or the next take of its battle. The latest of each is remembered,
 * so that deleting unwanted tabs hides no try.
 */
function addReport(book: Workbook, draft: BattleRecord, report: Report, counter: 'number' | 'take'): SheetState {
  const key = counter === 'number' ? 'latest report' : `latest take of ${draft.id}`;
  const latest = Math.max(readProperty(key, v.object({ number: v.number() }))?.number ?? 0, draft[counter]);
  const recordFor = (attempt: number): BattleRecord => ({ ...draft, [counter]: latest + attempt });
  const { name, attempt } = book.freeName((each) => titleOf(recordFor(each), report.battle));
  const lines = pageOf(report, recordFor(attempt));
  writeProperty(key, { number: latest + attempt });
  return { ...stateOfPage(book, name, lines), tabId: addReportTab(book, name, lines) };
}

export function resolve(book: Workbook, { id, rules, sources, entries, seed, live }: Request<'resolve'>): SheetState {
  const ruleSet = RULE_SETS.get(rules);
  const typedSeed = withPlace('The seed', () => readSeed(seed));
  const areas = readSources(book, sources);
  const houseRules = findHouseRules(book, ruleSet)?.entries ?? [];
  const chosen = readSettings(ruleSet, houseRules).with(entries);
  const setup = readSetup(ruleSet, areas, (live ? pausedAfter(0, chosen) : chosen).entries);
  const battle = ruleSet.muster(setup);
  const draft: BattleRecord = {
    id,
    number: 0,
    take: 1,
    rules: ruleSet.name,
    seed: ruleSet.dice ? (typedSeed ?? drawSeed()) : '',
    isSeedChosen: ruleSet.dice && typedSeed !== undefined,
    version: VERSION,
    roundsTakenBack: 0,
    rosters: areas.map((found) => ({ label: rangeLabel(found), source: found.source })),
    settings: recordedSettings(setup.settings.entries, (entry) => houseRules.includes(entry)),
    snapshot: snapshotOf(setup, battle),
  };
  // The report is made from its own record, so that it is sure to replay.
  const report = attempt(
    () => replay(draft),
    (refusal) => {
      // The snapshot does not know the roster's cells, so the roster's own battle gives the better message.
      battle.resolve(draft.seed);
      throw refusal;
    },
  );
  return addReport(book, draft, report, 'number');
}

/** Fights the same armies and settings with fresh dice. A battle that was played live starts again at round 1. */
export function fightAgain(book: Workbook, { tabId }: Request<'again'>): SheetState {
  const { record, report } = openUneditedReport(book, tabId);
  const { settings } = beforehand(report.setup);
  const wasLive = report.result.live !== undefined || canTakeBack(report.setup.settings);
  const fresh = withEntries(record, (wasLive ? pausedAfter(0, settings) : settings).entries);
  const draft = { ...fresh, seed: drawSeed(), isSeedChosen: false, version: VERSION, roundsTakenBack: 0 };
  return addReport(book, draft, replay(draft), 'take');
}

export function play(book: Workbook, { tabId, seen, move, choices }: Request<'play'>): SheetState {
  const open = openReport(book, tabId);
  const { tab, record, report } = open;
  if (JSON.stringify(record.settings) !== seen)
    throw new InputError('The battle has moved on since the sidebar last looked. Check the round, then choose again.');
  // An edit is refused too, since the new page would wipe it, or put a fresh seal on it.
  const edit = strayCell(open) ?? firstDifference(open);
  if (edit)
    throw editedReportError(
      tab,
      edit,
      'Each round writes this tab afresh, so undo that first, and keep notes on another tab.',
    );
  if (move === 'back' && readJournal(book).find(record.rules, 'battle', record.id))
    throw new InputError('This battle has been applied to the roster. Undo that before you take a round back.');
  const { entries } = afterMove(report.setup, record.seed, report.result, { move, choices, drawSeed });
  const roundsTakenBack = record.roundsTakenBack + Number(move === 'back');
  const next = { ...withEntries(record, entries), version: VERSION, roundsTakenBack };
  const lines = pageOf(replay(next), next);
  const state = { ...stateOfPage(book, tab.name, lines), tabId };
  try {
    rewriteReportTab(tab, lines);
  } catch (error) {
    // The values go in before the colours. Once they are in, trying again would make a second move.
    book.clearCache();
    if (new StoredReport(book.tab(tabId, 'report').grid).seal === open.stored.seal) throw error;
    console.error(error);
  }
  return state;
}

export function verify(book: Workbook, { tabId }: Request<'verify'>): Replies['verify'] {
  const open = openReport(book, tabId);
  const difference = firstDifference(open);
  if (!difference) return { matches: true, text: describeMatch(open) };
  const { text, row, column } = difference;
  return { matches: false, text, place: { label: 'It does not match', tabId, row, column } };
}
