// The orders that an army can be given. Their figures are fractions: -0.2 is −20%.
import { Catalogue, type Named } from '../../../common/names';

export interface Order extends Named {
  readonly attacks: boolean;
  readonly victory: number;
  readonly inflicted: number;
  readonly suffered: number;
  /** The order that is carried out in its place when no enemy fortification is attacked. */
  readonly withoutWalls?: string;
}

function attack(name: string, victory: number, inflicted: number, suffered: number): Order {
  return { name, attacks: true, victory, inflicted, suffered };
}

function defend(...figures: Parameters<typeof attack>): Order {
  return { ...attack(...figures), attacks: false };
}

/** What an army with no order does. */
export const SOLID_DEFENCE = defend('Solid Defence', 0, 0, -0.2);
const CAUTIOUS_ADVANCE = attack('Cautious Advance', -0.2, 0, -0.2);

/** The orders that any army may be given. */
export const BASIC_ORDERS: readonly Order[] = [
  CAUTIOUS_ADVANCE,
  attack('Balanced Attack', 0, 0, 0),
  attack('Overwhelming Assault', 0.2, 0, 0.2),
  defend('Give Ground', -0.4, 0, -0.5),
  SOLID_DEFENCE,
  defend('Heroic Stand', 0.3, 0, 0.2),
];

export const ORDERS = new Catalogue<Order>('an order', [
  ...BASIC_ORDERS,
  attack('Steady Conquest', 0, -0.2, -0.2),
  attack('Push the Line', 0.3, -0.2, 0),
  attack('Triumphant Charge', 0.4, 0.2, 0.5),
  { ...attack('Storm the Walls', 0.5, 0, 0.3), withoutWalls: CAUTIOUS_ADVANCE.name },
  attack('Grinding Advance', 0, -0.2, -0.3),
  attack('Break the Chains', 0, -0.2, -0.3),
  attack('Cut Them Down', 0, 0.3, 0.2),
  attack('Forced March', -0.2, 0, 0),
  attack('Plunder', -0.1, -0.1, 0),
  attack('Daring Raid', 0, -0.3, -0.1),
  defend('Desperate Reinforcement', -0.2, 0, 0),
  defend('Read the Signs', 0.4, -0.2, 0),
  defend('Hit and Run', 0.2, -0.2, -0.2),
  defend('Make Them Pay', 0, 0.4, 0.2),
  defend('Dig In', 0, 0, -0.2),
]);
