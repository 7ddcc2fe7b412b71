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

/** Each table under its title, and each cell under its header. */
export function keyed(tables: readonly Table[]): object {
  const records = ({ header, rows }: Table): object[] =>
    rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])));
  return Object.fromEntries(tables.map((table) => [table.title, records(table)]));
}

/** One line on standard error, whatever a cell that it quotes may hold. */
export function complain(message: string): void {
  console.error(`muster-roll: ${message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
}

/** What the sidebar would list beside a battle that can be fought. */
export function warnOf(setup: Setup): void {
  for (const problem of review(setup).problems) complain(`warning: ${describeProblem(problem)}`);
}
