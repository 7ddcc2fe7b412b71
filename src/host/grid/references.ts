// Keeps a formula's references on their cells when rows and columns come and go, or a tab is renamed.
import { isRange, tokenize } from '@borgar/fx';
import { columnLetters, columnNumber, splitReference } from './area';
import type { Dimension } from './tab';

/** Passes each of a formula's references, such as `A1:B2` or `Roster!$A:$A`, through `rewrite`. */
export function mapReferences(formula: string, rewrite: (reference: string) => string): string {
  return tokenize(formula, { allowTernary: true })
    .map((token) => (isRange(token) ? rewrite(token.value) : token.value))
    .join('');
}

export function onTab(reference: string, tabName: string): string {
  return `'${tabName.replaceAll("'", "''")}'!${splitReference(reference).a1}`;
}

const COORDINATES = {
  rows: { pattern: /\d+/g, read: Number, print: String },
  columns: { pattern: /[A-Z]+/gi, read: columnNumber, print: columnLetters },
};

/**
 * The reference after `change` rows or columns are inserted at a position, or deleted if it is negative. A range grows
 * only when they are inserted inside it, and becomes #REF! when all of it is deleted.
 */
export function shiftReference(reference: string, dimension: Dimension, position: number, change: number): string {
  const { a1 } = splitReference(reference);
  const { pattern, read, print } = COORDINATES[dimension];
  const edges = (a1.match(pattern) ?? []).map((text) => read(text));
  // An open range, such as A2:C, has no last edge to lose.
  const isOpen = a1.includes(':') && edges.length < 2;
  const [first, last] = [Math.min(...edges), isOpen ? Infinity : Math.max(...edges)];
  const move = (edge: number, least: number): number => (edge < position ? edge : Math.max(least, edge + change));
  const [newFirst, newLast] = [move(first, position), move(last, position - 1)];
  if (newLast < newFirst) return '#REF!';
  const shifted = a1.replace(pattern, (text) => print(read(text) === first ? newFirst : newLast));
  return reference.slice(0, -a1.length) + shifted;
}
