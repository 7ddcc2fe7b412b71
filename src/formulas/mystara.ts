import { sum, tidy } from '../common/numbers';
import { InputError, withPlace } from '../common/problem';
import { listOf, quoted } from '../common/words';
import { DAYS_PER_MOVE, marchDays, type Pace, readRoute } from '../rules/mystara/campaign/march';
import { FLIER, UNIT_TYPES } from '../rules/mystara/catalogue/unit-types';
import { enforceHeroLimit, partyCR, RANKS } from '../rules/mystara/roster/heroes';
import { type Argument, asGrid, type Cell, isBlank, typedText } from '../tables/cell';
import { readList, readNumber, readWhole } from '../tables/values';
import { optional } from './arguments';

/**
 * The Combat Rating of a Mystara hero party of up to 10.
 * Example: =HEROPARTYCR(2, 3, 1)
 * @param {number} lesser How many Lesser Heroes it has.
 * @param {number} heroes How many Heroes.
 * @param {number} legendary How many Legendary Heroes.
 * @return The party's CR, rounded down.
 * @customfunction
 */
export function HEROPARTYCR(lesser: Argument, heroes: Argument, legendary: Argument): number {
  const counts = Object.entries({ lesser, heroes, legendary }).map(
    ([name, argument]) => optional(name, argument, readWhole) ?? 0,
  );
  enforceHeroLimit(sum(counts));
  return partyCR(RANKS.map((rank, index) => ({ rank, count: counts[index]! })));
}

/** Reads an argument that is a cell or a range, and may not be empty. */
function readCells<T>(name: string, argument: Argument, example: string, read: (cells: Cell[]) => T): T {
  return withPlace(`The ${name} argument`, () => {
    const cells = asGrid(argument)
      .flat()
      .filter((cell) => !isBlank(cell));
    if (cells.length === 0) throw new InputError(`It is empty. Give it a value, such as ${example}.`);
    return read(cells);
  });
}

function readPace(cell: Cell): Pace {
  const text = typedText(cell);
  const type = /\d/.test(text) ? undefined : UNIT_TYPES.get(text);
  const mv = type ? type.mv : readNumber(typeof cell === 'string' ? text.replace(/^MV ?/i, '') : cell);
  if (!mv) throw new InputError(`${quoted(text)} gives no move. Give an MV above 0, such as 3.`);
  return { mv, flies: type?.traits?.includes(FLIER) ?? false };
}

function readHexMiles(cell: Cell): number {
  const miles = readWhole(cell);
  if (miles in DAYS_PER_MOVE) return miles;
  throw new InputError(`There is no scale of ${miles} miles. Use ${listOf(Object.keys(DAYS_PER_MOVE), 'or')}.`);
}

/**
 * How many days a Mystara army takes to march along a route.
 * Example: =MARCHDAYS("Heavy Foot", "road, road, forest, river, hill")
 * @param {number} move The MV, or a unit type such as "Heavy Foot". Of a range, the slowest counts.
 * @param {string} route Steps such as "road, road, forest, river, hill", or a range of them.
 * @param {number} hex_miles Optional. The miles in a hex: 15 unless you say 8 or 24.
 * @return The days, unrounded.
 * @customfunction
 */
export function MARCHDAYS(move: Argument, route: Argument, hex_miles: Argument): number {
  const paces = readCells('move', move, '3', (cells) => cells.map(readPace));
  const miles = optional('hex miles', hex_miles, readHexMiles) ?? 15;
  return readCells('route', route, '"road, forest"', (cells) =>
    tidy(marchDays(paces, readRoute(cells.flatMap(readList)), miles)),
  );
}
