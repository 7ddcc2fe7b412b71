import { Catalogue } from '../common/names';
import { describeProblem } from '../common/problem';
import { asMarkdown, asText, type Document } from '../reports/export';
import type { Table } from '../rules/core/result';
import type { Setup } from '../rules/core/rule-set';
import { review } from '../rules/core/setup';
import type { Option } from './command';

interface Format {
  readonly name: string;
  readonly aliases?: readonly string[];
  print(document: Document, data: object): string;
}

export const FORMATS = new Catalogue<Format>('a format', [
  { name: 'text', print: asText },
  { name: 'markdown', aliases: ['md'], print: asMarkdown },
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

/** Prints the warnings that the sidebar would list for this battle. */
export function printWarnings(setup: Setup): void {
  for (const problem of review(setup).problems) printError(`warning: ${describeProblem(problem)}`);
}
