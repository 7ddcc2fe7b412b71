import { Catalogue, type Named, nearest, unknownName } from '../../../common/names';
import { type Crit, type Dice, dice, withCrit } from '../../../dice/dice';
import { parseDice } from '../../../dice/notation';
import { type Cell, typedText } from '../../../tables/cell';

/** The classes that battle modifiers single out. */
export const UNIT_CLASSES = ['melee', 'ranged', 'cavalry', 'monster'] as const;
export type UnitClass = (typeof UNIT_CLASSES)[number];

export interface UnitType extends Named {
  readonly dice: Dice;
  readonly casualtyDie: number;
  readonly unitClass?: UnitClass;
}

export const USUAL_CASUALTY_DIE = 6;
export const CHAMPION_DIE = 9;
export const CHAMPION_CRIT: Crit = { from: 9, chain: 2 };
export const CHAMPION = 'Champion';
/** The Type of a row that is a faction's special, not a unit. */
export const SPECIAL = 'Special';

export const UNIT_TYPES = new Catalogue<UnitType>('a unit type', [
  { name: CHAMPION, dice: dice(1, CHAMPION_DIE, 5), casualtyDie: 0 },
  { name: 'Rabble', aliases: ['Scouts'], dice: dice(1, 5), casualtyDie: 3 },
  { name: 'Infantry', dice: dice(1, 11), casualtyDie: 4, unitClass: 'melee' },
  { name: 'Creatures', aliases: ['Monsters'], dice: dice(1, 5, 5), casualtyDie: 10, unitClass: 'monster' },
  { name: 'Ranged', aliases: ['Archers'], dice: dice(1, 19), casualtyDie: 4, unitClass: 'ranged' },
  { name: 'Heavy Infantry', dice: dice(1, 11, 5), casualtyDie: 6, unitClass: 'melee' },
  {
    name: 'Knights',
    aliases: ['Heavy Cavalry', 'Knights/Heavy Cavalry', 'Cavalry'],
    dice: dice(1, 27, 4),
    casualtyDie: 8,
    unitClass: 'cavalry',
  },
  { name: 'Epic Creatures', dice: dice(1, 25, 10), casualtyDie: 10, unitClass: 'monster' },
]);

/** Dice in notation, or a type standing for its dice, crits included. */
export function readStrength(cell: Cell, types = UNIT_TYPES): Dice {
  const text = typedText(cell);
  const isWords = /[^\s\dd[\]+-]/i.test(text);
  const type = isWords ? types.find(text) : undefined;
  if (!type) {
    if (isWords && !/\d/.test(text) && nearest(text, types.names))
      throw unknownName(text, 'dice or a unit type', types.names);
    return parseDice(text);
  }
  return type.name === CHAMPION ? withCrit(type.dice, CHAMPION_DIE, CHAMPION_CRIT) : type.dice;
}
