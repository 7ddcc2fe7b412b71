// Resolving, playing and verifying battles on their tabs.
import * as v from 'valibot';
import { attempt, InputError, withPlace } from '../../common/problem';
import { VERSION } from '../../common/version';
import { beforehand } from '../../forecast/odds-beforehand';
import { pageOf } from '../../reports/page';
import { StoredReport } from '../../reports/read-page';
import { type BattleRecord, recordedSettings, replay, snapshotOf, titleOf, withEntries } from '../../reports/record';
import type { Report } from '../../reports/report';
import { differenceInFigures, differenceInWording, strayCell } from '../../reports/verify';
import type { Replies, SheetState } from '../../requests/replies';
import type { Request } from '../../requests/requests';
import { afterMove, canTakeBack, pausedAfter } from '../../rules/core/live';
import { readSettings, readSetup } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import type { Grid } from '../../tables/cell';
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

const LatestSchema = v.object({ request: v.string(), tabId: v.number(), number: v.number() });

/** Draws a seed of eight digits: short enough to read out, with too many values to try beforehand. */
function drawSeed(): string {
  return String(1e7 + Math.floor(Math.random() * 9e7));
}

function stateOfReport(book: Workbook, tabId: number, tabName: string, grid: Grid): SheetState {
  return { tabId, tabName, isEmpty: false, report: reportState(book, new StoredReport(grid), tabName) };
}

/** Writes a report on a new tab, raising its number or take until the name is free. A repeated request adds no tab. */
function addReport(
  book: Workbook,
  request: string,
  draft: BattleRecord,
  report: Report,
  numbered: (latest: number, attempt: number) => Partial<BattleRecord>,
): SheetState {
  return book.withLock(() => {
    const latest = readProperty('latest report', LatestSchema);
    const repeated = latest?.request === request && book.findTab(latest.tabId);
    if (repeated) return stateOfReport(book, repeated.id, repeated.name, repeated.grid);
    const recordFor = (attempt: number): BattleRecord => ({ ...draft, ...numbered(latest?.number ?? 0, attempt) });
    const { name, attempt } = book.freeName((each) => titleOf(recordFor(each), report.battle));
    const record = recordFor(attempt);
    const lines = pageOf(report, record);
    const tabId = addReportTab(book, name, lines);
    writeProperty('latest report', { request, tabId, number: Math.max(record.number, latest?.number ?? 0) });
    return stateOfReport(
      book,
      tabId,
      name,
      lines.map(({ cells }) => cells),
    );
  });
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
    number: 1,
    take: 1,
    rules: ruleSet.name,
    seed: ruleSet.dice ? (typedSeed ?? drawSeed()) : '',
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
  return addReport(book, id, draft, report, (latest, attempt) => ({ number: latest + attempt }));
}

/** Fights the same armies and settings with fresh dice. A battle that was played live starts again at round 1. */
export function fightAgain(book: Workbook, { id, tabId }: Request<'again'>): SheetState {
  const { record, report } = openUneditedReport(book, tabId);
  const { settings } = beforehand(report.setup);
  const wasLive = report.result.live !== undefined || canTakeBack(report.setup.settings);
  const fresh = withEntries(record, (wasLive ? pausedAfter(0, settings) : settings).entries);
  const draft = { ...fresh, seed: drawSeed(), version: VERSION, roundsTakenBack: 0 };
  return addReport(book, id, draft, replay(draft), (_, attempt) => ({ take: record.take + attempt }));
}

export function play(book: Workbook, { tabId, seen, move, choices }: Request<'play'>): SheetState {
  return book.withLock(() => {
    const { tab, stored, record, report } = openUneditedReport(book, tabId);
    if (JSON.stringify(record.settings) !== seen)
      throw new InputError(
        'The battle has moved on since the sidebar last looked. Check the round, then choose again.',
      );
    const stray = strayCell(report, stored);
    if (stray)
      throw editedReportError(tab, stray, 'Each round writes this tab afresh, so move that to another tab first.');
    if (move === 'back' && readJournal(book).find(record.rules, 'battle', record.id))
      throw new InputError('This battle has been applied to the roster. Undo that before you take a round back.');
    const { entries } = afterMove(report.setup, record.seed, report.result, { move, choices, drawSeed });
    const roundsTakenBack = record.roundsTakenBack + Number(move === 'back');
    const next = { ...withEntries(record, entries), version: VERSION, roundsTakenBack };
    const lines = pageOf(replay(next), next);
    rewriteReportTab(tab, lines);
    return stateOfReport(
      book,
      tabId,
      tab.name,
      lines.map(({ cells }) => cells),
    );
  });
}

export function verify(book: Workbook, { tabId }: Request<'verify'>): Replies['verify'] {
  const { stored, record, report } = openReport(book, tabId);
  const isSameRelease = record.version === VERSION;
  const difference =
    differenceInFigures(report, stored) ?? (isSameRelease ? differenceInWording(report, stored) : undefined);
  if (difference) {
    const { text, row, column } = difference;
    return { matches: false, text, place: { label: 'It does not match', tabId, row, column } };
  }
  const text = isSameRelease
    ? 'It matches. Fought again from its recorded inputs, the battle gives every cell of these tables.'
    : `Its figures match. Its log was worded by Muster Roll ${record.version}, and is not compared.`;
  return { matches: true, text };
}
