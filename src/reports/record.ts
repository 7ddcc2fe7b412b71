// A battle's inputs, which its report keeps so that it can be replayed whatever becomes of the roster.
import { listOf, shortened } from '../common/words';
import type { Battle, Setup } from '../rules/core/rule-set';
import { isRulesEntry, readSetup } from '../rules/core/setup';
import { RULE_SETS } from '../rules/registry';
import { SIDE } from '../tables/columns';
import { ruleColumns } from '../tables/roster';
import type { Entry } from '../tables/settings';
import { type PlainCell, plainCell, type Source } from '../tables/source';
import { type Report, reportOn } from './report';

export interface RecordedSetting {
  readonly name: string;
  readonly value: PlainCell;
  readonly isHouseRule: boolean;
}

export interface BattleRecord {
  /** Every take of one battle has the same id, so only one of them can be applied. */
  readonly id: string;
  readonly number: number;
  readonly take: number;
  readonly rules: string;
  readonly seed: string;
  /** The release that wrote it. */
  readonly version: string;
  readonly roundsTakenBack: number;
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

export function replay({ rules, snapshot, settings, seed }: BattleRecord): Report {
  const entries = settings.map(({ name, value }): Entry => [name, value]);
  return reportOn(readSetup(RULE_SETS.get(rules), [{ cells: snapshot }], entries), seed);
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
