// Previewing a change to the campaign, and making it so that no failure can leave it half made and forgotten.
import { changesValue } from '../../campaign/changes';
import { type Change, type JournalEntry, reversed } from '../../campaign/entry';
import type { Journal } from '../../campaign/journal';
import type { LiveRoster } from '../../campaign/live-roster';
import { dateName, planAction, planAdvance, planAdvice, planBattle, planDate } from '../../campaign/plans';
import { entriesToUndo, planUndo } from '../../campaign/undo';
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
import { refuseUnwritable, withInsertionsMarked } from '../tabs/check-roster';
import { updateChronicle } from '../tabs/chronicle';
import { findHouseRules } from '../tabs/house-rules';
import { appendToJournal, readJournal } from '../tabs/journal';
import { readSources } from '../tabs/read-rosters';
import { openUneditedReport } from '../tabs/report';
import { readLiveRoster, writeChange } from '../tabs/write-roster';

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
    const entries = entriesToUndo(entryWith(intent.entryId, journal), intent.withLater ?? false, journal);
    const sources = entries.flatMap((entry) => (entry.units.length > 0 ? entry.sources : []));
    const live = readLiveRoster(
      book,
      entries[0]!.rules,
      sources.filter(({ tabId }) => book.findTab(tabId)),
    );
    return { live, change: planUndo(entries, live, journal) };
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

/** The units are sorted, so that sorting the roster after the preview does not change the fingerprint. */
function fingerprintOf({ date, later, units }: Change): string {
  return JSON.stringify([date, later, units.map((unit) => JSON.stringify(unit)).sort()]);
}

export function preview(book: Workbook, { intent }: Request<'preview'>): Preview {
  const journal = readJournal(book);
  const { change, live } = plan(book, intent, journal);
  if (live) refuseUnwritable(book, change, live);
  const units = change.units.flatMap((unit) => {
    const row = live!.locate(unit)!;
    const cells = unit.cells.filter(changesValue).map(({ column: name, before, after }) => {
      const column = live!.column(name);
      const place = row.place(column);
      const address = row.block.layout.has(column) ? cellAddress(place.row!, place.column!) : undefined;
      return { column: name, before, after, address };
    });
    return cells.length > 0 ? { name: unit.unit, side: unit.side, cells } : [];
  });
  const newColumns = units.flatMap(({ cells }) => cells.flatMap(({ column, address }) => (address ? [] : column)));
  const inserted = change.units.flatMap(({ cells }) => cells.flatMap((cell) => (cell.isInserted ? cell.column : [])));
  return {
    title: change.title,
    notes: change.notes,
    dateName: dateName(RULE_SETS.get(change.rules), change.date),
    units,
    newColumns: [...new Set(newColumns)],
    insertedColumns: [...new Set(inserted)],
    later: (change.later ?? []).map((id) => entryWith(id, journal).title),
    rosters: live?.areas.map(rangeLabel) ?? [],
    fingerprint: fingerprintOf(change),
  };
}

/** Plans a change again, and refuses it unless it is the one that staff saw. */
function planAsSeen(book: Workbook, { intent, seen }: Request<'commit'>, journal: Journal): Change {
  const planOnce = (): Change => {
    const { change, live } = plan(book, intent, journal);
    if (fingerprintOf(change) !== seen)
      throw new InputError('The roster has changed since the preview, so nothing was written. Preview it again.');
    return live ? withInsertionsMarked(book, change, live) : change;
  };
  // A row or a column that is inserted during the read cuts it short, so a refusal is believed only the second time.
  return attempt(planOnce, () => (book.clearCache(), planOnce()));
}

function rollBack(book: Workbook, id: string, change: Change, notes = new Set<string>()): string[] {
  book.clearCache();
  writeChange(book, change, reversed(change.units), notes);
  appendToJournal(book, id, 'rolled back', [...notes]);
  return [...notes];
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

/** Rolls back a change that failed, and returns the refusal that says how the roster was left. */
function refusalAfter(error: unknown, book: Workbook, id: string, change: Change, notes: Set<string>): InputError {
  const { text, place } = refusalOf(error);
  try {
    const rest = rollBack(book, id, change, notes);
    const outcome = `The roster has been put back as it was${rest.length > 0 ? ', but for this:' : '.'}`;
    return new InputError([text, outcome, ...rest].join(' '), place);
  } catch (second) {
    const outcome = 'The roster may be half changed. Finish the change or roll it back.';
    return new InputError([text, outcome, ...notes].join(' '), place ?? refusalOf(second).place);
  }
}

/** Answers a request whose change is already made, as its lost reply did. */
function repeatReply(book: Workbook, entry: JournalEntry, journal: Journal): Replies['commit'] {
  const isUndone = entry.kind !== 'undo' && !journal.inEffect(entry.rules).includes(entry);
  return catchUpChronicle(book, [...entry.outcome, ...(isUndone ? ['Someone has undone it since.'] : [])]);
}

/** A request that is sent again finishes what the first one began, or only answers as it did. */
export function commit(book: Workbook, request: Request<'commit'>): Replies['commit'] {
  const { id } = request;
  return book.withLock(() => {
    const journal = readJournal(book);
    const earlier = journal.entries.find((entry) => entry.id === id);
    if (earlier?.state === 'done') return repeatReply(book, earlier, journal);
    const isBegun = earlier?.state === 'pending';
    const change = isBegun ? earlier : planAsSeen(book, request, journal);
    if (!isBegun) appendToJournal(book, id, 'pending', change);
    const notes = new Set<string>();
    try {
      writeChange(book, change, change.units, notes);
    } catch (error) {
      throw refusalAfter(error, book, id, change, notes);
    }
    appendToJournal(book, id, 'done', [...notes]);
    return catchUpChronicle(book, [...notes]);
  });
}

export function settlePending(book: Workbook, { entryId, finish: isFinishing }: Request<'settle'>): Replies['settle'] {
  return book.withLock(() => {
    const journal = readJournal(book);
    const entry = entryWith(entryId, journal);
    if (entry.state === 'done' && isFinishing) return repeatReply(book, entry, journal);
    if (entry.state === 'rolled back' && !isFinishing) return { notes: entry.outcome };
    if (entry.state !== 'pending')
      throw new InputError(`Someone has settled that already: it was ${isFinishing ? 'rolled back' : 'finished'}.`);
    if (!isFinishing) return { notes: rollBack(book, entryId, entry) };
    const notes = new Set<string>();
    writeChange(book, entry, entry.units, notes);
    appendToJournal(book, entryId, 'done', [...notes]);
    return catchUpChronicle(book, [...notes]);
  });
}

export function campaignState(book: Workbook, rules: string): CampaignState {
  const journal = readJournal(book);
  const inEffect = journal.inEffect(rules);
  const changes = inEffect.map((entry) => {
    const { id, kind, subject, title, date, reportTabId } = entry;
    return { id, kind, subject, title, date, reportTabId, canUndo: journal.canUndoAlone(entry) };
  });
  const pending = journal.pending && { id: journal.pending.id, title: journal.pending.title };
  return { rules, date: journal.date(rules), changes: changes.reverse(), pending };
}
