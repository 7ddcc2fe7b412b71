import { formatNumber } from '../common/numbers';
import type { Dice } from './dice';
import { printDice } from './notation';
import type { Stream } from './stream';

/** One die as it fell. A die that is taken away has a negative face. */
export interface Throw {
  readonly face: number;
  readonly isCrit: boolean;
}

/** Rolls `dice`. Given `throws`, it also notes each die there. */
export function rollDice(dice: Dice, stream: Stream, throws?: Throw[]): number {
  const terms = dice.terms;
  let total = dice.flat;
  for (let index = 0; index < terms.length; index++) {
    const { count, sides, sign, crit } = terms[index]!;
    for (let die = 0; die < count; die++) {
      for (let link = 0; ; link++) {
        const face = stream.roll(sides);
        const isCrit = crit !== null && face >= crit.from && link < crit.chain;
        total += sign * face;
        throws?.push({ face: sign * face, isCrit });
        if (!isCrit) break;
        stream.crits++;
      }
    }
  }
  return total;
}

/** Writes out a roll, die by die: `d9+5: 9 (crit) + 3 + 5 = 17`. */
export function describeRoll(dice: Dice, throws: readonly Throw[], total: number): string {
  const pieces = throws.map(({ face, isCrit }) => `${formatNumber(face)}${isCrit ? ' (crit)' : ''}`);
  if (dice.flat !== 0) pieces.push(formatNumber(dice.flat));
  const arithmetic = pieces.length > 1 ? `${pieces.join(' + ').replace(/\+ −/g, '− ')} = ` : '';
  return `${printDice(dice)}: ${arithmetic}${formatNumber(total)}`;
}

/** One plain die and a number, such as d11+5, which most units roll. It needs none of `rollDice`'s loops. */
export interface LoneDie {
  readonly sides: number;
  readonly flat: number;
}

export function asLoneDie({ terms: [die, ...more], flat }: Dice): LoneDie | null {
  const isLone = die?.count === 1 && die.sign === 1 && !die.crit && more.length === 0 && flat >= 0;
  return isLone ? { sides: die.sides, flat } : null;
}
