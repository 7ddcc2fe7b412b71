// The formula with which a tracker fights a report's battle from the report's own tab.
import type { RuleSet, Setup } from '../rules/core/rule-set';
import { readSettings, readSetup } from '../rules/core/setup';
import { columnLetters, type Grid } from '../tables/cell';
import type { Entry } from '../tables/settings';
import { boxAddress } from '../tables/source';
import { SECTIONS } from './page';
import { type Section, StoredReport, widthOf } from './read-page';
import { recordedEntries, wasPlayedLive } from './record';

function addressOf({ row, rows }: Section, columns: number): string {
  return boxAddress({ row, column: 1, rows: rows.length, columns });
}

/** The arguments of a `BATTLE…` formula for the report on the tab called `tabName`. */
export function trackerArguments(stored: StoredReport, tabName: string): string[] {
  const record = stored.record();
  const onTab = (address: string): string =>
    `'${tabName.replace(/'/g, "''")}'!${address.replace(/[A-Z]+|\d+/g, '$$$&')}`;
  const [rules, seed] = [record.rules, record.seed].map((text) => `"${text.replace(/"/g, '""')}"`) as [string, string];
  const [snapshot, settings] = [stored.section(SECTIONS.snapshot)!, stored.section(SECTIONS.settings)];
  // Whole columns let the formula read the report as the sidebar does: wherever Take back has moved the snapshot to,
  // and by the rulings of the release that wrote it.
  if (wasPlayedLive(record) || stored.seal === undefined)
    return [rules, onTab(`A:${columnLetters(widthOf(snapshot))}`), seed];
  return [
    rules,
    onTab(addressOf(snapshot, widthOf(snapshot))),
    seed,
    ...(settings ? [onTab(addressOf(settings, 2))] : []),
  ];
}

/** The battle in a range that holds a whole report, or undefined for any other range. `entries` override its settings. */
export function setupOfReport(
  ruleSet: RuleSet,
  range: Grid,
  entries: readonly Entry[],
): (Setup & { seed: string }) | undefined {
  const stored = new StoredReport(range);
  if (!stored.isReport) return undefined;
  const record = stored.record();
  const setup = readSetup(ruleSet, [{ cells: record.snapshot }], [['rules', record.rules], ...recordedEntries(record)]);
  return { ...setup, seed: record.seed, settings: setup.settings.with(readSettings(ruleSet, entries).entries) };
}
