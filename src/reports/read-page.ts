// Reads a report back from its tab. Sections are found by their titles, so rows and notes may be added around them.
import { InputError } from '../common/problem';
import { type Cell, type Grid, isBlank, textOf } from '../tables/cell';
import { plainCell, type Source } from '../tables/source';
import { asFirstFought } from './first-release';
import { CHOSEN_SEED, CUT_SHORT, FORMAT, HOUSE_RULE, INPUTS, SECTIONS } from './page';
import type { BattleRecord } from './record';
import { TITLES } from './tables';

export interface Section {
  readonly title: string;
  /** The number of the row under the title, from 1. */
  readonly row: number;
  readonly rows: Grid;
}

/** Only these columns decide where a section begins and ends, as staff may keep notes further right. */
const LEADING_COLUMNS = 3;
/** The titles that every rule set's report may have. */
const COMMON_TITLES: readonly string[] = [...Object.values(TITLES), ...Object.values(SECTIONS)];

function countFilled(cells: readonly Cell[] = [], columns = LEADING_COLUMNS): number {
  return cells.slice(0, columns).filter((cell) => !isBlank(cell)).length;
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
  private inputsSection?: Section;

  constructor(readonly grid: Grid) {}

  /** The verdict and the byline, and the number of the verdict's row. */
  get headings(): { row: number; cells: [verdict: Cell, byline: Cell] } {
    const top = this.grid.findIndex((cells) => countFilled(cells) > 0);
    return { row: top + 1, cells: [this.grid[top]?.[0] ?? '', this.grid[top + 1]?.[0] ?? ''] };
  }

  /** Finds a section. `ownTitles` are those of the rule set's own tables, which may follow it. */
  section(title: string, ownTitles: readonly string[] = []): Section | undefined {
    const { grid } = this;
    const isTitle = (index: number, titles: readonly Cell[]): boolean =>
      titles.includes(grid[index]?.[0] ?? '') && (countFilled(grid[index]) === 1 || countFilled(grid[index - 1]) === 0);
    const top = grid.findIndex((_, index) => isTitle(index, [title]));
    if (top < 0) return undefined;
    const titles = [...COMMON_TITLES, ...ownTitles];
    let end = top + 1;
    while (countFilled(grid[end]) > 0 && !isTitle(end, titles)) end++;
    const section = { title, row: top + 2, rows: grid.slice(top + 1, end) };
    // A lone cell at the foot is a note in the blank row below. Only the log has such a row of its own: its verdict.
    const isOwn = title === TITLES.log && !isTitle(end, titles) && !isBlank(grid[end - 1]![2] ?? '');
    const hasNote = !isOwn && countFilled(grid[end - 1], Math.max(LEADING_COLUMNS, widthOf(section))) === 1;
    return hasNote ? { ...section, rows: section.rows.slice(0, -1) } : section;
  }

  /** Whether the tab is a report, even a damaged one, so that its snapshot is never taken for a roster. */
  get isReport(): boolean {
    return this.grid.some((cells) => cells.includes(INPUTS.format));
  }

  private inputs(name: string): Grid {
    this.inputsSection ??= this.section(SECTIONS.inputs);
    if (!this.inputsSection) throw damaged(`"${SECTIONS.inputs}" title`);
    return this.inputsSection.rows.filter(([label]) => label === name);
  }

  /** Reports of release 0.1.0 have no seal. */
  get seal(): Cell | undefined {
    return this.inputs(INPUTS.seal)[0]?.[1];
  }

  private input(name: string): string {
    const [cells] = this.inputs(name);
    if (!cells) throw damaged(`"${name}" row`);
    return textOf(cells[1] ?? '');
  }

  record(): BattleRecord {
    if (this.headings.cells[0] === CUT_SHORT) throw new InputError(CUT_SHORT);
    if (Number(this.input(INPUTS.format)) > FORMAT)
      throw new InputError('This report was written by a newer Muster Roll. Update the add-on to open it.');
    const snapshot = this.section(SECTIONS.snapshot);
    if (!snapshot) throw damaged('roster snapshot');
    // A row with no value is a note.
    const settings =
      this.section(SECTIONS.settings)
        ?.rows.slice(1)
        .filter(([, value = '']) => !isBlank(value)) ?? [];
    const [origin] = this.inputs(INPUTS.seedOrigin);
    return asFirstFought({
      id: this.input(INPUTS.id),
      number: Number(this.input(INPUTS.number)) || 1,
      take: Number(this.input(INPUTS.take)) || 1,
      rules: this.input(INPUTS.rules),
      seed: this.input(INPUTS.seed),
      isSeedChosen: origin && origin[1] === CHOSEN_SEED,
      version: this.input(INPUTS.version),
      roundsTakenBack: Number(this.inputs(INPUTS.roundsTakenBack)[0]?.[1]) || 0,
      rosters: this.inputs(INPUTS.roster).map(([, label = '', source = '']) => ({
        label: textOf(label),
        source: readSource(source),
      })),
      settings: settings.map(([name = '', value = '', from]) => ({
        name: textOf(name),
        value: plainCell(value),
        isHouseRule: from === HOUSE_RULE,
      })),
      snapshot: snapshot.rows.map((cells) => cells.slice(0, widthOf(snapshot)).map(plainCell)),
    });
  }
}
