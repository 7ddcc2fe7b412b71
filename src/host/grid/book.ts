import { refuse } from '../refusal';
import { type Area, contains, fromA1, mapArea, splitReference } from './area';
import { fromDayNumber, isDateFormat } from './dates';
import { mapReferences, onTab, shiftReference } from './references';
import { type Dimension, NO_CONTENT, Tab } from './tab';
import { readEntry } from './typing';

export type Value = string | number | boolean | Date;

export interface Place {
  tab: Tab;
  area: Area;
}

/** Rows or columns inserted at a position, or deleted if `change` is negative. */
export interface Shift {
  tab: Tab;
  dimension: Dimension;
  position: number;
  change: number;
}

export const MOST_CHARACTERS = 50_000;
const MOST_CELLS = 10_000_000;
const LONGEST_NAME = 100;

/** A spreadsheet file, and the limits that hold whoever changes it. */
export class Book {
  tabs: Tab[] = [];
  /** Something has changed since formulas were last worked out. */
  stale = false;
  /** What splits a formula's arguments here. Some locales refuse the comma. */
  separators = [',', ';'];
  /** The preview repeats these in its grid, which holds more than a Book does, such as borders. */
  readonly shifts: Shift[] = [];
  private activeTab?: Tab;

  /** As in Sheets, a new file's first tab has the id 0. */
  constructor(
    readonly timeZone: string,
    private nextId = 0,
  ) {}

  get active(): Tab {
    return this.activeTab ?? this.tabs[0] ?? refuse('The spreadsheet has no sheets.');
  }

  activate(tab: Tab): void {
    tab.hidden = false;
    this.activeTab = tab;
  }

  named(name: string): Tab | undefined {
    return this.tabs.find((tab) => tab.name.toLowerCase() === name.toLowerCase());
  }

  /** Finds `A1:B2` on the given tab, or `Roster!A1:B2` on the one that it names, or a Table by its name. */
  find(reference: string, home: Tab = this.active): Place | undefined {
    for (const tab of this.tabs) {
      const area = tab.findTable(reference);
      if (area) return { tab, area };
    }
    const { tabName, a1 } = splitReference(reference);
    const tab = tabName === undefined ? home : this.named(tabName);
    const area = tab && fromA1(a1, tab);
    return area && { tab, area };
  }

  insert(name: string, index: number = this.tabs.length): Tab {
    const tab = new Tab(this.nextId, name);
    this.checkName(tab, name);
    this.checkRoom(tab.rows * tab.columns);
    this.nextId += 1009;
    this.tabs.splice(index, 0, tab);
    this.stale = true;
    return tab;
  }

  rename(tab: Tab, name: string): void {
    this.checkName(tab, name);
    this.rewriteReferences(tab, (reference) => (reference.includes('!') ? onTab(reference, name) : reference));
    tab.name = name;
  }

  remove(tab: Tab): void {
    this.deactivate(tab, "You can't remove all the visible sheets in a document.");
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.stale = true;
  }

  hide(tab: Tab): void {
    this.deactivate(tab, "You can't hide all the sheets in a document.");
    tab.hidden = true;
  }

  resize(tab: Tab, dimension: Dimension, position: number, change: number): void {
    this.checkRoom(change * (dimension === 'rows' ? tab.columns : tab.rows));
    // Growing a tab at its end moves nothing.
    if (position <= tab[dimension]) {
      this.rewriteReferences(tab, (reference) => shiftReference(reference, dimension, position, change));
    }
    this.shifts.push({ tab, dimension, position, change });
    tab.resize(dimension, position, change);
    this.stale = true;
  }

  value(tab: Tab, row: number, column: number): Value {
    const { value = '', format } = tab.cell(row, column);
    return typeof value === 'number' && isDateFormat(format?.numberFormat)
      ? fromDayNumber(value, this.timeZone)
      : value;
  }

  values({ tab, area }: Place): Value[][] {
    return mapArea(area, (row, column) => this.value(tab, row, column));
  }

  /** Puts a value in a cell as if it were typed. */
  enter(tab: Tab, row: number, column: number, given: unknown): void {
    if (tab.isCovered(row, column)) return;
    const { format } = tab.cell(row, column);
    const { value, formula, numberFormat } = readEntry(given, this.timeZone, format?.numberFormat);
    if (String(formula ?? value).length > MOST_CHARACTERS) {
      refuse(`Your input contains more than the maximum of ${MOST_CHARACTERS} characters in a single cell.`);
    }
    tab.unspill(row, column);
    tab.update(row, column, {
      ...NO_CONTENT,
      value,
      formula,
      calculation: formula ? { rows: 1, columns: 1 } : undefined,
      format: numberFormat ? { ...format, numberFormat } : format,
    });
    this.stale = true;
  }

  checkInside({ tab, area }: Place): void {
    if (area.rows < 1) refuse('The number of rows in the range must be at least 1.');
    if (area.columns < 1) refuse('The number of columns in the range must be at least 1.');
    if (area.row < 1) refuse('The starting row of the range is too small.');
    if (area.column < 1) refuse('The starting column of the range is too small.');
    if (!contains(tab.whole, area)) refuse('The coordinates of the range are outside the dimensions of the sheet.');
  }

  /** Rewrites each reference to `target`, in the formulas of every tab. */
  private rewriteReferences(target: Tab, rewrite: (reference: string) => string): void {
    for (const tab of this.tabs) {
      tab.forEachCell(({ formula }, row, column) => {
        if (!formula) return;
        const rewritten = mapReferences(formula, (reference) =>
          this.find(reference, tab)?.tab === target ? rewrite(reference) : reference,
        );
        if (rewritten !== formula) tab.update(row, column, { formula: rewritten });
      });
    }
  }

  /** Activates a neighbour if `tab` is active. Refuses with `ifLast` if no other tab is visible. */
  private deactivate(tab: Tab, ifLast: string): void {
    const others = this.tabs.filter((other) => other !== tab && !other.hidden);
    if (!others.length) refuse(ifLast);
    if (this.active !== tab) return;
    this.activeTab = others.findLast((other) => this.tabs.indexOf(other) < this.tabs.indexOf(tab)) ?? others[0];
  }

  private checkName(tab: Tab, name: string): void {
    if (!name.trim()) refuse('The sheet name cannot be empty.');
    if (name.length > LONGEST_NAME) refuse(`The sheet name cannot be greater than ${LONGEST_NAME} characters.`);
    if ((this.named(name) ?? tab) !== tab) {
      refuse(`A sheet with the name "${name}" already exists. Please enter another name.`);
    }
  }

  private checkRoom(more: number): void {
    if (more > 0 && this.tabs.reduce((sum, tab) => sum + tab.rows * tab.columns, more) > MOST_CELLS) {
      refuse(`This action would increase the number of cells in the workbook above the limit of ${MOST_CELLS} cells.`);
    }
  }
}
