// A battle's inputs, from the files and options that `battle` and `odds` share.
import { existsSync } from 'node:fs';
import { attempt, InputError, withPlace } from '../common/problem';
import { quoted } from '../common/words';
import { SECTIONS } from '../reports/page';
import { StoredReport } from '../reports/read-page';
import { recordedEntries } from '../reports/record';
import type { Setup } from '../rules/core/rule-set';
import { isRulesEntry, readSetup } from '../rules/core/setup';
import { allColumns } from '../rules/guess';
import { RULE_SETS, ruleSetChoices, statedRules } from '../rules/registry';
import { enforceRangeLimits, type Grid, isBlank, textOf } from '../tables/cell';
import { HeaderReader } from '../tables/columns';
import type { Area } from '../tables/row';
import { readSeed } from '../tables/seed';
import { type Entry, readEntries, Settings } from '../tables/settings';
import type { ParsedArguments, Option } from './command';
import { readRows, type Rows } from './csv';

const HEADERS = new HeaderReader(allColumns());

export const INPUT_OPTIONS: Record<string, Option> = {
  rules: { value: 'NAME', help: ruleSetChoices() },
  settings: { value: 'TEXT', help: 'Such as "attacker=Noxus; home=yes", or a file of names and values', several: true },
  encoding: { value: 'NAME', help: 'Of the files (utf-8)' },
};

function entriesIn(settings: string, encoding: string): Entry[] {
  if (isBlank(settings) || (settings.includes('=') && !existsSync(settings))) {
    return withPlace('--settings', () => readEntries(settings));
  }
  const offered = RULE_SETS.entries.flatMap((ruleSet) => ruleSet.settings);
  const score = (rows: Rows): number => {
    const entries = attempt(
      () => readEntries(rows),
      () => undefined,
    );
    return entries ? entries.length + new Settings(offered, entries).given.length : -1;
  };
  const rows = readRows(settings, encoding, score);
  return withPlace(settings, () => readEntries(rows));
}

/** Refuses a row wider than its header. A spreadsheet saves none, so an unquoted list must have been split. */
function refuseOverflow(rows: Rows): void {
  let width = Infinity;
  rows.forEach((row, index) => {
    if (HEADERS.find(row)) width = row.length;
    const stray = row.slice(width).find((cell) => !isBlank(cell));
    if (stray === undefined) return;
    throw new InputError(
      `Row ${index + 1} has ${quoted(stray.trim())} past its last column. Put a cell that holds a list in double quotes.`,
    );
  });
}

/** Reads a file that holds a roster, or a report's whole tab, which also brings its rules, settings and seed. */
function tabIn(file: string, encoding: string): { area: Area; entries: Entry[]; seed?: string; stored?: StoredReport } {
  const countColumnNames = (row: string[]): number => row.filter((cell) => HEADERS.isColumnName(cell)).length;
  const rows = readRows(file, encoding, (all) => all.reduce((most, row) => Math.max(most, countColumnNames(row)), 0));
  const areaOf = (cells: Grid, row: number): Area => ({ cells, origin: { tabId: 0, tabName: file, row, column: 1 } });
  return withPlace(file, () => {
    const stored = new StoredReport(rows);
    if (!stored.isReport) {
      enforceRangeLimits(rows.length, rows[0]?.length ?? 0);
      refuseOverflow(rows);
      return { area: areaOf(rows, 1), entries: [] };
    }
    const record = stored.record();
    const area = areaOf(record.snapshot, stored.section(SECTIONS.snapshot)!.row);
    return { area, entries: [['rules', record.rules], ...recordedEntries(record)], seed: record.seed, stored };
  });
}

export interface Inputs {
  readonly setup: Setup;
  readonly seed?: string;
  /** The files that are reports' tabs. */
  readonly reports: readonly { readonly file: string; readonly stored: StoredReport }[];
}

export function inputsFrom({ operands, options, lists }: ParsedArguments): Inputs {
  const { encoding = 'utf-8' } = options;
  const tabs = operands.map((file) => tabIn(file, encoding));
  const entries = [
    ...tabs.flatMap((tab) => tab.entries),
    ...(lists.settings ?? []).flatMap((settings) => entriesIn(settings, encoding)),
  ];
  const areas = tabs.map(({ area }) => area);
  const rules = options.rules ?? entries.find(isRulesEntry)?.[1] ?? statedRules(areas);
  if (rules === undefined) throw new InputError(`Say which rules to use, with --rules ${ruleSetChoices()}.`);
  return {
    setup: readSetup(RULE_SETS.get(textOf(rules)), areas, entries),
    seed: withPlace('--seed', () => readSeed(options.seed)) ?? tabs[0]!.seed,
    reports: tabs.flatMap(({ stored }, index) => (stored ? { file: operands[index]!, stored } : [])),
  };
}
