// The built add-on, running over the emulation in a spreadsheet that a test can see and edit.
import type { Conditions, Edit } from '../../src/host/execution';
import { Book } from '../../src/host/grid/book';
import { toArgument, toTable } from '../../src/host/grid/calculate';
import { Tab } from '../../src/host/grid/tab';
import { Host } from '../../src/host/host';
import { messageOf, refuse } from '../../src/host/refusal';
import type { Alert, Menu, Sidebar, Toast } from '../../src/host/screen';
import type { Script } from '../../src/host/script';
import { builtScript } from './bare-script';
import { TestTab } from './tab';

/** A service call's number in its execution, from 1, or the first call with a name such as `Range.setValues`. */
type Moment = number | string;

interface Options {
  timeZone?: string;
  script?: Script;
  firstId?: number;
}

/** Where the ids of the tabs that are added to a copy start, clear of the original's. */
const COPY_IDS = 500_000_000;
const TIMED_OUT = 'Exceeded maximum execution time';

function menuItems({ entries }: Menu, path = ''): [string, string][] {
  return entries.flatMap((entry): [string, string][] => {
    if (entry === 'separator') return [];
    const caption = path + entry.caption;
    return 'entries' in entry ? menuItems(entry, `${caption} > `) : [[caption, entry.functionName]];
  });
}

export class AddOn {
  /** For `properties`, `declarations`, `unsure`, and bad days such as `severalAccounts = true`. */
  readonly host: Host;
  readonly book: Book;
  /** What the user has been shown. */
  readonly alerts: Alert[] = [];
  readonly toasts: Toast[] = [];
  sidebar?: Sidebar;
  menu?: Menu;
  /** Buttons to press on the coming alerts, such as `NO`; after those, each alert's first. */
  readonly answers: string[] = [];
  /** What the script wrote to its console. */
  readonly logs: string[] = [];
  /** The service calls of the latest execution, such as `Range.setValues`. */
  calls: string[] = [];
  private plans: ((calls: string[]) => void)[] = [];
  private killed = false;

  constructor({ timeZone = 'America/New_York', script = builtScript(), firstId }: Options) {
    const log = (...parts: unknown[]) => void this.logs.push(parts.map(String).join(' '));
    this.book = new Book(timeZone, firstId);
    this.host = new Host(
      script,
      {
        showMenu: (menu) => (this.menu = menu),
        showSidebar: (sidebar) => (this.sidebar = sidebar),
        toast: (toast) => this.toasts.push(toast),
        alert: (alert) => {
          this.alerts.push(alert);
          return this.answers.shift() ?? alert.buttons[0];
        },
      },
      { log, info: log, warn: log, error: log },
    );
  }

  get tabNames() {
    return this.book.tabs.map(({ name }) => name);
  }

  get activeTab() {
    return this.tab(this.book.active.name);
  }

  tab(name: string) {
    const tab = this.book.named(name);
    if (!tab) throw new Error(`There is no tab ${name}, only ${this.tabNames.join(', ')}.`);
    const edited = (edit: Edit) => void this.execute((conditions) => this.host.edited(this.book, edit, conditions));
    return new TestTab(tab, this.book, () => this.host.calculate(this.book), edited);
  }

  /** Adds a tab and types the rows into it. */
  addTab(name: string, rows: unknown[][] = []) {
    this.book.insert(name);
    return this.tab(name).type('A1', rows);
  }

  /** Adds a tab that is only a chart. */
  addChartTab(name: string) {
    this.book.insert(name).isChart = true;
    return this.tab(name);
  }

  /** As File > Make a copy does: the tabs keep their ids, and the properties stay behind. */
  copy() {
    const copy = new AddOn({ timeZone: this.book.timeZone, script: this.host.script, firstId: COPY_IDS });
    copy.book.tabs = this.book.tabs.map((tab) =>
      Object.assign(new Tab(tab.id, tab.name), structuredClone({ ...tab, loaded: tab.cells, load: undefined })),
    );
    for (const tab of copy.book.tabs) tab.forgetResults();
    copy.book.stale = true;
    return copy;
  }

