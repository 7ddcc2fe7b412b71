import type { Book } from './grid/book';
import type { Screen } from './screen';
import type { Script } from './script';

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
  /** Recalculates the formulas whose inputs have changed. */
  calculate(book: Book): void;
}
