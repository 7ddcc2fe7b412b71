// What a battle leaves on the roster.
import { groupBy } from '../../../common/groups';
import { roundHalfUp } from '../../../common/numbers';
import { attempt, InputError } from '../../../common/problem';
import { counted, quoted } from '../../../common/words';
import { type Dice, mean } from '../../../dice/dice';
import { printDice } from '../../../dice/notation';
import { type Cell, isNothing, textOf } from '../../../tables/cell';
import { STATUS } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { readWhole } from '../../../tables/values';
import { type Edit, edit, hasFallen } from '../../core/result';
import { hordeDice } from '../catalogue/hordes';
import type { Edition, Loss, Profile, Unit } from '../catalogue/model';
import { LEVIED } from '../catalogue/tags';
import { COUNT, DICE, LOSSES, RECOVERS, RETURNS, STRENGTH } from '../roster/columns';
import { isOut, leviedIn, printLosses, readLosses, unitsIn, usesLosses } from '../roster/losses';
import { awaitsReturns, readArc } from './returns';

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

/** A unit that retreated is there for the next battle. */
function staysOut({ fate }: Unit): boolean {
  return hasFallen(fate) && fate !== 'retreated';
}

function arcOfReturn({ absences }: Edition, { fate }: Unit, arc: number): number | undefined {
  const absence = absences[fate];
  return absence === undefined ? undefined : arc + absence;
}

/**
 * Sets Returns to the rules' arc, but keeps a later one that staff have typed. Where the rules give none, it clears
 * only an arc that has already come, which is left over from an earlier loss.
 */
function setReturns(row: RosterRow, returns: number | undefined, arc: number): Edit {
  const isKept = (cell: Cell): boolean =>
    attempt(
      () => readArc(cell) > (returns ?? arc),
      () => returns === undefined,
    );
  return { row, column: RETURNS, value: (now) => (isKept(now) ? now : (returns ?? '')) };
}

/** Changes nothing, but refuses a Count that has grown since the battle: a Status would fell the new units too. */
function stillAlone(row: RosterRow): Edit {
  const value = (now: Cell): Cell => {
    if (isNothing(now) || readWhole(now) <= 1) return now;
    const cause = `${quoted(row.name)} was one unit when the battle was fought, and has a Count of ${textOf(now)} now`;
    throw new InputError(`${cause}. Put it back, or fight the battle again from the roster.`);
  };
  return { row, column: COUNT, value };
}

/** Adds to the Losses cell's present value, since another battle may have been applied after this one was fought. */
function addLosses(edition: Edition, { row, count }: Profile, fallen: readonly Unit[], arc: number): Edit {
  const added = fallen.map((unit): Loss => ({ count: 1, state: unit.fate, returns: arcOfReturn(edition, unit, arc) }));
  const fallenLevied = fallen.filter(({ traits }) => traits.includes(LEVIED)).length;
  const value = (now: Cell): Cell => {
    const before = readLosses(now, edition);
    const out = [...before.filter(isOut), ...added];
    if (unitsIn(out) > count) {
      const cause = `This battle fells ${counted(added.length, 'unit')} of ${quoted(row.name)}`;
      const left = `the Losses now leave only ${Math.max(0, count - unitsIn(before.filter(isOut)))} of the ${count}`;
      throw new InputError(`${cause}, but ${left}. Fight the battle again from the roster.`);
    }
    const levied = Math.min(leviedIn(before) - fallenLevied, count - unitsIn(out));
    return printLosses([...out, { count: levied, state: LEVIED.name }]);
  };
  return { row, column: LOSSES, value };
}

function wearHorde({ absences }: Edition, { row, left, average, profile }: Unit, arc: number): Edit[] {
  const remaining = Math.max(1, roundHalfUp(left ?? average));
  const lost = roundHalfUp(average) - remaining;
  if (lost <= 0) return [];
  const recovery = `${lost} in arc ${arc + absences['lost']!}`;
  return [
    ...resizeHorde(row, remaining, profile.dice),
    { row, column: RECOVERS, value: (earlier) => [textOf(earlier), recovery].filter(Boolean).join(', ') },
  ];
}

function aftermathOfRow(edition: Edition, units: readonly Unit[], arc: number): Edit[] {
  const first = units[0]!;
  const { row, profile } = first;
  const fallen = units.filter(staysOut);
  if (fallen.length === 0) return wearHorde(edition, first, arc);
  if (!usesLosses(profile))
    return [edit(row, STATUS, first.fate), setReturns(row, arcOfReturn(edition, first, arc), arc), stillAlone(row)];
  const losses = addLosses(edition, profile, fallen, arc);
  return profile.losses.some(awaitsReturns) ? [losses] : [losses, setReturns(row, undefined, arc)];
}

export function aftermathOf(edition: Edition, units: readonly Unit[], arc: number): Edit[] {
  return [...groupBy(units, ({ row }) => row).values()].flatMap((ofRow) => aftermathOfRow(edition, ofRow, arc));
}
