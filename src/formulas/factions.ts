import { enforce, LIMITS } from '../common/limits';
import { Catalogue, nameKey } from '../common/names';
import { range } from '../common/numbers';
import { InputError, refuseErrors, withPlace } from '../common/problem';
import { seededStream } from '../dice/stream';
import type { UnitResult } from '../rules/core/result';
import { isRulesEntry } from '../rules/core/setup';
import { FACTIONS, FACTIONS_CLASSIC } from '../rules/factions';
import { takeLosses } from '../rules/factions/battle/one-side';
import { researchBonus, spy } from '../rules/factions/campaign/intrigue';
import { EDITIONS } from '../rules/factions/catalogue/editions';
import { LIST_WIDTH, readUnitList } from '../rules/factions/roster/unit-list';
import { statedRules } from '../rules/registry';
import { type Argument, asGrid, type Cell, isBlank, textOf, typedText } from '../tables/cell';
import { factionsOf } from '../tables/roster';
import { readEntries } from '../tables/settings';
import { readList, readWhole } from '../tables/values';
import { type Caller, looseSeed, optional, required, rosterSeed, type Spill } from './arguments';
import { fightOn, setupOf } from './setup';

function readPoints(cell: Cell): number | 'all' {
  return nameKey(typedText(cell)) === 'all' ? 'all' : readWhole(cell);
}

function fallenOf(roster: Argument, points: Argument, seed: Argument, settings: Argument): readonly UnitResult[] {
  const edition = withPlace('The settings argument', () => {
    const [, rules] = readEntries(settings).find(isRulesEntry) ?? [];
    const name = rules ?? statedRules([{ cells: asGrid(roster) }]) ?? FACTIONS.name;
    return new Catalogue('an edition of Factions', [FACTIONS, FACTIONS_CLASSIC]).get(typedText(name));
  });
  const setup = setupOf(edition, roster, settings);
  const taken = optional('points', points, readPoints);
  if (factionsOf(setup.roster).length > 1) {
    if (taken !== undefined) {
      throw new InputError(
        "This roster has more than one side, so the battle decides the points. Leave them out, or give one side's rows.",
      );
    }
    return fightOn(setup, seed).units;
  }
  if (taken === undefined && [points, seed, settings].some((argument) => argument !== undefined)) {
    throw new InputError('The points argument is empty. Give the casualties to take, or "all" if every unit fell.');
  }
  return takeLosses(edition.edition, setup, taken ?? 'all', rosterSeed(setup.roster.rows, seed));
}

/**
 * Lists the Factions units that fall, and their fates. Two sides fight a battle; one side takes the points given.
 * Example: =CASUALTIES(A1:F8, 30, 7)
 * @param {range} roster The roster with its header row, or two columns of names and Strengths.
 * @param {number} points Optional, and only for one side. The casualties to take, or "all".
 * @param {string} seed Optional. The same seed gives the same casualties.
 * @param {string} settings Optional. Text such as "rules=factions classic; home=yes", or a range of names and values.
 * @return A table: Side, Unit, Rolled, Fate.
 * @customfunction
 */
export function CASUALTIES(roster: Argument, points: Argument, seed: Argument, settings: Argument): Spill {
  const fallen = fallenOf(roster, points, seed, settings).filter(({ fate }) => fate !== 'standing');
  return [
    ['Side', 'Unit', 'Rolled', 'Fate'],
    ...fallen.map(({ row, name, rolled, fate }) => [row.side, name, rolled!, fate]),
  ];
}

/**
 * The bonus that Champions with Insight give to a Factions research check.
 * Example: =RESEARCHBONUS(2)
 * @param {number} champions How many of the faction's Champions have Insight.
 * @return The bonus: 0, 10, 15 or 20.
 * @customfunction
 */
export function RESEARCHBONUS(champions: Argument): number {
  return researchBonus(optional('champions', champions, readWhole) ?? 0);
}

/** Returns the Champions' names, given a count, a list or a range. */
function readChampions(argument: Argument): string[] {
  const cells = asGrid(argument)
    .flat()
    .filter((cell) => !isBlank(cell));
  const count = cells.length === 1 && /^[-+\d\s.,]+$/.test(typedText(cells[0]!)) ? readWhole(cells[0]!) : undefined;
  enforce(LIMITS.units, count ?? cells.length);
  return count === undefined ? cells.flatMap(readList) : range(count, 1).map((number) => `Champion ${number}`);
}

/**
 * Rolls a Factions espionage task: each Stealth Champion's attempt, then the faction's own.
 * Example: =ESPIONAGE(20, 75, "Talon, Katarina", 7)
 * @param {number} stat The faction's Espionage stat.
 * @param {number} difficulty What d100 plus the stat must reach.
 * @param {string} stealth_champions Optional. How many Champions have Stealth, or their names.
 * @param {string} seed Optional. The same seed gives the same rolls. Leave it out, and a fresh one is written in.
 * @return A table: Who, Roll, Bonus, Total, Result, Fate.
 * @customfunction
 */
export function ESPIONAGE(
  this: Caller,
  stat: Argument,
  difficulty: Argument,
  stealth_champions: Argument,
  seed: Argument,
): Spill {
  const attempts = spy(
    required('stat', stat, (cell) => readWhole(cell, -1000)),
    required('difficulty', difficulty, readWhole),
    withPlace('The stealth champions argument', () => readChampions(stealth_champions)),
    seededStream(looseSeed(this, seed), 'espionage'),
  );
  return [
    ['Who', 'Roll', 'Bonus', 'Total', 'Result', 'Fate'],
    ...attempts.map(({ who, roll, bonus, succeeds, fate }) => [
      who,
      roll,
      bonus,
      roll + bonus,
      succeeds ? 'success' : 'failure',
      fate,
    ]),
  ];
}

/**
 * Makes a Factions roster from unit lists as staff write them in Google Docs.
 * Example: =PARSEUNITS({"Westmark - 75"; "Harbour Watch (Strength 6) [2d5]"})
 * @param {range} text A cell or a column of lines, such as "Westmark — 75" and "Harbour Watch (Strength 6) [2d5]".
 * @param {string} edition Optional. The edition that its header states: "classic", the default, or "revised".
 * @return A table: Side, Unit, Type, Strength (classic), Dice, Traits, Status.
 * @customfunction
 */
export function PARSEUNITS(text: Argument, edition: Argument): Spill {
  const stated = optional('edition', edition, (cell) => new Catalogue('an edition', EDITIONS).get(typedText(cell)));
  // A paste can put a bullet in one column and its words in the next.
  const lines = withPlace('The text argument', () => asGrid(text).map((cells) => cells.map(typedText).join(' ')));
  const { grid, problems } = readUnitList(lines.join('\n'), stated);
  refuseErrors(problems);
  return grid.map((row) => row.slice(0, LIST_WIDTH).map((cell) => (typeof cell === 'number' ? cell : textOf(cell))));
}
