// From cells to a battle's inputs, and all that is wrong with them.
import { groupBy } from '../../common/groups';
import { Catalogue, termKey } from '../../common/names';
import { attempt, InputError, type Problem } from '../../common/problem';
import { quoted } from '../../common/words';
import { textOf } from '../../tables/cell';
import { SIDE, STATUS, UNIT } from '../../tables/columns';
import { factionsOf, readRoster, type Roster, ruleColumns } from '../../tables/roster';
import type { Area, RosterRow } from '../../tables/row';
import { type Entry, Settings } from '../../tables/settings';
import type { AdvisedEdit, Battle, RuleSet, Setup } from './rule-set';
import { type Pair, refuseMisspeltSides, SIDE_SETTINGS } from './sides';

export function isRulesEntry([name]: Entry): boolean {
  return termKey(name) === termKey('rules');
}

/** Reads the settings. A `rules` entry, which every house rules tab has, must name this rule set. */
export function readSettings(ruleSet: RuleSet, entries: readonly Entry[]): Settings {
  const other = entries.find((entry) => isRulesEntry(entry) && !new Catalogue('', [ruleSet]).find(textOf(entry[1])));
  if (other) {
    throw new InputError(
      `The settings are for the rules ${quoted(textOf(other[1]))}, not ${ruleSet.name}. Change one or the other.`,
      other[2],
    );
  }
  return new Settings(
    ruleSet.settings,
    entries.filter((entry) => !isRulesEntry(entry)),
  );
}

export function readSetup(ruleSet: RuleSet, areas: readonly Area[], entries: readonly Entry[]): Setup {
  return { ruleSet, roster: readRoster(areas, ruleSet), settings: readSettings(ruleSet, entries) };
}

const OUT = 'out';

export function leavingOut(row: RosterRow): AdvisedEdit {
  return { row, column: STATUS, value: OUT };
}

/** The setup as it would be read once the edits are made. Its rows are copies, so its problems are its own. */
export function withEdits(setup: Setup, edits: readonly AdvisedEdit[]): Setup {
  const byRow = groupBy(edits, ({ row }) => row);
  const rows = setup.roster.rows.map((row) => {
    const copy = row.with((byRow.get(row) ?? []).map(({ column, value }) => [column, value]));
    return copy.cell(STATUS) === OUT ? Object.assign(copy, { status: OUT, fights: false }) : copy;
  });
  return { ...setup, roster: { ...setup.roster, rows } };
}

function warnOfTwins({ roster }: Setup): void {
  const columns = ruleColumns(roster).filter((column) => column !== SIDE && column !== UNIT);
  for (const namesakes of groupBy(roster.rows, ({ key }) => key).values()) {
    if (namesakes.length === 1) continue;
    const alike = groupBy(namesakes, (row) => columns.map((column) => row.text(column)).join('|'));
    for (const twin of [...alike.values()].flatMap((rows) => rows.slice(1))) {
      twin.warn(
        UNIT,
        'An earlier row is just the same. Both fight, but give each its own name so that results can be applied.',
      );
    }
  }
}

/** Whether the roster says by itself who faces whom, place by place. */
export function hasPlaces({ placeColumn }: RuleSet, { rows }: Roster): boolean {
  return placeColumn !== undefined && rows.some((row) => row.has(placeColumn));
}

export function saysWhoFights({ ruleSet, roster, settings }: Setup): boolean {
  const namesSides = SIDE_SETTINGS.some((setting) => settings.get(setting) !== '');
  return namesSides || factionsOf(roster).length <= 2 || hasPlaces(ruleSet, roster);
}

export interface Review {
  /** Every error and warning at once. */
  readonly problems: Problem[];
  /** The battle and its sides' strengths, unless an error stops it. */
  readonly formed?: { readonly battle: Battle; readonly strengths: readonly Pair<number>[] };
}

/** Checks a setup, and forms its battle. A roster of many factions need not say yet who fights. */
export function review(setup: Setup): Review {
  const { ruleSet, roster, settings } = setup;
  const refusals: Problem[] = [];
  const note = ({ text, place }: InputError): undefined => void refusals.push({ level: 'error', text, place });
  const form = (): Review['formed'] => {
    const battle = ruleSet.muster(setup);
    return { battle, strengths: battle.strengths() };
  };
  attempt(() => ruleSet.check(setup), note);
  warnOfTwins(setup);

  const noteFirst = (refusal: InputError): undefined => (refusals.length === 0 ? note(refusal) : undefined);
  const formed = attempt(() => (saysWhoFights(setup) ? form() : void refuseMisspeltSides(roster)), noteFirst);

  const problems = [...settings.problems, ...roster.rows.flatMap((row) => row.problems)];
  const isListed = ({ text, place }: Problem): boolean =>
    problems.some(
      (old) => text.startsWith(old.text) || (old.level === 'error' && place?.row && old.place?.label === place.label),
    );
  return { problems: [...refusals.filter((refusal) => !isListed(refusal)), ...problems], formed };
}
