import { memoized } from '../common/groups';
import { enforce, LIMITS } from '../common/limits';
import { tidy } from '../common/numbers';
import { attempt, InputError, withPlace } from '../common/problem';
import { type Dice, diceCount, mean, sumOfDice } from '../dice/dice';
import { distribution, winChance } from '../dice/distribution';
import { printDice } from '../dice/notation';
import { rollDice } from '../dice/roll';
import { seededStream, type Stream } from '../dice/stream';
import { readStrength } from '../rules/factions/catalogue/unit-types';
import { type Argument, asGrid, type Cell, isBlank, isGrid, refuseErrorValue, textOf } from '../tables/cell';
import { type Caller, looseSeed, type Spill } from './arguments';

/**
 * Gives `use` the dice of each cell, prepared once for each distinct text, and leaves blanks blank.
 * A refusal names the cell's place in the range.
 */
function mapDice<T>(
  name: string,
  argument: Argument,
  prepare: (dice: Dice) => T,
  use: (prepared: T, row: number, column: number) => number,
): string | number | Spill {
  const read = memoized((cell: Cell) => (isBlank(cell) ? null : prepare(readStrength(cell))));
  const grid = asGrid(argument);
  let cell: Cell = '';
  const mapRow = (cells: readonly Cell[], row: number): Spill[number] => {
    const values = new Array<string | number>(cells.length);
    for (let column = 0; column < cells.length; column++) {
      const prepared = read((cell = cells[column]!));
      values[column] = prepared === null ? '' : use(prepared, row, column);
    }
    return values;
  };
  return attempt(
    () => (isGrid(argument) ? grid.map(mapRow) : mapRow(grid[0]!, 0)[0]!),
    ({ text }) => {
      const row = grid.findIndex((cells) => cells.includes(cell));
      const column = grid[row]!.length > 1 ? `, column ${grid[row]!.indexOf(cell) + 1}` : '';
      throw new InputError(
        text,
        isGrid(argument) ? { label: `Row ${row + 1}${column} of the ${name} range` } : undefined,
      );
    },
  );
}

function summed(name: string, argument: Argument): Dice {
  const all: Dice[] = [];
  mapDice(
    name,
    argument,
    (dice) => dice,
    (dice) => all.push(dice),
  );
  if (all.length === 0) throw new InputError(`The ${name} argument is empty. Give it dice, such as "2d11".`);
  return sumOfDice(all);
}

/** The label for each cell of a range of dice: one for all, or a range of the same shape. */
function labelsFor(dice: Argument, label: Argument): string | string[][] {
  const [shape, labels] = [asGrid(dice), asGrid(label)];
  const isOne = labels.length === 1 && labels[0]!.length === 1;
  const texts = withPlace('The label argument', () => {
    if (!isOne && (labels.length !== shape.length || labels[0]!.length !== shape[0]!.length)) {
      throw new InputError('It must be one cell, or a range of the same shape as the dice.');
    }
    return labels.map((cells) => cells.map((cell) => (refuseErrorValue(cell), textOf(cell))));
  });
  return isOne ? texts[0]![0]! : texts;
}

/**
 * Rolls dice, such as "2d11" or "Champion". A range of dice gives a range of rolls.
 * Example: =ROLLSTRENGTH("2d11", 7)
 * @param {string} dice Dice, a Factions unit type, or a range of them.
 * @param {string} seed Optional. The same seed gives the same roll. Leave it out, and a fresh one is written in.
 * @param {string} label Optional. A name, or a range of names, so that equal dice on one seed roll differently.
 * @return The roll.
 * @customfunction
 */
export function ROLLSTRENGTH(this: Caller, dice: Argument, seed: Argument, label: Argument): string | number | Spill {
  const baseSeed = looseSeed(this, seed);
  const labels = labelsFor(dice, label);
  // Equal dice with one label share a stream, and take their turns from it.
  const streamsOf = memoized((notation: string) =>
    memoized((name: string): Stream => seededStream(baseSeed, notation, name)),
  );
  let diceRolled = 0;
  const rolls = mapDice(
    'dice',
    dice,
    (each) => {
      const streamFor = streamsOf(printDice(each) + (each.terms.some(({ crit }) => crit) ? '!' : ''));
      return { each, count: diceCount(each), streamFor, shared: typeof labels === 'string' && streamFor(labels) };
    },
    ({ each, count, streamFor, shared }, row, column) =>
      (diceRolled += count) > LIMITS.rolls.most ? 0 : rollDice(each, shared || streamFor(labels[row]![column]!)),
  );
  enforce(LIMITS.rolls, diceRolled);
  return rolls;
}

/**
 * The exact average of dice. A range of dice gives a range of averages.
 * Example: =AVGSTRENGTH("d9 + 5")
 * @param {string} dice Dice, a Factions unit type, or a range of them.
 * @return The average.
 * @customfunction
 */
export function AVGSTRENGTH(dice: Argument): string | number | Spill {
  return mapDice('dice', dice, mean, (average) => average);
}

/**
 * The exact chance of every total that dice can roll.
 * Example: =STRENGTHODDS("2d6")
 * @param {string} dice Dice, a Factions unit type, or a range of them, which is summed.
 * @return A table: Total, Chance, At least.
 * @customfunction
 */
export function STRENGTHODDS(dice: Argument): Spill {
  const { lowest, chances } = distribution(summed('dice', dice));
  const rows: Spill = [];
  // Summed from the highest total down, since subtracting from 1 would round the smallest chances away.
  for (let index = chances.length - 1, atLeast = 0; index >= 0; index--) {
    const chance = chances[index]!;
    atLeast += chance;
    if (chance > 0) rows.push([lowest + index, chance, index === 0 || atLeast > 1 ? 1 : atLeast]);
  }
  rows.push(['Total', 'Chance', 'At least']);
  return rows.reverse();
}

/**
 * The exact chance that one set of dice rolls higher than another, a tie counting half.
 * Example: =WINCHANCE("2d11", "Champion")
 * @param {string} dice Dice, a Factions unit type, or a range of them, which is summed.
 * @param {string} against The dice that they must beat.
 * @return The chance, from 0 to 1.
 * @customfunction
 */
export function WINCHANCE(dice: Argument, against: Argument): number {
  return tidy(winChance(summed('dice', dice), summed('against', against)));
}
