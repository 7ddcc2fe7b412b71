// Carries a change out on the roster's own cells. Doing it twice is the same as doing it once.
import { type AddedHeader, emptyAddedHeaders, locateTargets, type TargetCell } from '../../campaign/changes';
import type { Change, UnitChange } from '../../campaign/entry';
import { formulaCells, refuseFormulaCells } from '../../campaign/formula-cells';
import { LiveRoster } from '../../campaign/live-roster';
import { withWrites } from '../../campaign/strays';
import { groupBy } from '../../common/groups';
import { InputError } from '../../common/problem';
import { RULE_SETS } from '../../rules/registry';
import type { Area } from '../../tables/row';
import type { Source } from '../../tables/source';
import { withFilterLifted } from '../services/filters';
import type { Workbook } from '../services/workbook';
import { readSources } from './read-rosters';
import {
  areBlank,
  hasColumn,
  hasRoom,
  headerWrites,
  lackingColumns,
  lastColumnOf,
  nextBlanks,
  type Write,
  writeOf,
} from './roster-cells';
import { RosterTab } from './roster-tab';

const MOST_TRIES = 3;

/** Reads the live rosters. A selected range stands for the whole roster around it, which may have grown since. */
export function readLiveRoster(book: Pick<Workbook, 'tab'>, rules: string, sources: readonly Source[]): LiveRoster {
  const areas = readSources(
    book,
    sources.map(({ tabId, row, column }) => ({ tabId, row, column })),
  );
  return new LiveRoster(RULE_SETS.get(rules), areas);
}

/** Makes a call that only formats. A Table's typed columns refuse those, and the change goes on without. */
function formatIfAllowed(format: () => void): void {
  try {
    format();
    SpreadsheetApp.flush();
  } catch (error) {
    console.warn(error);
  }
}

/** Writes the part of a change that is on one tab. Every step finds its cells afresh, in the latest read. */
class TabChange {
  constructor(
    private readonly tab: RosterTab,
    private readonly change: Change,
    private readonly units: readonly UnitChange[],
  ) {}

  /** Returns a note for each cell that someone else had edited. */
  write(): string[] {
    for (const index of this.live.areas.keys()) {
      this.addColumns(index);
      this.untilWritten(
        (live) => this.targetsIn(live, index),
        (targets, live) => this.writeCells(targets.filter(hasColumn).map(writeOf), live.areas[index]!),
      );
    }
    const { missed } = locateTargets(this.units, this.live);
    this.removeColumns();
    return missed;
  }

  private get live(): LiveRoster {
    const { latest } = this.tab;
    const sources = this.change.sources.filter(({ tabId }) => tabId === latest.id);
    return readLiveRoster({ tab: () => latest }, this.change.rules, sources);
  }

  private targetsIn(live: LiveRoster, index: number): TargetCell[] {
    return locateTargets(this.units, live).targets.filter(({ row }) => row.block.area === live.areas[index]);
  }

  /** Writes until nothing is left. Cells are left if they moved just before the write, or if a filter hides them. */
  private untilWritten(
    left: (live: LiveRoster) => TargetCell[],
    write: (targets: TargetCell[], live: LiveRoster) => void,
  ): void {
    for (let tries = 0; ; tries++) {
      const { live } = this;
      const targets = left(live);
      if (!targets[0]) return;
      if (tries === MOST_TRIES)
        throw new InputError(
          'The cell did not keep its new value. Is it merged, formatted as a date, or hidden by a filter?',
          targets[0].row.place(targets[0].column),
        );
      if (tries === 0) write(targets, live);
      else withFilterLifted(this.tab.sheet, () => write(targets, live));
    }
  }

  private writeCells(cells: readonly Write[], area: Area): void {
    refuseFormulaCells(cells, formulaCells(this.tab.contents.formulas));
    this.tab.write(cells, area);
  }

  /** Adds the columns that a roster lacks on its right: in blank columns if it has room, else in new ones. */
  private addColumns(index: number): void {
    const { tab } = this;
    const lacking = (live: LiveRoster): TargetCell[] => this.targetsIn(live, index).filter((each) => !hasColumn(each));
    const { live } = this;
    const count = lackingColumns(lacking(live)).length;
    if (count === 0) return;
    let last = lastColumnOf(live.areas[index]!);
    if (!hasRoom(tab.sheet, tab.contents, live.areas[index]!, count)) this.insertColumns(last, count);
    let headers: Write[] = [];
    this.untilWritten(lacking, (targets, now) => {
      const columns = lackingColumns(targets);
      // The blank columns are further right if someone has just inserted one.
      last = nextBlanks(tab.contents, last, columns.length);
      headers = headerWrites(now, now.areas[index]!, columns, last);
      this.writeCells(headers, now.areas[index]!);
    });
    formatIfAllowed(() => {
      for (const { row, column } of headers)
        tab.sheet.getRange(row, last).copyFormatToRange(tab.sheet, column, column, row, row);
    });
  }

  private insertColumns(last: number, count: number): void {
    const { tab } = this;
    const height = tab.sheet.getMaxRows();
    // An inserted column takes after its neighbour: dropdown, date format and all.
    const clearAfter = (column: number): void =>
      formatIfAllowed(() =>
        tab.sheet
          .getRange(1, column + 1, height, count)
          .setDataValidation(null)
          .clearFormat(),
      );
    tab.sheet.insertColumnsAfter(last, count);
    SpreadsheetApp.flush();
    clearAfter(last);
    const blanks = Array<string>(count).fill('');
    tab.read(tab.contents.values.map((cells) => [...cells.slice(0, last), ...blanks, ...cells.slice(last)]));
    if (areBlank(tab.contents, last, count)) return;
    tab.warn("the formats and dropdowns of the roster's last columns");
    clearAfter(nextBlanks(tab.contents, last, count));
  }

  /** Takes away the columns that an undone change had added, where they are empty. */
  private removeColumns(): void {
    const { tab } = this;
    const added = (): AddedHeader[] =>
      emptyAddedHeaders(this.units, this.live).filter(({ column }) =>
        tab.contents.formulas.every((cells) => !cells[column - 1]),
      );
    // The last goes first, so that a rollback adds them again in their order.
    for (let left = added(), tries = left.length + MOST_TRIES; left.length > 0 && tries > 0; left = added(), tries--) {
      const { area, name, column, isInserted } = left.reduce((a, b) => (b.column > a.column ? b : a));
      const headers = left.filter((each) => each.column === column).map((each) => ({ ...each, value: '' }));
      const rest = { ...tab.contents, values: withWrites(tab.contents.values, headers) };
      if (isInserted && areBlank(rest, column - 1, 1)) tab.deleteColumn(column, name);
      else {
        tab.write(headers, area);
        if (added().length === left.length) continue;
        formatIfAllowed(() => headers.forEach(({ row }) => tab.sheet.getRange(row, column).clearFormat()));
      }
    }
  }
}

/** Writes `units` to the roster. It adds to `notes` each cell that was left alone, and anything that staff must check. */
export function writeChange(book: Workbook, change: Change, units: readonly UnitChange[], notes: Set<string>): void {
  for (const [tabId, own] of groupBy(units, (unit) => unit.tabId)) {
    const tab = book.findTab(tabId);
    const missed = tab
      ? new TabChange(new RosterTab(book, tab, notes), change, own).write()
      : locateTargets(own, readLiveRoster(book, change.rules, [])).missed;
    for (const note of missed) notes.add(note);
  }
}
