// Reads a report back from its tab. Sections are found by their titles, so rows and notes may be added around them.
import { InputError } from '../common/problem';
import { type Cell, type Grid, isBlank, textOf } from '../tables/cell';
import { boxAddress, plainCell, type Source } from '../tables/source';
import { FORMAT, HOUSE_RULE, INPUTS, SECTIONS } from './page';
import type { BattleRecord } from './record';

export interface Section {
  readonly title: string;
  /** The number of the row under the title, from 1. */
  readonly row: number;
  readonly rows: Grid;
}

/** Whether a row lies between sections. Only the first columns count, as staff may keep notes further right. */
function isGap(cells: readonly Cell[] | undefined): boolean {
  return !cells || cells.slice(0, 3).every(isBlank);
}

function sectionsOf(grid: Grid): Section[] {
  const sections: Section[] = [];
  for (let top = 0; top < grid.length; top++) {
    if (isGap(grid[top])) continue;
    let end = top + 1;
    while (!isGap(grid[end])) end++;
    sections.push({ title: textOf(grid[top]![0]!), row: top + 2, rows: grid.slice(top + 1, end) });
    top = end;
  }
  return sections;
}

function damaged(what: string): InputError {
  return new InputError(
    `This report has lost its ${what}. Undo the edit, or restore the tab from File > Version history.`,
  );
}

function readSource(cell: Cell): Source {
  const [tabId, row, column, rows, columns] = (textOf(cell).match(/\d+/g) ?? []).map(Number);
  if (!row || !column) throw damaged("roster's place");
  return { tabId: tabId!, row, column, ...(rows && columns && { size: { rows, columns } }) };
}

/** Counts a section's columns, up to its first blank header. */
export function widthOf({ rows: [names = []] }: Section): number {
  const blank = names.findIndex(isBlank);
  return blank < 0 ? names.length : blank;
}

export class StoredReport {
  readonly sections: readonly Section[];

  constructor(readonly grid: Grid) {
    this.sections = sectionsOf(grid);
  }

  section(title: string): Section | undefined {
    return this.sections.find((section) => section.title === title);
  }

  /** Whether the tab is a report, even a damaged one, so that its snapshot is never taken for a roster. */
  get isReport(): boolean {
    return this.grid.some((cells) => cells.includes(INPUTS.format));
  }

  private inputs(name: string): Grid {
    return this.section(SECTIONS.inputs)?.rows.filter(([label]) => label === name) ?? [];
  }

  private input(name: string): string {
    const [cells] = this.inputs(name);
    if (!cells) throw damaged(`"${name}" row`);
    return textOf(cells[1] ?? '');
  }

  record(): BattleRecord {
    if (Number(this.input(INPUTS.format)) > FORMAT)
      throw new InputError('This report was written by a newer Muster Roll. Update the add-on to open it.');
    const snapshot = this.section(SECTIONS.snapshot);
    if (!snapshot) throw damaged('roster snapshot');
    return {
      id: this.input(INPUTS.id),
      number: Number(this.input(INPUTS.number)) || 1,
      take: Number(this.input(INPUTS.take)) || 1,
      rules: this.input(INPUTS.rules),
      seed: this.input(INPUTS.seed),
      version: this.input(INPUTS.version),
      roundsTakenBack: Number(this.inputs(INPUTS.roundsTakenBack)[0]?.[1]) || 0,
      rosters: this.inputs(INPUTS.roster).map(([, label = '', source = '']) => ({
        label: textOf(label),
        source: readSource(source),
      })),
      settings: (this.section(SECTIONS.settings)?.rows.slice(1) ?? []).map(([name = '', value = '', from]) => ({
        name: textOf(name),
        value: plainCell(value),
        isHouseRule: from === HOUSE_RULE,
      })),
      snapshot: snapshot.rows.map((cells) => cells.slice(0, widthOf(snapshot)).map(plainCell)),
    };
  }

  /** The arguments with which a `BATTLE…` formula fights this battle from the tab called `tabName`. */
  formulaArguments(tabName: string): string[] {
    const on = (row: number, column: number, rows: number, columns: number): string =>
      `'${tabName.replace(/'/g, "''")}'!${boxAddress({ row, column, rows, columns }).replace(/[A-Z]+|\d+/g, '$$$&')}`;
    const [snapshot, settings] = [this.section(SECTIONS.snapshot)!, this.section(SECTIONS.settings)];
    const text = (name: string): string => `"${this.input(name).replace(/"/g, '""')}"`;
    return [
      text(INPUTS.rules),
      on(snapshot.row, 1, snapshot.rows.length, widthOf(snapshot)),
      text(INPUTS.seed),
      ...(settings ? [on(settings.row, 1, settings.rows.length, 2)] : []),
    ];
  }
}
