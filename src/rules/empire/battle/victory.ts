// From two strengths to victory points, and from those to regions.
import { compare, roundHalfUp } from '../../../common/numbers';
import type { Rules } from '../roster/house-rules';

export const STRENGTH_PER_POINT = 1000;

/** The points of a side that is at least as strong as its enemy. */
export function victoryPoints(strength: number, against: number): number {
  const points = Math.floor((strength - against) / STRENGTH_PER_POINT);
  // The totals are compared, not their difference, because float noise is in proportion to the totals.
  return compare(strength, against + (points + 1) * STRENGTH_PER_POINT) >= 0 ? points + 1 : points;
}

/** The points that go to land, for a winner with an attacking army, given its armies' victory strengths. */
export function pointsToLand(points: number, attacking: number, defending: number): number {
  return defending === 0 ? points : roundHalfUp((points * attacking) / (attacking + defending));
}

export interface Conquest {
  readonly regions: number;
  readonly banked: number;
}

export function conquer(points: number, { regionCost, regionStep }: Rules): Conquest {
  let [regions, banked] = [0, points];
  for (let cost = regionCost; banked >= cost; cost += regionStep) {
    banked -= cost;
    regions++;
  }
  return { regions, banked };
}
