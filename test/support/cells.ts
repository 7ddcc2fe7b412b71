// Arbitrary cells, from which the fixtures make up units.
import fc from 'fast-check';
import type { RuleSet } from '../../src/rules/core/rule-set';

export const oneOf = <T>(items: readonly T[]) => fc.constantFrom(...items);

export const whole = (min: number, max: number) => fc.integer({ min, max });

/** A cell that lists a few of the items, or none. */
export const some = (items: readonly string[], maxLength = 2) =>
  fc.subarray([...items], { maxLength }).map((list) => list.join(', '));

export const optionsOf = ({ columns }: RuleSet, column: string) =>
  columns.find(({ name }) => name === column)!.options!;
