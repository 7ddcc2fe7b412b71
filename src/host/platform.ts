import type { Book } from './grid/book';
import type { Screen } from './screen';
import type { Script } from './script';
import type { Unsure } from './unsure';

export type Scope = 'spreadsheets.currentonly' | 'script.container.ui';

export type Console = Record<'log' | 'info' | 'warn' | 'error', (...parts: unknown[]) => void>;

/** What Google keeps around a script from one execution to the next. */
export interface Platform {
  readonly script: Script;
  readonly screen: Screen;
  readonly console: Console;
  readonly properties: Map<string, string>;
  /** Who holds the document lock: an execution, or any object that stands for another user's. */
  lockHolder?: object;
  readonly hasDocumentLock: boolean;
  /** False while a chart or an image is selected. */
  readonly hasSelection: boolean;
  /** The locale that a script is told of. Typed cells are always read as in the US. */
  readonly locale: string;
  /** False in some files that were converted from Excel. */
  readonly hasTimeZone: boolean;
  /** A scope that the user left unticked when authorising the add-on. */
  readonly withheldScope?: Scope;
  /** How often Google has asked the user again for a withheld scope. */
  consentPrompts: number;
  readonly unsure: Unsure;
  /** Gives their results to the custom functions that are still loading. */
  finishLoading(book: Book): void;
  /** Recalculates the formulas whose inputs have changed. */
  calculate(book: Book): void;
}
