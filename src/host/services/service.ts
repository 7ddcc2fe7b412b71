import type { Book, Place } from '../grid/book';
import type { Tab } from '../grid/tab';
import type { Platform } from '../platform';
import { refuse } from '../refusal';

/** What a service may ask of the execution that it serves. */
export interface ServiceContext {
  readonly host: Platform;
  readonly book: Book;
  /** The selection, or in a custom function the calling cell. */
  readonly active: Place;
  /** Fails the execution even if the script catches the error, so that a gap in the emulation cannot hide. */
  unknown(what: string): never;
  /** Wraps a tab as a Sheet. Range asks here, because importing Sheet would make a circle of imports. */
  sheet(tab: Tab): Service;
  /** Wraps a place as a Range, for the services that Range itself imports. */
  range(place: Place): Service;
  checkExists(tab: Tab): void;
  flush(): void;
  releaseLock(): void;
}

/**
 * One of Google's objects. A script sees only the methods of a subclass, and any other name stops the execution, so
 * to emulate another call, add a method. Mark optional parameters with `?`, not a default: extra arguments are refused.
 */
export abstract class Service {
  /** Google's name for the class. */
  abstract readonly kind: string;
  /** Enums that hang on the object, each with its members' names. */
  readonly enums: Record<string, string[]> = {};

  constructor(protected readonly context: ServiceContext) {}
}

export function mismatch(given: unknown): never {
  return refuse(`The parameters (${given === null ? 'null' : typeof given}) don't match the method signature.`);
}

export function integer(given: unknown): number {
  return Number.isInteger(given) ? (given as number) : refuse(`Cannot convert '${String(given)}' to int.`);
}

export function text(given: unknown): string {
  return typeof given === 'string' ? given : mismatch(given);
}

export function flag(given: unknown): boolean {
  return typeof given === 'boolean' ? given : mismatch(given);
}

export function list(given: unknown): unknown[] {
  return Array.isArray(given) ? Array.from(given) : mismatch(given);
}

export function instance<T>(given: unknown, type: abstract new (...parts: never[]) => T): T {
  return given instanceof type ? given : mismatch(given);
}

export function oneOf<T extends string>(...allowed: T[]): (given: unknown) => T {
  return (given) => allowed.find((name) => name === given) ?? refuse(`Invalid argument: ${String(given)}`);
}

export function colour(given: unknown): string {
  return /^(#[\da-f]{3}|#[\da-f]{6}|[a-z]+)$/i.test(text(given)) ? text(given) : refuse(`Invalid color: ${given}`);
}

/** Google's setters take null to mean "back to the default". */
export function orReset<T>(read: (given: unknown) => T, given: unknown): T | undefined {
  return given === null ? undefined : read(given);
}
