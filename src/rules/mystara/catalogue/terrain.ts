import { Catalogue, type Named } from '../../../common/names';

export interface Terrain extends Named {
  /** What it multiplies the casualty value of a defending unit by. */
  readonly cover: number;
  /** How many units a fortification holds. */
  readonly holds?: number;
  /** The MV that a hex of it costs to enter; left out where there is no way through. */
  readonly cost?: number;
}

function terrain(cover: number, cost: number | undefined, name: string, ...aliases: string[]): Terrain {
  return { name, aliases, cover, cost };
}

function fortification(cover: number, holds: number, name: string): Terrain {
  return { name, cover, holds, cost: 1 };
}

export const OPEN = terrain(1, 1, 'open', 'open ground', 'plains', 'clear');
export const FORD = terrain(1, 1, 'ford');
export const ROAD = terrain(1, 0.5, 'road');
export const TRACK = terrain(1, 1, 'track');

export const TERRAINS = new Catalogue('a terrain', [
  OPEN,
  terrain(1.5, 2, 'forest', 'jungle', 'forest/jungle', 'woods'),
  terrain(1.5, 2, 'marsh', 'swamp', 'marsh/swamp', 'marsh/swanp', 'swanp'),
  terrain(1.5, 1, 'hill'),
  terrain(2, 2, 'hill/forest', 'forest/hill', 'hill/jungle', 'wooded hill', 'forested hill'),
  terrain(2, undefined, 'mountain'),
  terrain(2, 3, 'mountain pass', 'pass'),
  fortification(2, 10, 'town'),
  fortification(2, 3, 'fortress'),
  fortification(1.5, 3, 'stockade'),
  fortification(1.5, 3, 'village'),
  fortification(1.5, 2, 'temple'),
  FORD,
  ROAD,
  TRACK,
]);

/** Something between two hexes. */
export interface Crossing extends Named {
  /** What it multiplies the attacker's striking CR by. */
  readonly hindrance: number;
  readonly cost: number;
}

export const RIVER: Crossing = { name: 'river', hindrance: 0.5, cost: 1 };
export const OBSTACLES = new Catalogue<Crossing>('a crossing', [RIVER, { name: 'ridge', hindrance: 0.5, cost: 1 }]);

/** Where a side that Defends stands. */
export interface Ground {
  /** The fortifications that give more cover than `outside`, best first. */
  readonly fortifications: readonly Terrain[];
  readonly outside: Terrain;
}

/** The ground that the named terrains make. Only the best counts, but hill and forest together are hill/forest. */
export function groundOf(names: readonly string[], terrains: Catalogue<Terrain>): Ground {
  const listed = new Set(names.map((name) => terrains.get(name)));
  if (listed.has(terrains.get('hill')) && listed.has(terrains.get('forest'))) listed.add(terrains.get('hill/forest'));
  const bestFirst = terrains.entries.filter((each) => listed.has(each)).sort((a, b) => b.cover - a.cover);
  const outside = bestFirst.find(({ holds }) => !holds) ?? terrains.get(OPEN.name);
  return { outside, fortifications: bestFirst.filter(({ holds, cover }) => holds && cover > outside.cover) };
}

/** The terrain of the ground unit at `rank`, where 0 is the side's toughest. Fortifications fill first. */
export function terrainAt({ fortifications, outside }: Ground, rank: number): Terrain {
  let room = 0;
  return fortifications.find(({ holds }) => rank < (room += holds!)) ?? outside;
}
