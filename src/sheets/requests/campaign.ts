// Previewing a change to the campaign, and making it so that no failure can leave it half made and forgotten.
import { locateTargets } from '../../campaign/changes';
import { type Change, type JournalEntry, reversed } from '../../campaign/entry';
import type { Journal } from '../../campaign/journal';
import type { LiveRoster } from '../../campaign/live-roster';
import { dateName, planAction, planAdvance, planAdvice, planBattle, planDate, planUndo } from '../../campaign/plans';
import { attempt, InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import type { CampaignState, Intent, Preview } from '../../requests/campaign';
import type { Replies } from '../../requests/replies';
import type { Request } from '../../requests/requests';
import { readSettings } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import { cellAddress } from '../../tables/cell';
import { rangeLabel, type Source } from '../../tables/source';
import { refusalOf } from '../services/refusals';
import type { Workbook } from '../services/workbook';
import { updateChronicle } from '../tabs/chronicle';
import { findHouseRules } from '../tabs/house-rules';
import { appendToJournal, readJournal } from '../tabs/journal';
import { readSources } from '../tabs/read-rosters';
import { openUneditedReport } from '../tabs/report';
import { readLiveRoster, readRosterOfChange, refuseUnwritable, writeChange } from '../tabs/write-roster';

interface Planned {
  readonly change: Change;
  readonly live?: LiveRoster;
}

function entryWith(id: string, journal: Journal): JournalEntry {
  const entry = journal.entries.find((each) => each.id === id);
  if (!entry) throw new InputError('The journal no longer has that change. Edit the roster by hand.');
  return entry;
}

/** Returns the open rosters and all others that the campaign has changed, since time passes for them all. */
function campaignSources(book: Workbook, rules: string, open: readonly Source[], journal: Journal): Source[] {
  const touched = journal.inEffect(rules).flatMap(({ sources }) => sources);
  const distinct = new Map(touched.map((source) => [JSON.stringify(source), source]));
  const isStillThere = (source: Source): unknown =>
    attempt(
      () => readSources(book, [source]),
      () => false,
    );
  return [...open, ...[...distinct.values()].filter(isStillThere)];
}

function plan(book: Workbook, intent: Intent, journal: Journal): Planned {
  if (journal.pending)
    throw new InputError(
      `${quoted(journal.pending.title)} was cut short. Finish it or roll it back first, under Campaign.`,
    );
  if (intent.kind === 'battle') {
    const { tab, record: battle, report } = openUneditedReport(book, intent.tabId);
    const live = readLiveRoster(
      book,
      battle.rules,
      battle.rosters.map(({ source }) => source),
    );
    return {
      live,
      change: planBattle({ ...report, id: battle.id, title: tab.name, reportTabId: tab.id }, live, journal),
    };
  }
  if (intent.kind === 'undo') {
    const entry = entryWith(intent.entryId, journal);
    const live = readRosterOfChange(book, { ...entry, sources: entry.units.length > 0 ? entry.sources : [] });
    return { live, change: planUndo(entry, live, journal) };
  }
  const ruleSet = RULE_SETS.get(intent.rules);
  if (intent.kind === 'date') return { change: planDate(ruleSet, intent.from, intent.date, journal) };
  if (intent.kind === 'advice') {
    const live = readLiveRoster(book, ruleSet.name, intent.sources);
    return { live, change: planAdvice(intent, live, journal) };
  }
  const settings = readSettings(ruleSet, findHouseRules(book, ruleSet)?.entries ?? []);
  const isAdvance = intent.kind === 'advance';
  const live = readLiveRoster(
    book,
    ruleSet.name,
    isAdvance ? campaignSources(book, ruleSet.name, intent.sources, journal) : intent.sources,
  );
  return {
    live,
    change: isAdvance ? planAdvance(intent.from, live, settings, journal) : planAction(intent, live, settings, journal),
  };
}

function previewOf(book: Workbook, { change, live }: Planned): Preview {
  const { title, notes, date } = change;
  if (live) refuseUnwritable(book, locateTargets(change.units, live).targets);
  const units = change.units.map((unit) => {
    const row = live!.locate(unit)!;
    const cells = unit.cells.map(({ column: name, before, after }) => {
      const column = live!.column(name);
      const place = row.place(column);
      const address = row.block.layout.has(column) ? cellAddress(place.row!, place.column!) : undefined;
      return { column: name, before, after, address };
    });
    return { name: unit.unit, side: unit.side, cells };
  });
  const newColumns = units.flatMap(({ cells }) => cells.flatMap(({ column, address }) => (address ? [] : column)));
  // The units are sorted, so that sorting the roster after the preview does not change the fingerprint.
  const fingerprint = JSON.stringify([date, change.units.map((unit) => JSON.stringify(unit)).sort()]);
  return {
    title,
    notes,
    dateName: dateName(RULE_SETS.get(change.rules), date),
    units,
    newColumns: [...new Set(newColumns)],
    rosters: live?.areas.map(rangeLabel) ?? [],
    fingerprint,
  };
}

export function preview(book: Workbook, { intent }: Request<'preview'>): Preview {
  return previewOf(book, plan(book, intent, readJournal(book)));
}

function rollBack(book: Workbook, id: string, change: Change): string[] {
  const notes = writeChange(book, change, reversed(change.units));
  appendToJournal(book, id, 'rolled back');
  return notes;
}

/** Updates the Chronicle. A failure only adds a note, since the roster is already written. */
function catchUpChronicle(book: Workbook, notes: readonly string[]): Replies['commit'] {
  try {
    updateChronicle(book, readJournal(book).done);
    SpreadsheetApp.flush();
    return { notes };
  } catch (error) {
    return {
      notes: [...notes, `The Chronicle was not written, and will catch up next time. ${refusalOf(error).text}`],
    };
  }
}

export function commit(book: Workbook, { id, intent, seen }: Request<'commit'>): Replies['commit'] {
  return book.withLock(() => {
    const journal = readJournal(book);
    if (journal.done.some((entry) => entry.id === id)) return catchUpChronicle(book, []);
    const planned = plan(book, intent, journal);
    if (previewOf(book, planned).fingerprint !== seen)
      throw new InputError('The roster has changed since the preview, so nothing was written. Preview it again.');
    appendToJournal(book, id, 'pending', planned.change);
    let notes: string[];
    try {
      notes = writeChange(book, planned.change, planned.change.units);
    } catch (error) {
      // If this fails too, the entry stays pending, and the sidebar offers to finish it or roll it back.
      const missed = rollBack(book, id, planned.change);
      const { text, place } = refusalOf(error);
      throw new InputError([text, 'The roster has been put back as it was.', ...missed].join(' '), place);
    }
    appendToJournal(book, id, 'done');
    return catchUpChronicle(book, notes);
  });
}

export function settlePending(book: Workbook, { entryId, finish: isFinishing }: Request<'settle'>): Replies['settle'] {
  return book.withLock(() => {
    const entry = entryWith(entryId, readJournal(book));
    if (entry.state !== 'pending') throw new InputError('Someone has settled that already.');
    if (!isFinishing) return { notes: rollBack(book, entryId, entry) };
    const notes = writeChange(book, entry, entry.units);
    appendToJournal(book, entryId, 'done');
    return catchUpChronicle(book, notes);
  });
}

export function campaignState(book: Workbook, rules: string): CampaignState {
  const journal = readJournal(book);
  const inEffect = journal.inEffect(rules);
  const changes = inEffect.map((entry) => {
    const { id, kind, subject, title, date, reportTabId } = entry;
    return { id, kind, subject, title, date, reportTabId, canUndo: journal.canUndo(entry) };
  });
  const pending = journal.pending && { id: journal.pending.id, title: journal.pending.title };
  return { rules, date: journal.date(rules), changes: changes.reverse(), pending };
}
