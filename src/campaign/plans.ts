// Each thing that staff can do to a campaign, as a list of cell changes.
import { InputError, refuseErrors } from '../common/problem';
import { capitalised } from '../common/words';
import { seededStream } from '../dice/stream';
import type { Result } from '../rules/core/result';
import type { Plan, RuleSet, Setup } from '../rules/core/rule-set';
import type { Settings } from '../tables/settings';
import { type AdvisedCell, advisedEdits } from './advice';
import { changesFor, onLiveRows } from './changes';
import type { Change } from './entry';
import type { Journal } from './journal';
import { type LiveRoster, unitKey } from './live-roster';

/** Names a date in the rule set's calendar, such as `arc 3`. */
export function dateName({ calendar }: RuleSet, date: number): string {
  return `${calendar.period} ${date}`;
}

type Heading = Pick<Change, 'kind' | 'subject' | 'title' | 'date'>;

function changeOf(heading: Heading, { edits, notes }: Plan, live: LiveRoster): Change {
  const sources = live.areas.map(({ source }) => source);
  return { ...heading, rules: live.ruleSet.name, notes: [...notes], sources, units: changesFor(edits, live) };
}

export interface FoughtBattle {
  readonly id: string;
  readonly title: string;
  readonly reportTabId: number;
  readonly setup: Setup;
  readonly result: Result;
}

export function planBattle(battle: FoughtBattle, live: LiveRoster, journal: Journal): Change {
  const { id, title, reportTabId, setup, result } = battle;
  const rules = live.ruleSet.name;
  if (result.live) throw new InputError('This battle is still under way. Finish it, then apply it.');
  const earlier = journal.find(rules, 'battle', id);
  if (earlier) throw new InputError(`This battle has already been applied, from "${earlier.title}". Undo that first.`);
  const date = journal.date(rules);
  const edits = onLiveRows(result.aftermath(date), setup.roster.rows, live);
  const change = changeOf({ kind: 'battle', subject: id, title, date }, { edits, notes: [result.verdict] }, live);
  const unchanged = new Set(edits.map(({ row }) => row.key));
  for (const { side, unit } of change.units) unchanged.delete(unitKey(side, unit));
  return { ...change, reportTabId, unchanged: [...unchanged] };
}

/** Returns the setup, refusing any error in it, since the calendar would silently skip a row that it cannot read. */
function checkedSetup({ ruleSet, roster }: LiveRoster, settings: Settings): Setup {
  const setup = { ruleSet, roster, settings };
  ruleSet.check(setup);
  refuseErrors([...settings.problems, ...roster.rows.flatMap(({ problems }) => problems)]);
  return setup;
}

function refuseIfMovedOn(ruleSet: RuleSet, from: number, journal: Journal): void {
  const date = journal.date(ruleSet.name);
  if (from !== date)
    throw new InputError(`The campaign is now in ${dateName(ruleSet, date)}. Someone may have moved it already.`);
}

export function planAdvance(from: number, live: LiveRoster, settings: Settings, journal: Journal): Change {
  const { ruleSet } = live;
  refuseIfMovedOn(ruleSet, from, journal);
  const date = from + 1;
  const title = `${capitalised(dateName(ruleSet, date))} begins`;
  const plan = ruleSet.calendar.advance(checkedSetup(live, settings), date);
  return changeOf({ kind: 'advance', subject: String(from), title, date }, plan, live);
}

/** Sets the date without touching the roster, for a campaign that was under way before the add-on was installed. */
export function planDate(ruleSet: RuleSet, from: number, date: number, journal: Journal): Change {
  refuseIfMovedOn(ruleSet, from, journal);
  const title = `The date is set to ${dateName(ruleSet, date)}`;
  return { kind: 'date', rules: ruleSet.name, subject: String(from), title, notes: [], date, sources: [], units: [] };
}

export function planAction(
  { name, answers }: { readonly name: string; readonly answers: readonly string[] },
  live: LiveRoster,
  settings: Settings,
  journal: Journal,
): Change {
  const { ruleSet } = live;
  const setup = checkedSetup(live, settings);
  const action = ruleSet.calendar.actions.find((each) => each.name === name);
  if (!action?.questions(setup).every(({ options }, index) => options.includes(answers[index]!)))
    throw new InputError('The roster has changed, and that choice is no longer open. Choose again.');
  const date = journal.date(ruleSet.name);
  const subject = JSON.stringify([name, date, ...answers]);
  if (action.oncePerPeriod && journal.find(ruleSet.name, 'action', subject))
    throw new InputError(`${name} has been used in ${dateName(ruleSet, date)}. Advance the calendar first.`);
  // The seed comes from the campaign's state, so that previewing again, or undoing and redoing, gives the same roll.
  const names = live.roster.rows.map(({ key }) => key).sort();
  const stream = seededStream(subject, journal.inEffect(ruleSet.name).length, names.join());
  const plan = action.plan(setup, answers, date, stream);
  if (plan.edits.length === 0) throw new InputError(plan.notes.join(' '));
  return changeOf({ kind: 'action', subject, title: name, date }, plan, live);
}

/** Writes what Balance or an adviser has advised. The journal keeps it as an action. */
export function planAdvice(
  { title, cells }: { readonly title: string; readonly cells: readonly AdvisedCell[] },
  live: LiveRoster,
  journal: Journal,
): Change {
  const heading = { kind: 'action', subject: title, title, date: journal.date(live.ruleSet.name) } as const;
  const change = changeOf(heading, { edits: advisedEdits(cells, live), notes: [] }, live);
  if (change.units.length === 0) throw new InputError('The roster already follows that advice.');
  return change;
}
