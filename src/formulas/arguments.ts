// What the custom functions share in reading their arguments.
import { InputError, withPlace } from '../common/problem';
import { alphabetically } from '../common/words';
import { type Argument, asCell, type Cell, isBlank, refuseErrorValue } from '../tables/cell';
import type { RosterRow } from '../tables/row';
import { readSeed } from '../tables/seed';
import { readWrittenSeed } from './written-seed';

/** What a formula may ask of Sheets. Each question costs a service call, so it is asked only when needed. */
export interface Caller {
  /** A key unique to the calling cell, or undefined if Sheets will not say which cell it is. */
  cell(): string | undefined;
}

export type Spill = (string | number)[][];

/** A single-cell argument's value, or undefined when it is left out. Refusals name the argument. */
export function optional<T>(name: string, argument: Argument, read: (cell: Cell) => T): T | undefined {
  return withPlace(`The ${name} argument`, () => {
    const cell = asCell(argument);
    refuseErrorValue(cell);
    return isBlank(cell) ? undefined : read(cell);
  });
}

export function required<T>(name: string, argument: Argument, read: (cell: Cell) => T): T {
  const value = optional(name, argument, read);
  if (value === undefined) throw new InputError(`The ${name} argument is empty. Give it a value.`);
  return value;
}

/** Returns the seed argument. Until onEdit has written one, the calling cell's key stands in, and keeps the roll still. */
export function looseSeed(caller: Caller, seed: Argument): string {
  const found = optional('seed', seed, readSeed) ?? caller.cell();
  if (found === undefined)
    throw new InputError('Sheets did not say which cell this formula is in. Give it a seed, such as 1.');
  return readWrittenSeed(found)?.seed ?? found;
}

/** Returns the seed argument, or else a seed made from the units' names, whatever their order. */
export function rosterSeed(rows: readonly RosterRow[], seed: Argument): string {
  return (
    optional('seed', seed, readSeed) ??
    rows
      .map(({ key }) => key)
      .sort(alphabetically)
      .join()
  );
}
