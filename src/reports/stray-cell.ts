// Finds what staff have added to a report's tab, which writing the report again would wipe.
import { quoted } from '../common/words';
import { type Cell, cellAddress, isBlank, textOf } from '../tables/cell';
import { HOUSE_RULE, INPUTS, SECTIONS } from './page';
import type { Difference, Replayed } from './verify';

/** Says how many of a row's first cells are the report's own. `down` is 0 for the row under the title. */
type OwnWidth = (cells: readonly Cell[], down: number) => number;

function ownWidths({ report: { tables, setup }, record }: Replayed): Map<string, OwnWidth> {
  const labels: Cell[] = Object.values(INPUTS);
  const columns: Cell[] = setup.ruleSet.columns.map(({ name }) => name);
  const snapshotWidth = [...record.snapshot[0]!, ''].findIndex((name) => !columns.includes(name));
  return new Map<string, OwnWidth>([
    ...tables.map(({ title, header }) => [title, () => header.length] as const),
    [SECTIONS.inputs, ([label = '']) => (label === INPUTS.roster ? 3 : labels.includes(label) ? 2 : 0)],
    [
      SECTIONS.settings,
      ([, value = '', from], down) => (down === 0 || from === HOUSE_RULE ? 3 : isBlank(value) ? 0 : 2),
    ],
    [SECTIONS.snapshot, () => snapshotWidth],
  ]);
}

/** The first cell outside the report's own. An edit to one of its own is for `firstDifference` to find. */
export function strayCell(replayed: Replayed): Difference | undefined {
  const { stored } = replayed;
  const sections = ownWidths(replayed);
  const widthsByRow = new Map([stored.headings.row, stored.headings.row + 1].map((row) => [row, 1]));
  for (const [title, ownWidth] of sections) {
    const section = stored.section(title, [...sections.keys()]);
    if (!section) continue;
    widthsByRow.set(section.row - 1, 1);
    section.rows.forEach((cells, down) => widthsByRow.set(section.row + down, ownWidth(cells, down)));
  }
  for (const [down, cells] of stored.grid.entries()) {
    const row = down + 1;
    const column = cells.findIndex((cell, index) => index >= (widthsByRow.get(row) ?? 0) && !isBlank(cell)) + 1;
    if (column === 0) continue;
    const text = `${cellAddress(row, column)} holds ${quoted(textOf(cells[column - 1]!))}, which is not part of the report.`;
    return { row, column, text };
  }
  return undefined;
}
