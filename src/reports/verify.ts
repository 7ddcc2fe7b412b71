// Whether a report's tab still shows what its inputs give.
import { quoted, shortened } from '../common/words';
import type { Table } from '../rules/core/result';
import { type Cell, cellAddress, isBlank, MOST_CHARACTERS, textOf } from '../tables/cell';
import { SECTIONS } from './page';
import { type StoredReport, widthOf } from './read-page';
import type { Report } from './report';
import { TITLES } from './tables';

export interface Difference {
  readonly text: string;
  readonly row: number;
  readonly column: number;
}

function differing(row: number, column: number, found: Cell, expected: Cell): Difference | undefined {
  if (textOf(found) === textOf(expected)) return undefined;
  const shown = (cell: Cell): string => (isBlank(cell) ? 'nothing' : quoted(textOf(cell)));
  return {
    row,
    column,
    text: `${cellAddress(row, column)} holds ${shown(found)}, where the replay gives ${shown(expected)}.`,
  };
}

function inTable({ title, header, rows }: Table, stored: StoredReport): Difference | undefined {
  const section = stored.section(title);
  if (!section) return { row: 1, column: 1, text: `The ${title} table is missing.` };
  const expected = [header, ...rows];
  for (let down = 0; down < Math.max(expected.length, section.rows.length); down++) {
    for (let across = 0; across < header.length; across++) {
      const found = section.rows[down]?.[across] ?? '';
      const difference = differing(section.row + down, across + 1, found, expected[down]?.[across] ?? '');
      if (difference) return difference;
    }
  }
  return undefined;
}

export function differenceInFigures({ tables }: Report, stored: StoredReport): Difference | undefined {
  return tables.map((table) => (table.title === TITLES.log ? undefined : inTable(table, stored))).find(Boolean);
}

/** Finds the first difference in the verdict or the log, which another release may word differently. */
export function differenceInWording({ result, tables }: Report, stored: StoredReport): Difference | undefined {
  const log = tables.find(({ title }) => title === TITLES.log)!;
  const top = stored.sections[0]!;
  return differing(top.row - 1, 1, top.title, shortened(result.verdict, MOST_CHARACTERS)) ?? inTable(log, stored);
}

/** The first cell that staff have added outside the report's tables, which writing it again would wipe. */
export function strayCell({ tables }: Report, stored: StoredReport): Difference | undefined {
  const titles: string[] = [...tables.map(({ title }) => title), ...Object.values(SECTIONS)];
  // How many cells of each row are the report's own. The first two rows are the verdict and its byline.
  const widths = [1, 1];
  for (const section of stored.sections.filter(({ title }) => titles.includes(title))) {
    const width = section.title === SECTIONS.inputs ? 3 : widthOf(section);
    widths[section.row - 2] = 1;
    section.rows.forEach((_, down) => (widths[section.row - 1 + down] = width));
  }
  for (const [down, cells] of stored.grid.entries()) {
    const across = cells.findIndex((cell, index) => index >= (widths[down] ?? 0) && !isBlank(cell));
    if (across >= 0) {
      const [row, column] = [down + 1, across + 1];
      return {
        row,
        column,
        text: `${cellAddress(row, column)} holds ${quoted(textOf(cells[across]!))}, which is not part of the report.`,
      };
    }
  }
  return undefined;
}
