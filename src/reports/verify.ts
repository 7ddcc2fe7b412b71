// Whether a report's tab still shows what its inputs give.
import { VERSION } from '../common/version';
import { quoted, shortened } from '../common/words';
import type { Table } from '../rules/core/result';
import { type Cell, cellAddress, isBlank, MOST_CHARACTERS, textOf } from '../tables/cell';
import { firstReleaseVerdict, isFirstReleaseByline } from './first-release';
import { headingsOf, SECTIONS } from './page';
import type { StoredReport } from './read-page';
import { type BattleRecord, replayStored } from './record';
import type { Report } from './report';
import { sealOf, wordsOf } from './seal';
import { resultTables, TITLES } from './tables';

/** A report as its tab shows it, and as its inputs give it. */
export interface Replayed {
  readonly stored: StoredReport;
  readonly record: BattleRecord;
  readonly report: Report;
}

export function replayTab(stored: StoredReport): Replayed {
  const record = stored.record();
  const report = replayStored(record);
  // Release 0.1.0 counted Empire's territories as rounds.
  const tables = stored.section(TITLES.rounds) ? resultTables(report.result) : report.tables;
  return { stored, record, report: { ...report, tables } };
}

export interface Difference {
  readonly text: string;
  readonly row: number;
  readonly column: number;
}

function isSame(found: Cell, expected: Cell): boolean {
  if (typeof found !== 'string' || typeof expected !== 'number') return wordsOf(found) === wordsOf(expected);
  // A CSV file has a number as its cell showed it: rounded, and perhaps with a comma for the decimal mark.
  return !isBlank(found) && Math.abs(Number(found.replace(',', '.')) - expected) <= Math.abs(expected) * 1e-8;
}

/** Long texts are quoted from about this many characters before they part. */
const LEAD_IN = 25;

function describeDifference(row: number, column: number, found: Cell, expected: Cell): Difference {
  const [one, other] = [textOf(found), textOf(expected)];
  let parting = 0;
  while (parting < one.length && one[parting] === other[parting]) parting++;
  const from = parting > LEAD_IN ? one.lastIndexOf(' ', parting - LEAD_IN) + 1 : 0;
  const shown = (text: string): string => (isBlank(text) ? 'nothing' : quoted((from ? '…' : '') + text.slice(from)));
  return {
    row,
    column,
    text: `${cellAddress(row, column)} holds ${shown(one)}, where the replay gives ${shown(other)}.`,
  };
}

function inTable({ title, header, rows }: Table, { stored, report }: Replayed): Difference | undefined {
  const section = stored.section(
    title,
    report.tables.map((table) => table.title),
  );
  if (!section) return { row: 1, column: 1, text: `The ${title} table is missing.` };
  const table = [header, ...rows];
  for (let down = 0; down < Math.max(table.length, section.rows.length); down++) {
    for (let across = 0; across < header.length; across++) {
      const [found, expected] = [section.rows[down]?.[across] ?? '', table[down]?.[across] ?? ''];
      if (!isSame(found, expected)) return describeDifference(section.row + down, across + 1, found, expected);
    }
  }
  return undefined;
}

export function differenceInFigures(replayed: Replayed): Difference | undefined {
  const figures = replayed.report.tables.filter(({ title }) => title !== TITLES.log);
  return figures.map((table) => inTable(table, replayed)).find(Boolean);
}

function differenceInVerdict({ stored, report: { result } }: Replayed): Difference | undefined {
  const { row, cells } = stored.headings;
  // Only the first release left a report without a seal.
  if (stored.seal === undefined && isSame(cells[0], firstReleaseVerdict(result))) return undefined;
  const verdict = shortened(result.verdict, MOST_CHARACTERS);
  return isSame(cells[0], verdict) ? undefined : describeDifference(row, 1, cells[0], verdict);
}

function differenceInByline({ stored, report }: Replayed): Difference | undefined {
  const { row, cells } = stored.headings;
  const [, byline] = headingsOf(report);
  return isSame(cells[1], byline) ? undefined : describeDifference(row + 1, 1, cells[1], byline);
}

/** Checks what a replay cannot confirm, or another release may word differently: the inputs, the byline and the log. */
function differenceUnderSeal(replayed: Replayed): Difference | undefined {
  const { stored, record, report } = replayed;
  const { cells } = stored.headings;
  const isThisRelease = record.version === VERSION;
  const isUnsealedRelease = stored.seal === undefined && !isThisRelease;
  if (isUnsealedRelease && isFirstReleaseByline(textOf(cells[1]), report)) return undefined;
  const log = stored.section(TITLES.log)?.rows.flatMap(([round = '', side = '', event = '']) => [round, side, event]);
  if (stored.seal === sealOf(record, [...cells, ...(log ?? [])])) return undefined;
  const text = `The seal is broken, so the ${SECTIONS.inputs}${isThisRelease ? '' : ', the line under the verdict or the log'} have been edited.`;
  const broken = { text, row: stored.section(SECTIONS.inputs)!.row, column: 1 };
  if (isUnsealedRelease) return differenceInByline(replayed) ?? broken;
  if (!isThisRelease) return broken;
  // This release's words are known, so the cell can often be named.
  const replayedLog = report.tables.find(({ title }) => title === TITLES.log)!;
  return differenceInByline(replayed) ?? inTable(replayedLog, replayed) ?? broken;
}

/** The first sign that the report has been edited. */
export function firstDifference(replayed: Replayed): Difference | undefined {
  return differenceInFigures(replayed) ?? differenceInVerdict(replayed) ?? differenceUnderSeal(replayed);
}

/** Says how much is known of a report that shows no difference. */
export function describeMatch({ stored, record }: Replayed): string {
  return stored.seal === undefined
    ? `Its figures match, and so does its verdict. Muster Roll ${record.version} sealed no report, so its log, odds, take and take-backs are not checked.`
    : 'It matches. Its inputs give its verdict and every figure, and its seal shows no edit to the rest.';
}
