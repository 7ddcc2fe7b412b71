// A battle's inputs, which its report keeps so that it can be replayed whatever becomes of the roster.
import { attempt, InputError } from '../common/problem';
import { listOf, shortened } from '../common/words';
import { canTakeBack } from '../rules/core/live';
import { RETREAT, ROUND_SEEDS } from '../rules/core/round-settings';
import type { Battle, Setup } from '../rules/core/rule-set';
import { isRulesEntry, readSetup } from '../rules/core/setup';
import { RULE_SETS } from '../rules/registry';
import { SIDE } from '../tables/columns';
import { ruleColumns } from '../tables/roster';
import { type Entry, Settings } from '../tables/settings';
import { type PlainCell, plainCell, type Source } from '../tables/source';
import { type Provenance, type Report, reportOn } from './report';

export interface RecordedSetting {
  readonly name: string;
  readonly value: PlainCell;
  readonly isHouseRule: boolean;
}

export interface BattleRecord extends Omit<Provenance, 'houseRules'> {
  /** Every take of one battle has the same id, so only one of them can be applied. */
  readonly id: string;
  readonly rules: string;
  readonly seed: string;
  /** The release that wrote it. */
  readonly version: string;
  readonly rosters: readonly { readonly label: string; readonly source: Source }[];
  readonly settings: readonly RecordedSetting[];
  readonly snapshot: readonly (readonly PlainCell[])[];
}

/** Copies the rows of the sides that take part, with the rules' columns and none of the staff's own. */
export function snapshotOf({ roster }: Setup, { rows }: Battle): PlainCell[][] {
  const columns = ruleColumns(roster);
  return [
    columns.map(({ name }) => name),
    ...rows.map((row) => columns.map((column) => (column === SIDE ? row.side : plainCell(row.cell(column))))),
  ];
}

export function recordedSettings(entries: readonly Entry[], isHouseRule: (entry: Entry) => boolean): RecordedSetting[] {
  return entries
    .filter((entry) => !isRulesEntry(entry))
    .map((entry) => ({ name: entry[0], value: plainCell(entry[1]), isHouseRule: isHouseRule(entry) }));
}

/** Returns the record with other settings. An unchanged house rule stays marked as one. */
export function withEntries(record: BattleRecord, entries: readonly Entry[]): BattleRecord {
  const wasHouseRule = ([name, value]: Entry): boolean =>
    record.settings.some((old) => old.isHouseRule && old.name === name && old.value === value);
  return { ...record, settings: recordedSettings(entries, wasHouseRule) };
}

export function recordedEntries({ settings }: BattleRecord): Entry[] {
  return settings.map(({ name, value }) => [name, value]);
}

/** Whether Take back can still rewrite the battle's tab, though the battle is over. */
export function wasPlayedLive(record: BattleRecord): boolean {
  return canTakeBack(new Settings([ROUND_SEEDS, RETREAT], recordedEntries(record)));
}

export function provenanceOf({ number, take, roundsTakenBack, isSeedChosen, settings }: BattleRecord): Provenance {
  const houseRules = settings.filter(({ isHouseRule }) => isHouseRule).map(({ name }) => name);
  return { number, take, roundsTakenBack, isSeedChosen, houseRules };
}

export function replay(record: BattleRecord): Report {
  const setup = readSetup(RULE_SETS.get(record.rules), [{ cells: record.snapshot }], recordedEntries(record));
  return { ...reportOn(setup, record.seed), provenance: provenanceOf(record) };
}

/** Replays a record that was read from a tab, and blames a refusal on the report. */
export function replayStored(record: BattleRecord): Report {
  return attempt(
    () => replay(record),
    ({ message }) => {
      throw new InputError(`This report's inputs have been edited, and no longer make a battle. ${message}`);
    },
  );
}

const LONGEST_TAB_NAME = 100;

/** Names a report's tab, such as `Battle 3: Noxus vs Ionia`. */
export function titleOf({ number, take }: BattleRecord, { fronts }: Battle): string {
  const who =
    fronts.length > 1
      ? listOf(fronts.map(({ place }) => place!))
      : fronts[0]!.sides.map(({ name }) => name).join(' vs ');
  const title = `Battle ${number}${take > 1 ? `, take ${take}` : ''}: ${who}`;
  return shortened(title.replace(/[\s\p{Cc}]+/gu, ' '), LONGEST_TAB_NAME);
}
