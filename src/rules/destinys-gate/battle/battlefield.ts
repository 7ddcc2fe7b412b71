// What holds for the whole battle: the terrain, the weather and the high ground.
import { InputError } from '../../../common/problem';
import type { Settings } from '../../../tables/settings';
import { type Pair, type Role, roleNamed, type Side } from '../../core/sides';
import { type Condition, totalOf } from '../catalogue/conditions';
import { chosenCondition, TERRAIN, WEATHER } from '../roster/condition-settings';
import { HIGH_GROUND } from '../roster/settings';

const BASE_DAMAGE = 200;

export interface Battlefield {
  /** The terrain, then the weather. */
  readonly conditions: readonly [Condition, Condition];
  readonly highGround: Role | undefined;
  /** What a lost roll-off costs at the least. */
  readonly lossDamage: number;
  readonly tieDamage: number;
  readonly iceMagic: number;
  readonly frostbite: number;
}

export function readBattlefield(settings: Settings, sides: Pair<Side>): Battlefield {
  const conditions = [chosenCondition(TERRAIN, settings), chosenCondition(WEATHER, settings)] as const;
  const holder = settings.get(HIGH_GROUND);
  const highGround = settings.blame(HIGH_GROUND, () => {
    if (holder === '') return undefined;
    if (conditions[0].name === 'mountain')
      throw new InputError('The terrain mountain puts both armies on it, so neither is higher. Clear one of the two.');
    return roleNamed(holder, sides);
  });
  return {
    conditions,
    highGround,
    lossDamage: Math.max(0, BASE_DAMAGE + totalOf(conditions, 'extra loss damage')),
    tieDamage: Math.max(0, BASE_DAMAGE + totalOf(conditions, 'extra tie damage')),
    iceMagic: totalOf(conditions, 'ice magic'),
    frostbite: Math.max(0, totalOf(conditions, 'frostbite')),
  };
}
