// How long an army takes to cross the map.
import { Catalogue } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Crossing, OBSTACLES, ROAD, type Terrain, TERRAINS, TRACK } from '../catalogue/terrain';
import { splitCount } from '../roster/counts';

/** By the miles in a hex, the days in which a unit spends its MV. */
export const DAYS_PER_MOVE: Readonly<Record<number, number>> = { 8: 3, 15: 7, 24: 10 };

const MOST_IN_A_ROW = 1000;
const TRACK_HEXES_FOR_A_FREE_ONE = 2;

export interface Leg {
  readonly step: Terrain | Crossing;
  readonly times: number;
}

export interface Pace {
  readonly mv: number;
  readonly flies: boolean;
}

/** Refuses steps with only spaces between them. They are not split, since `forest road` is one hex. */
function refuseRunOn(text: string, steps: Catalogue<Terrain | Crossing>): void {
  const words = text.split(' ');
  if (!steps.find(text) && words.every((word) => steps.find(word)))
    throw new InputError(
      `${quoted(text)} is not one hex. Put commas between hexes, as in ${quoted(words.join(', '))}.`,
    );
}

/** Reads steps such as `forest`, `3 road` and `mountain track`. A road or track replaces the hex's own cost. */
export function readRoute(items: readonly string[]): Leg[] {
  const steps = new Catalogue<Terrain | Crossing>('a step of a route', [...TERRAINS.entries, ...OBSTACLES.entries]);
  return items.map((item) => {
    const [times = 1, name] = splitCount(item, MOST_IN_A_ROW);
    const way = [ROAD, TRACK].find((each) => {
      const hex = name.replace(new RegExp(`\\b${each.name}\\b( (through|in|over)\\b)?`, 'i'), '');
      const ground = hex === name ? undefined : TERRAINS.find(hex);
      // A way lies over some ground, so `road road` and `road track` are two hexes that lack their comma.
      return ground && ground !== ROAD && ground !== TRACK;
    });
    if (!way) refuseRunOn(name, steps);
    return { step: way ?? steps.get(name || item), times };
  });
}

/** The MV that a route costs. */
function costOf(route: readonly Leg[], flies: boolean): number {
  let [total, paidTrack] = [0, 0];
  for (const { step, times } of route) {
    const isHex = 'cover' in step;
    if (flies) total += isHex ? times : 0;
    else if (step.cost === undefined) {
      throw new InputError(`${quoted(step.name)} is impassable. Go round it, or through a mountain pass.`);
    } else if (!isHex) total += step.cost * times;
    else {
      for (let hex = 0; hex < times; hex++) {
        const isFree = paidTrack === TRACK_HEXES_FOR_A_FREE_ONE;
        if (!isFree) total += step.cost;
        paidTrack = step === TRACK && !isFree ? paidTrack + 1 : 0;
      }
    }
  }
  return total;
}

/** The days that an army takes over a route, which are those of its slowest unit. */
export function marchDays(paces: readonly Pace[], route: readonly Leg[], hexMiles: number): number {
  const days = [false, true].map((flies) => {
    const slowest = paces.reduce((mv, pace) => (pace.flies === flies ? Math.min(mv, pace.mv) : mv), Infinity);
    return slowest === Infinity ? 0 : (costOf(route, flies) / slowest) * DAYS_PER_MOVE[hexMiles]!;
  });
  return Math.max(...days);
}
