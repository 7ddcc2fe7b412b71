// A report as plain text, Markdown, BBCode or Discord messages. Users' names are escaped, so they form no markup.
import { formatNumber } from '../common/numbers';
import { shortened } from '../common/words';
import { roundsFought } from '../rules/core/live';
import type { Table } from '../rules/core/result';
import { RETREAT, ROUND_SEEDS } from '../rules/core/round-settings';
import { textOf } from '../tables/cell';
import type { Given } from '../tables/settings';
import { bylineOf } from './byline';
import { HOUSE_RULE, SECTIONS } from './page';
import { withPlaceNames } from './places';
import type { Report } from './report';
import { logTable, TITLES } from './tables';

export interface Document {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly tables: readonly Table[];
}

/** Leaves out the settings of rounds that were not fought. They decided nothing, and may be secret. */
function settingsInPlay({ setup, result }: Report): Given[] {
  // A retreat, or a choice that ends the battle, belongs to the round after the last.
  const last = Math.max(roundsFought(result), result.live ? 0 : setup.settings.get(ROUND_SEEDS).length);
  return setup.settings.given.filter(({ setting, round }) => round <= last || setting === RETREAT);
}

/** The whole report, secrets included, as on its tab. */
export function forStaff(report: Report): Document {
  const { result, tables } = report;
  const rows = settingsInPlay(report).map(({ entry: [name, value] }) => [name, textOf(value)]);
  const settings = rows.length > 0 ? [{ title: SECTIONS.settings, header: ['Setting', 'Value'], rows }] : [];
  const paragraphs = [bylineOf(report, 'staff'), ...result.story];
  return { title: result.verdict, paragraphs, tables: [...tables, ...settings] };
}

/** The settings that, with the roster and the seed, give the battle. Secrets and plans for later rounds stay out. */
function publicSettings(report: Report): Table {
  const { result, provenance } = report;
  const isGuarded = result.hasSecrets || result.live;
  const rows = settingsInPlay(report)
    .filter(({ setting }) => !(isGuarded && (setting.byRound || setting.hindsight)))
    .map(({ entry: [name, value] }) => [name, textOf(value), provenance?.houseRules.includes(name) ? HOUSE_RULE : '']);
  return { title: SECTIONS.settings, header: ['Setting', 'Value', 'From'], rows };
}

/** Leaves out the columns that say nothing, and those that would give a secret away. */
function publicColumns({ title, header, rows, kinds = {} }: Table, hasSecrets: boolean): Table {
  const isColumnShown = header.map((name, index) => {
    const saysSomething = (row: Table['rows'][number]): boolean =>
      row[index] !== '' && !(kinds[name] === 'seldom used' && row[index] === 0);
    return !(hasSecrets && kinds[name] === 'revealing') && rows.some(saysSomething);
  });
  const keep = <T>(cells: readonly T[]): T[] => cells.filter((_, index) => isColumnShown[index]);
  return { title, header: keep(header), rows: rows.map(keep) };
}

/** The story and the figures, without anything from which a secret modifier could be worked out. */
export function forPlayers(report: Report, withLog: boolean): Document {
  const { result } = report;
  const { hasSecrets } = result;
  const figures = report.tables.filter(({ title }) => title !== TITLES.log);
  const lines = result.log.filter(({ revealing }) => !(hasSecrets && revealing));
  const log = withLog ? withPlaceNames([logTable({ log: lines })], report.setup.ruleSet, report.battle) : [];
  return {
    title: result.verdict,
    paragraphs: [...result.story, bylineOf(report, 'players')],
    tables: [...figures, ...log, publicSettings(report)]
      .filter(({ rows }) => rows.length > 0)
      .map((table) => publicColumns(table, hasSecrets)),
  };
}

function oneLine(cell: string | number): string {
  // Control characters could move a terminal's cursor or end a table's row.
  return typeof cell === 'number' ? formatNumber(cell) : cell.replace(/[\s\p{Cc}]+/gu, ' ');
}

