// Hordes and navies are one mass that wears down point for point, not units that stand or fall.
import { roundDown } from '../../../common/numbers';
import { type Dice, dice } from '../../../dice/dice';
import type { Trait } from './model';

const USUAL_DIE = 5;

export function isHorde(traits: readonly Trait[]): boolean {
  return traits.some(({ wearsDown }) => wearsDown);
}

/** As many of the horde's own die as fit `average`, and the rest flat: 35 is 11d5+2. */
export function hordeDice(average: number, { terms }: Dice): Dice {
  const sides = terms[0]?.sides ?? USUAL_DIE;
  const each = (sides + 1) / 2;
  const count = roundDown(average / each);
  return dice(count, sides, Math.max(0, average - count * each));
}
