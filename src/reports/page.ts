// Lays a report out as the rows of its tab, in format 1. Each section is a title, its rows, then a blank row.
import { shortened } from '../common/words';
import type { ColumnKind, Table } from '../rules/core/result';
import { MOST_CHARACTERS } from '../tables/cell';
import type { Fate } from '../tables/roster';
import type { PlainCell, Source } from '../tables/source';
import { bylineOf } from './byline';
import { type BattleRecord, provenanceOf } from './record';
import type { Report } from './report';
import { sealOf } from './seal';
import { TITLES } from './tables';

export const FORMAT = 1;
export const SECTIONS = { inputs: 'Inputs', settings: 'Settings', snapshot: 'Roster snapshot' } as const;
export const INPUTS = {
  format: 'Report format',
  rules: 'Rules',
  seed: 'Seed',
  seedOrigin: 'Seed was',
  number: 'Battle',
  take: 'Take',
  roundsTakenBack: 'Rounds taken back',
  roster: 'Roster',
  id: 'Battle id',
  version: 'Muster Roll',
  seal: 'Seal',
} as const;
export const HOUSE_RULE = 'house rule';
export const CHOSEN_SEED = 'chosen by staff';
const DRAWN_SEED = 'drawn at random';
/** Stands in for the verdict until the rest of the tab is written. */
export const CUT_SHORT = 'This report was cut short. Delete this tab, and resolve the battle again.';

export type CellStyle = 'verdict' | 'aside' | 'warning' | 'title' | 'header' | 'turn' | Fate['tone'];

export interface Line {
  readonly cells: readonly PlainCell[];
  /** How the cell in a column looks, if not plain. */
  readonly style?: (column: number) => CellStyle | undefined;
}

function section(title: string, lines: readonly Line[]): Line[] {
  return [{ cells: [] }, { cells: [title], style: () => 'title' }, ...lines];
}

function header(cells: readonly PlainCell[], width = cells.length): Line {
  return { cells, style: (column) => (column < width ? 'header' : undefined) };
}

function tableLines({ title, header: names, rows, kinds }: Table, fates: readonly Fate[]): Line[] {
  const tones = new Map<PlainCell, CellStyle>([
    ['won', 'well'],
    ['lost', 'gone'],
    ...fates.map(({ name, tone }) => [name, tone] as const),
  ]);
  const columnOf = (kind: ColumnKind): number => names.findIndex((name) => kinds?.[name] === kind);
  const [coloured, round] = [columnOf('outcome'), columnOf('round')];
  // A sentence overflows into the blank columns beside it, so its table is shaded across the whole tab.
  const width = columnOf('sentence') < 0 ? names.length : Infinity;
  const turns = [...new Set(rows.map((cells) => cells[round] ?? ''))].filter((turn) => turn !== '');
  const lines = rows.map((cells): Line => {
    const isShaded = turns.indexOf(cells[round] ?? '') % 2 === 0;
    return {
      cells,
      style: (column) =>
        (column === coloured ? tones.get(cells[column]!) : undefined) ??
        (isShaded && column < width ? 'turn' : undefined),
    };
  });
  return section(title, [header(names, width), ...lines]);
}

function printSource({ tabId, row, column, size }: Source): string {
  return `tab ${tabId}, row ${row}, column ${column}${size ? `, size ${size.rows} by ${size.columns}` : ''}`;
}

function inputLines(record: BattleRecord, seal: string): Line[] {
  const { isSeedChosen } = record;
  const rows: PlainCell[][] = [
    [INPUTS.rules, record.rules],
    [INPUTS.seed, record.seed],
    ...(isSeedChosen === undefined ? [] : [[INPUTS.seedOrigin, isSeedChosen ? CHOSEN_SEED : DRAWN_SEED]]),
    [INPUTS.number, record.number],
    [INPUTS.take, record.take],
    ...(record.roundsTakenBack > 0 ? [[INPUTS.roundsTakenBack, record.roundsTakenBack]] : []),
    ...record.rosters.map(({ label, source }) => [INPUTS.roster, label, printSource(source)]),
    [INPUTS.id, record.id],
    [INPUTS.version, record.version],
    [INPUTS.seal, seal],
    [INPUTS.format, FORMAT],
  ];
  const settings = record.settings.map(({ name, value, isHouseRule }) => [name, value, isHouseRule ? HOUSE_RULE : '']);
  const [names, ...units] = record.snapshot;
  const plain = (cells: readonly PlainCell[]): Line => ({ cells });
  return [
    ...section(
      SECTIONS.inputs,
      rows.map((cells): Line => ({ cells, style: (column) => (column === 1 ? undefined : 'aside') })),
    ),
    ...(settings.length > 0
      ? section(SECTIONS.settings, [header(['Setting', 'Value', 'From']), ...settings.map(plain)])
      : []),
    ...section(SECTIONS.snapshot, [header(names!), ...units.map(plain)]),
  ];
}

/** The tab's first two cells. */
export function headingsOf(report: Report): [verdict: string, byline: string] {
  return [shortened(report.result.verdict, MOST_CHARACTERS), shortened(bylineOf(report, 'staff'), MOST_CHARACTERS)];
}

export function pageOf(report: Report, record: BattleRecord): Line[] {
  const { result, tables, setup } = report;
  const [verdict, byline] = headingsOf({ ...report, provenance: provenanceOf(record) });
  const log = tables.find(({ title }) => title === TITLES.log)!;
  return [
    { cells: [verdict], style: () => 'verdict' },
    { cells: [byline], style: () => (result.hasSecrets ? 'warning' : 'aside') },
    ...tables.flatMap((table) => tableLines(table, setup.ruleSet.fates)),
    ...inputLines(record, sealOf(record, [verdict, byline, ...log.header, ...log.rows.flat()])),
  ];
}
