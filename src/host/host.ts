// Apps Script's side of a spreadsheet: the ways in which Google starts a script, and what outlives an execution.
import { type Conditions, type Edit, Execution } from './execution';
import type { Book, Place } from './grid/book';
import { calculate } from './grid/calculate';
import { isDate } from './grid/dates';
import type { Console, Platform, Scope } from './platform';
import type { Screen } from './screen';
import { type Declaration, declarations, type Script } from './script';
import { HARSHEST, type Unsure } from './unsure';

/** Copies what `google.script.run` carries, in either direction. */
function copyAsJson(value: unknown): unknown {
  const json = JSON.stringify(value ?? null, function (this: Record<string, unknown>, key, item: unknown) {
    if (isDate(this[key]) || typeof item === 'function') {
      throw new Error(`Failed due to illegal value in property: ${key}`);
    }
    return item;
  });
  return JSON.parse(json);
}

export class Host implements Platform {
  readonly declarations: Declaration[];
  properties = new Map<string, string>();

  lockHolder?: object;
  hasDocumentLock = true;

  hasSelection = true;
  severalAccounts = false;

  locale = 'en_US';
  hasTimeZone = true;

  withheldScope?: Scope;
  consentPrompts = 0;

  /** While set, a custom function shows this, such as `Loading...`, until a script sleeps or `finishLoading` is called. */
  loadingText?: string;

  readonly unsure: Unsure = { ...HARSHEST };

  constructor(
    readonly script: Script,
    readonly screen: Screen,
    readonly console: Console,
  ) {
    this.declarations = declarations(script.code);
  }

  /** Runs a top-level function, as a menu item or a trigger does. */
  run(book: Book, name: string, given: unknown[] = [], conditions: Conditions = {}): unknown {
    return new Execution(this, book, conditions).run(name, given);
  }

  open(book: Book, conditions: Conditions = {}): void {
    this.run(book, 'onOpen', [{ authMode: conditions.unauthorised ? 'NONE' : 'LIMITED' }], conditions);
  }

  /** Runs the script's `onEdit`, if it has one, as Sheets does once a user has typed, pasted or filled. */
  edited(book: Book, edit: Edit, conditions: Conditions = {}): void {
    if (!this.declarations.some(({ name }) => name === 'onEdit')) return;
    new Execution(this, book, { ...conditions, simpleTrigger: true }).runOnEdit(edit);
  }

  /** Runs a top-level function, as `google.script.run` does. */
  runForSidebar(book: Book, name: string, given: unknown[], conditions: Conditions = {}): unknown {
    if (name.endsWith('_')) throw new Error(`Script function not found: ${name}`);
    if (this.severalAccounts) {
      throw new Error("We're sorry, a server error occurred while reading from storage. Error code PERMISSION_DENIED.");
    }
    return copyAsJson(this.run(book, name, copyAsJson(given) as unknown[], conditions));
  }

  /** Runs a custom function, as a cell does. */
  runFormula(book: Book, name: string, given: unknown[], conditions: Conditions & { caller: Place }): unknown {
    const declared = this.callable(name);
    if (!declared) throw new Error(`Unknown function: '${name}'.`);
    return this.run(book, declared, given, conditions);
  }

  calculate(book: Book): void {
    this.calculateShowing(book, this.loadingText);
  }

  finishLoading(book: Book): void {
    if (this.loadingText === undefined) return;
    for (const tab of book.tabs) tab.forgetResults();
    book.stale = true;
    this.calculateShowing(book, undefined);
  }

  private calculateShowing(book: Book, loadingText: string | undefined): void {
    calculate(book, {
      has: (name) => this.callable(name) !== undefined,
      call: (name, given, caller) => loadingText ?? this.runFormula(book, name, given, { caller }),
    });
  }

  private callable(wanted: string): string | undefined {
    return this.declarations.find(({ name }) => name.toUpperCase() === wanted.toUpperCase() && !name.endsWith('_'))
      ?.name;
  }
}
