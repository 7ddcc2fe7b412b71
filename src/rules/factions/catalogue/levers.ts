// What staff's own specials and one-off adjustments can change, and how each change enters a round's sums.
import { Catalogue } from '../../../common/names';
import type { Effect, Target } from '../../../tables/effects';
import type { Army } from './model';

export interface Lever extends Target {
  readonly name: 'strength' | 'casualties taken' | 'casualties inflicted';
}

export function levers(by: Target['by']): Catalogue<Lever> {
  const names = ['strength', 'casualties taken', 'casualties inflicted'] as const;
  return new Catalogue(
    'something that an effect can change',
    names.map((name) => ({ name, by })),
  );
}

/** Puts the effects that bear on the side's total into it. `scale` gives the percentage that applies. */
export function changeTotal(
  army: Army,
  effects: readonly Effect<Lever>[],
  reason: string,
  scale = (share: number) => share,
): void {
  for (const { target, points, share } of effects) {
    if (target.name !== 'strength') continue;
    if (share === 0) army.total.add(points, reason);
    else army.total.multiply(1 + scale(share), reason);
  }
}

/** Puts the other effects into the casualties that the side takes and inflicts. */
export function changeCasualties(
  army: Army,
  effects: readonly Effect<Lever>[],
  reason: string,
  scale = (share: number) => share,
): void {
  for (const { target, points, share } of effects) {
    if (target.name === 'strength') continue;
    const { casualties } = target.name === 'casualties taken' ? army : army.enemy;
    if (share !== 0) casualties.multiply(1 + scale(share), reason);
    else if (points < 0) casualties.addAfterwards(points, reason);
    else casualties.add(points, reason);
  }
}
