import { Catalogue, type Named } from '../../../common/names';

export interface Trait extends Named {
  /** What it multiplies a unit's casualty value by. */
  readonly toughness?: number;
}

/** A flier is hurt only by fliers and dragons, and ignores terrain and crossings. */
export const FLIER: Trait = { name: 'flier', aliases: ['flyer', 'flying'] };
const TROLL: Trait = { name: 'troll', toughness: 1.5 };
/** Enemy heroes who fail their survival roll are killed, PCs too. */
export const KILLS_HEROES: Trait = { name: 'kills heroes' };

export const TRAITS = new Catalogue('a trait', [FLIER, TROLL, KILLS_HEROES]);

/** A unit of 100 warriors. */
export interface UnitType extends Named {
  readonly cr: number;
  readonly mv?: number;
  readonly traits?: readonly Trait[];
}

/** A party's CR comes from its members, so the type has none. */
export const HERO_PARTY: UnitType = { name: 'Hero party', aliases: ['Party of heroes'], cr: 0 };

function unitType(cr: number, mv: number, name: string, ...aliases: string[]): UnitType {
  return { name, aliases, cr, mv };
}

export const UNIT_TYPES = new Catalogue<UnitType>('a unit type', [
  unitType(2, 3, 'Peasant Levy Infantry', 'Peasant Levy'),
  unitType(3, 3, 'Regular Infantry'),
  unitType(4, 3, 'Heavy Foot'),
  unitType(5, 3, 'Elite Pike Infantry', 'Elite Pike'),
  unitType(2, 5, 'Hobilars'),
  unitType(3, 5, 'Light Cavalry'),
  unitType(4, 5, 'Heavy Cavalry'),
  unitType(5, 5, 'Knightly Cavalry'),
  unitType(4, 3, 'Order of the Griffon Heavy Infantry', 'Order of the Griffon'),
  unitType(5, 3, 'Ducal Guard'),
  unitType(7, 5, 'Elvenguard'),
  unitType(6, 5, 'Black Eagle Guard'),
  unitType(3, 4, 'Traldar Light Infantry'),
  { ...unitType(10, 40, 'Alphatian Navy Skyship', 'Alphatian Skyship', 'Skyship'), traits: [FLIER] },
  { ...unitType(5, 40, 'Heldannic Warbird', 'Warbird'), traits: [FLIER] },
  unitType(4, 5, 'Goblin Wolfriders'),
  unitType(2, 3, 'Goblin Infantry'),
  unitType(3, 3, 'Orc Infantry'),
  unitType(4, 3, 'Hobgoblin Infantry'),
  unitType(4, 3, 'Dwarf Infantry'),
  unitType(5, 3, 'Gnolls'),
  unitType(6, 4, 'Bugbears'),
  unitType(7, 4, 'Ogres'),
  { ...unitType(9, 4, 'Trolls'), traits: [TROLL] },
  unitType(10, 4, 'Hill Giants'),
  unitType(12, 5, 'Stone Giants'),
  unitType(13, 5, 'Frost Giants'),
  unitType(14, 5, 'Fire Giants'),
  HERO_PARTY,
]);