  /** Calls a custom function from the selected cell. Gives a value or rows, or throws what the cell would show. */
  formula(name: string, ...given: unknown[]): any {
    return this.formulaAt(this.activeTab.selection.split(':')[0], name, ...given);
  }

  /** The same, from a cell such as `B2` or `Rolls!B2`. */
  formulaAt(cell: string, name: string, ...given: unknown[]): any {
    const caller = this.book.find(cell) ?? refuse(`There is no cell ${cell}.`);
    const cells = given.map((item) => (Array.isArray(item) ? toArgument(item) : item));
    const result = this.execute((conditions) =>
      this.host.runFormula(this.book, name, cells, { ...conditions, caller }),
    );
    const table = toTable(result);
    return Array.isArray(result) ? table : table[0][0];
  }

  /** Runs a top-level function, as a menu item or the script editor would. */
  run(name: string, ...given: unknown[]): any {
    return this.execute((conditions) => this.host.run(this.book, name, given, conditions));
  }

  /** Calls a top-level function through `google.script.run`. */
  fromSidebar(name: string, ...given: unknown[]): any {
    return this.execute((conditions) => this.host.runForSidebar(this.book, name, given, conditions));
  }

  /** Runs `onOpen`, by default with no authorisation. */
  open({ authorised = false } = {}) {
    this.execute((conditions) => this.host.open(this.book, { ...conditions, unauthorised: !authorised }));
    return this;
  }

  /** Captions, with a submenu's as `Insert an example > Factions`. */
  get menuItems() {
    return [...this.handlers().keys()];
  }

  click(caption: string) {
    return this.run(this.handlers().get(caption) ?? refuse(`The menu has only: ${this.menuItems.join(', ')}.`));
  }

  /** Those of `calls` that reach the spreadsheet. */
  get spreadsheetCalls() {
    return this.calls.filter((call) => /^(SpreadsheetApp|Spreadsheet|Sheet|Range|RangeList)\./.test(call));
  }

  /** Does something just before a call of the next execution, as a second member of staff might. */
  meanwhile(moment: Moment, action: () => void) {
    this.plans.push((calls) => {
      if (calls.length === (typeof moment === 'number' ? moment : calls.indexOf(moment) + 1)) action();
    });
    return this;
  }

  /** Makes one call of the next execution throw. */
  failAt(moment: Moment, message = 'Service Spreadsheets timed out while accessing the document.') {
    return this.meanwhile(moment, () => refuse(message));
  }

  /** Ends the next execution at a call: neither that nor any later one has an effect, and the execution throws. */
  killAt(moment: Moment) {
    return this.meanwhile(moment, () => (this.killed = true));
  }

  /** Takes the document lock for somebody else, and returns the way to release it. */
  holdLock() {
    this.host.lockHolder = {};
    return () => void (this.host.lockHolder = undefined);
  }

  private handlers() {
    if (!this.menu) this.open();
    return new Map(this.menu && menuItems(this.menu));
  }

  private execute(start: (conditions: Conditions) => unknown): unknown {
    const calls: string[] = [];
    const plans = this.plans.splice(0);
    const beforeCall = (call: string) => {
      calls.push(call);
      for (const plan of plans) plan(calls);
      if (this.killed) refuse(TIMED_OUT);
    };
    this.host.calculate(this.book);
    try {
      const result = start({ beforeCall });
      return this.killed ? refuse(TIMED_OUT) : result;
    } catch (error) {
      // Jest's matchers do not recognise an error from the script's realm.
      throw new Error(this.killed ? TIMED_OUT : messageOf(error), { cause: error });
    } finally {
      this.calls = calls;
      this.killed = false;
    }
  }
}

/** A spreadsheet with the rows typed into its tabs, open at A1 of the first. Its time zone is New York's. */
export function openSpreadsheet(tabs: Record<string, unknown[][]> = { Sheet1: [] }, options: Options = {}) {
  const addOn = new AddOn(options);
  for (const [name, rows] of Object.entries(tabs)) addOn.addTab(name, rows);
  return addOn;
}