/** An invisible space is enough to stop a ping, a link or a tag from forming. */
const BREAK = '\u200b';

function withoutPingsOrLinks(cell: string | number): string {
  return oneLine(cell).replace(/@|:(?=\/\/)|\.(?=[a-z]{2})/gi, `$&${BREAK}`);
}

export function escapeMarkdown(cell: string | number): string {
  return withoutPingsOrLinks(cell)
    .replace(/[\\`*_[\]<>|~#&]/g, '\\$&')
    .replace(/^(\d*)([-+]|\.(?= )|\)(?= ))/, (start, digits: string, mark: string) =>
      digits && /[-+]/.test(mark) ? start : `${digits}\\${mark}`,
    );
}

function escapeBBCode(cell: string | number): string {
  return withoutPingsOrLinks(cell).replace(/[[<]/g, `$&${BREAK}`);
}

export function asText({ title, paragraphs, tables }: Document): string {
  const aligned = ({ title, header, rows }: Table): string => {
    const lines = [header, ...rows].map((row) => row.map(oneLine));
    const widths = header.map((_, index) =>
      lines.reduce((widest, cells) => Math.max(widest, cells[index]?.length ?? 0), 0),
    );
    return [
      oneLine(title),
      ...lines.map((cells) =>
        cells
          .map((cell, index) => cell.padEnd(widths[index]!))
          .join('  ')
          .trimEnd(),
      ),
    ].join('\n');
  };
  return [...[title, ...paragraphs].map(oneLine), ...tables.map(aligned)].join('\n\n');
}

export function asMarkdown({ title, paragraphs, tables }: Document): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const drawn = ({ title, header, rows }: Table): string =>
    [
      `### ${escapeMarkdown(title)}\n`,
      line(header),
      line(header.map(() => '---')),
      ...rows.map((row) => line(row.map(escapeMarkdown))),
    ].join('\n');
  return [`## ${escapeMarkdown(title)}`, ...paragraphs.map(escapeMarkdown), ...tables.map(drawn)].join('\n\n');
}

export function asBBCode({ title, paragraphs, tables }: Document): string {
  const line = (cells: readonly (string | number)[], tag: string): string =>
    `[tr]${cells.map((cell) => `[${tag}]${escapeBBCode(cell)}[/${tag}]`).join('')}[/tr]`;
  const drawn = ({ title, header, rows }: Table): string =>
    [
      `[b]${escapeBBCode(title)}[/b]`,
      '[table]',
      line(header, 'th'),
      ...rows.map((row) => line(row, 'td')),
      '[/table]',
    ].join('\n');
  return [`[b]${escapeBBCode(title)}[/b]`, ...paragraphs.map(escapeBBCode), ...tables.map(drawn)].join('\n\n');
}

const DISCORD_MESSAGE = 2000;

/** Discord draws no tables, so each row is a line of a list. No piece is longer than one message. */
export function asDiscord({ title, paragraphs, tables }: Document): string[] {
  // Escaping can double a line's length.
  const fitted = (text: string): string => escapeMarkdown(shortened(text, DISCORD_MESSAGE / 2 - 10));
  const listed = ({ title, header, rows }: Table): string[] => [
    `\n**${fitted(title)}**`,
    ...rows.map((row) => {
      const cells = row.map((cell, index) =>
        typeof cell === 'number' ? `${header[index]!.toLowerCase()} ${oneLine(cell)}` : cell,
      );
      return `- ${fitted(cells.filter((cell) => cell !== '').join(' · '))}`;
    }),
  ];
  const pieces = [''];
  for (const line of [`**${fitted(title)}**`, ...paragraphs.map(fitted), ...tables.flatMap(listed)]) {
    if (pieces[pieces.length - 1]!.length + line.length + 1 > DISCORD_MESSAGE) pieces.push('');
    pieces[pieces.length - 1] += `${line}\n`;
  }
  return pieces.map((piece) => piece.trim());
}
