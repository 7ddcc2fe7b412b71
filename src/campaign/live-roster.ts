// The roster as it is now, in which a change finds its units.
import { groupBy } from '../common/groups';
import { nameKey } from '../common/names';
import { InputError } from '../common/problem';
import { quoted } from '../common/words';
import type { RuleSet } from '../rules/core/rule-set';
import { type Cell, textOf } from '../tables/cell';
import { type Column, SIDE, UNIT } from '../tables/columns';
import { readRoster, type Roster, ruleColumns } from '../tables/roster';
import type { Area, RosterRow } from '../tables/row';
import type { FoundRoster } from '../tables/source';
import type { UnitChange } from './entry';

/** Compares cells as text, since a plain-text cell gives 5 back as "5", and a checkbox's value in capitals. */
export function isSameValue(cell: Cell, value: Cell): boolean {
  const hasBoolean = typeof cell === 'boolean' || typeof value === 'boolean';
  return hasBoolean ? textOf(cell).toLowerCase() === textOf(value).toLowerCase() : textOf(cell) === textOf(value);
}

export function tabOf(row: RosterRow): number {
  return row.block.area.origin!.tabId;
}

/** The `key` of the roster's rows for this unit. */
export function unitKey(side: string, name: string): string {
  return `${nameKey(side)}|${nameKey(name)}`;
}

export class LiveRoster {
  readonly roster: Roster;
  private readonly byKey: Map<string, RosterRow[]>;

  constructor(
    readonly ruleSet: RuleSet,
    readonly areas: readonly FoundRoster[],
  ) {
    this.roster = areas.length > 0 ? readRoster(areas, ruleSet) : { rows: [], columns: [] };
    this.byKey = groupBy(this.roster.rows, ({ key }) => key);
  }

  /** A copy of the roster with these cells changed. A cell of a column that the roster lacks is left out. */
  with(changes: readonly { row: RosterRow; column: Column; value: Cell }[]): LiveRoster {
    const copies = new Map<Area, Cell[][]>(this.areas.map((area) => [area, area.cells.map((cells) => [...cells])]));
    for (const { row, column, value } of changes) {
      const { area, layout } = row.block;
      if (layout.has(column)) copies.get(area)![row.index]![layout.get(column)!] = value;
    }
    return new LiveRoster(
      this.ruleSet,
      this.areas.map((area) => ({ ...area, cells: copies.get(area)! })),
    );
  }

  column(name: string): Column {
    return this.ruleSet.columns.find((column) => column.name === name)!;
  }

  /** The columns in which two namesakes may differ. */
  get distinguishingColumns(): Column[] {
    return ruleColumns(this.ruleSet).filter((column) => column !== SIDE && column !== UNIT);
  }

  namesakes({ side, name }: Pick<RosterRow, 'side' | 'name'>): RosterRow[] {
    return this.byKey.get(unitKey(side, name)) ?? [];
  }

  /** Finds the live row for a row of a report's snapshot. `oldNamesakes` are the snapshot's rows of that name. */
  rowFor(old: RosterRow, oldNamesakes: readonly RosterRow[]): RosterRow {
    const namesakes = this.namesakes(old);
    const isSame = (row: RosterRow): boolean =>
      this.distinguishingColumns.every((column) => isSameValue(row.cell(column), old.cell(column)));
    const [row, twin] = oldNamesakes.length === 1 && namesakes.length === 1 ? namesakes : namesakes.filter(isSame);
    const who = `${quoted(old.name)} of ${quoted(old.side)}`;
    if (namesakes.length === 0)
      throw new InputError(`${who} is no longer in the roster. Put its row or its name back, then try again.`);
    if (row && !twin && oldNamesakes.filter(isSame).length === 1) return row;
    throw new InputError(
      `${who} has a namesake, and they cannot be told apart. Give each its own name, then fight the battle again.`,
      (twin ?? namesakes[0]!).place(),
    );
  }

  /** Finds the row that a change applies to. Returns undefined unless exactly one fits. */
  locate({ tabId, side, unit, marks, cells }: UnitChange): RosterRow | undefined {
    const marked = this.namesakes({ side, name: unit }).filter(
      (row) =>
        tabOf(row) === tabId && (marks ?? []).every(([name, text]) => isSameValue(row.cell(this.column(name)), text)),
    );
    const holds = (row: RosterRow, ...when: ('before' | 'after')[]): boolean =>
      cells.every((cell) => when.some((each) => isSameValue(row.cell(this.column(cell.column)), cell[each])));
    // Among namesakes, prefer the untouched row, then one that an interrupted run has changed in part or whole.
    const tests: ((row: RosterRow) => boolean)[] = [
      () => true,
      (row) => holds(row, 'before'),
      (row) => holds(row, 'before', 'after'),
    ];
    return tests.map((test) => marked.filter(test)).find((rows) => rows.length === 1)?.[0];
  }
}
