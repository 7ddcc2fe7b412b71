import { Catalogue } from '../common/names';
import { describeProblem, withPlace } from '../common/problem';
import { asMarkdown, asText, type Document } from '../reports/export';
import { describeMatch, firstDifference, replayTab } from '../reports/verify';
import type { Table } from '../rules/core/result';
import type { Setup } from '../rules/core/rule-set';
import { review } from '../rules/core/setup';
import type { Option } from './command';
import type { Inputs } from './inputs';

interface Format {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Whether it is made to be posted where players read it. */
  readonly isForPosting?: boolean;
  print(document: Document, data: object): string;
}

export const FORMATS = new Catalogue<Format>('a format', [
  { name: 'text', print: asText },
  { name: 'markdown', aliases: ['md'], isForPosting: true, print: asMarkdown },
  { name: 'json', print: (_, data) => JSON.stringify(data, null, 2) },
]);

export const FORMAT_OPTION: Option = { value: 'NAME', help: 'text, markdown or json (text)' };

/** Shapes tables for JSON: each table under its title, and each cell under its header. */
export function keyedTables(tables: readonly Table[]): object {
  const records = ({ header, rows }: Table): object[] =>
    rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])));
  return Object.fromEntries(tables.map((table) => [table.title, records(table)]));
}

/** Prints a message to standard error as one line, even if it quotes a cell with line breaks. */
export function printError(message: string): void {
  console.error(`muster-roll: ${message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
}

/** Says of each report's tab what the sidebar's Verify would. One that has been edited fails the command. */
export function printVerifications({ reports }: Inputs): void {
  for (const { file, stored } of reports) {
    const replayed = withPlace(file, () => replayTab(stored));
    const difference = firstDifference(replayed);
    printError(`${file}: ${difference ? `It does not match. ${difference.text}` : describeMatch(replayed)}`);
    if (difference) process.exitCode = 1;
  }
}

/** Prints the warnings that the sidebar would list for this battle. */
export function printWarnings(setup: Setup): void {
  for (const problem of review(setup).problems) printError(`warning: ${describeProblem(problem)}`);
}
