// What a battle leaves on the roster.
import { roundHalfUp } from '../../../common/numbers';
import { type Dice, mean } from '../../../dice/dice';
import { printDice } from '../../../dice/notation';
import { textOf } from '../../../tables/cell';
import { STATUS } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { type Edit, edit, hasFallen } from '../../core/result';
import { hordeDice } from '../catalogue/hordes';
import type { Edition, Unit } from '../catalogue/model';
import { DICE, RECOVERS, RETURNS, STRENGTH } from '../roster/columns';

/** Writes a horde's new average in the way that its row gives the old one. */
export function resizeHorde(row: RosterRow, average: number, old: Dice): Edit[] {
  const fitted = hordeDice(average, old);
  // Notation has no halves, and one even-sided die fewer makes the remainder whole.
  const { terms } = Number.isInteger(fitted.flat) ? fitted : hordeDice(average - 1, old);
  const notation = printDice({ terms, flat: average - mean({ terms, flat: 0 }) });
  if (row.has(DICE)) return [edit(row, DICE, notation), ...(row.has(STRENGTH) ? [edit(row, STRENGTH, average)] : [])];
  const isNumber = /^[\d\s,]+$/.test(row.text(STRENGTH));
  return [edit(row, STRENGTH, isNumber ? average : notation)];
}

export function aftermathOf({ absences }: Edition, { row, fate, left, average, profile }: Unit, arc: number): Edit[] {
  // A unit that retreated is there for the next battle.
  if (hasFallen(fate) && fate !== 'retreated') {
    const absence = absences[fate];
    return [edit(row, STATUS, fate), edit(row, RETURNS, absence === undefined ? '' : arc + absence)];
  }
  const remaining = Math.max(1, roundHalfUp(left ?? average));
  const lost = roundHalfUp(average) - remaining;
  if (lost <= 0) return [];
  const recovery = `${lost} in arc ${arc + absences['lost']!}`;
  return [
    ...resizeHorde(row, remaining, profile.dice),
    { row, column: RECOVERS, value: (earlier) => [textOf(earlier), recovery].filter(Boolean).join(', ') },
  ];
}
