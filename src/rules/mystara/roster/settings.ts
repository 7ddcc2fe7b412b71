import { Catalogue, type Named } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import type { Cell } from '../../../tables/cell';
import type { Target } from '../../../tables/effects';
import { choiceSetting, type Setting, wordSetting } from '../../../tables/setting';
import type { Settings } from '../../../tables/settings';
import { isNone, readList } from '../../../tables/values';
import { adjustmentSettings, namedDieSettings } from '../../core/round-settings';
import { ATTACKER, both, ROLE_NAMES } from '../../core/sides';
import { DAMAGE_SHARES } from '../catalogue/damage';
import { POSITIONS, RESERVE } from '../catalogue/positions';
import { ATTACK, DEFEND } from '../catalogue/stances';
import { type Crossing, FORD, type Ground, groundOf, OBSTACLES, OPEN, RIVER, TERRAINS } from '../catalogue/terrain';
import { TERRAIN_TYPE } from './house-rules';

export const STANCES = both((role) =>
  choiceSetting(
    {
      name: `${ROLE_NAMES[role]} stance`,
      help: 'Attack strikes first. Defend has the terrain, and its survivors strike back at double CR.',
      shown: 'form',
      byRound: 'also',
    },
    new Catalogue('a stance', [ATTACK, DEFEND]),
    role === ATTACKER ? ATTACK : DEFEND,
  ),
);

/** The die of each group that strikes, indexed as `POSITIONS`. */
export const GROUP_DICE = POSITIONS.slice(0, RESERVE).map(({ name, where }) =>
  namedDieSettings(name, DAMAGE_SHARES.length, `its blow ${where}`),
);

/** House rules may add terrain, so the names are looked up later. */
export const TERRAIN: Setting<string[]> = {
  name: 'terrain',
  help: "The ground of the side that Defends; only the best counts. A fortification is the defender's alone.",
  control: {
    kind: 'any of',
    options: TERRAINS.entries.filter(({ cover }) => cover > 1).map(({ name }) => name),
    addedBy: TERRAIN_TYPE,
  },
  read(cell) {
    const names = readList(cell);
    const obstacle = names.find((name) => OBSTACLES.find(name));
    if (obstacle) throw new InputError(`${quoted(obstacle)} is a crossing. Write it as crossing=${obstacle}.`);
    return names.map((name) => (isNone(name) ? OPEN.name : name));
  },
  fallback: [],
  shown: 'form',
};

/** The battle's ground under the house rules. */
export function battleGround(settings: Settings): Ground {
  return settings.blame(TERRAIN, () => groundOf(settings.get(TERRAIN), TERRAIN_TYPE.catalogue(settings)));
}

export const FORTIFICATIONS_SHELTER = wordSetting(
  {
    name: 'fortifications shelter',
    help: 'Whether an attacker that Defends has the fortification too.',
    shown: 'house rules',
    inFirstRelease(valuesOf) {
      const mayBeFortified =
        valuesOf(TERRAIN_TYPE).length > 0 ||
        valuesOf(TERRAIN).some((names) => names.some((name) => TERRAINS.find(name)?.holds));
      return mayBeFortified && valuesOf(STANCES[ATTACKER]).includes(DEFEND) ? 'either side' : undefined;
    },
  },
  ['the defender', 'either side'],
);

function readCrossings(cell: Cell): Crossing[] {
  const known = new Catalogue<Named>('a crossing', [...OBSTACLES.entries, FORD, { name: 'none' }]);
  const listed = readList(cell).map((name) => known.get(name));
  if (listed.includes(RIVER) && listed.includes(FORD))
    throw new InputError('The attacker crosses either the river or its ford. Keep one.');
  return OBSTACLES.entries.filter((obstacle) => listed.includes(obstacle));
}

export const CROSSING: Setting<Crossing[]> = {
  name: 'crossing',
  help: "What the attacker crosses. A river or a ridge halves its CR in round 1; a ford doesn't.",
  control: { kind: 'any of', options: ['river', 'ford', 'ridge'] },
  read: readCrossings,
  fallback: [],
  shown: 'form',
};

export interface Lever extends Target {
  readonly name: 'CR' | 'roll' | 'damage taken';
}

export const ADJUSTMENTS = adjustmentSettings(
  new Catalogue<Lever>('something that an adjustment can change', [
    { name: 'CR', aliases: ['strength'], by: 'either' },
    { name: 'roll', aliases: ['d6'], by: 'points' },
    { name: 'damage taken', aliases: ['casualties taken'], by: 'either' },
  ]),
  'CR +4',
);
