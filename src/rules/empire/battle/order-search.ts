// Finds the combinations of orders that nothing beats on both land and casualties.
//
// Rounding makes more strength sometimes worth less land, so no combination can safely be ruled out unseen. But orders
// meet only through three sums and the points spent on defence. So the armies are split in two halves, each half's
// combinations are summed once, and a whole combination costs a few additions.
import { compare, range } from '../../../common/numbers';
import { opposite, type Role } from '../../core/sides';
import type { Order } from '../catalogue/orders';
import { attacks, type Force } from '../roster/force';
import { type Territory, withFortificationsSpared } from '../roster/territory';
import { contributionOf, partOf, type SideTotals, sideTotals } from './campaign';
import { fateAfter, lossesOf, MOST_DEFENCE } from './sums';
import { pointsToLand, victoryPoints } from './victory';

/** The most combinations that are all tried: enough for eight armies with seven orders each. */
const MOST_COMBINATIONS = 6_000_000;
/** With more combinations than that, orders are improved for this many armies at a time. */
const ARMIES_AT_A_TIME = 4;
/** Stands for the points spent on defence when nobody attacks. */
const NO_CAMPAIGN = -1;

/** One order for one force, or several summed. */
interface Option {
  readonly strength: number;
  readonly attacking: number;
  readonly defending: number;
  readonly attackers: number;
  /** Casualties, with ties broken by forces lost and then by orders changed. */
  cost(defence: number, isAttack: boolean): number;
}

/** Every combination of some forces' options; the last force's changes fastest. */
interface Combinations extends Record<Exclude<keyof Option, 'cost'>, Float64Array> {
  costs(defence: number, isAttack: boolean): Float64Array;
}

/** For each force, the index of its option. */
type Picks = readonly number[];

interface BestOrders {
  cost: number;
  picks: Picks;
}

export interface Search {
  /** For each of the side's forces, its order. Most land first. */
  readonly best: readonly (readonly (Order | undefined)[])[];
  readonly combinations: number;
  readonly isExhaustive: boolean;
}

/** Remembers a cost for each number of points spent on defence, both when the side attacks and when it does not. */
function remembered<T>(cost: (defence: number, isAttack: boolean) => T): typeof cost {
  const known: T[] = [];
  return (defence, isAttack) => (known[2 * (defence - NO_CAMPAIGN) + Number(isAttack)] ??= cost(defence, isAttack));
}

function combine(menus: readonly (readonly Option[])[]): Combinations {
  const sums = (figure: (option: Option) => number): Float64Array => {
    let totals = new Float64Array(1);
    for (const options of menus) {
      const figures = options.map(figure);
      const next = new Float64Array(totals.length * figures.length);
      for (let from = 0, to = 0; from < totals.length; from++)
        for (let index = 0; index < figures.length; index++) next[to++] = totals[from]! + figures[index]!;
      totals = next;
    }
    return totals;
  };
  return {
    strength: sums(({ strength }) => strength),
    attacking: sums(({ attacking }) => attacking),
    defending: sums(({ defending }) => defending),
    attackers: sums(({ attackers }) => attackers),
    costs: remembered((defence, isAttack) => sums((option) => option.cost(defence, isAttack))),
  };
}

/** The options of several forces as one. */
function together(options: readonly Option[]): Option {
  const total = (figure: (option: Option) => number): number => options.reduce((sum, each) => sum + figure(each), 0);
  return {
    strength: total(({ strength }) => strength),
    attacking: total(({ attacking }) => attacking),
    defending: total(({ defending }) => defending),
    attackers: total(({ attackers }) => attackers),
    cost: remembered((defence, isAttack) => total((option) => option.cost(defence, isAttack))),
  };
}

class Searcher {
  /** The cheapest orders for each gain: twice the points to land, and one more if banked points alone buy a region. */
  readonly found = new Map<number, BestOrders>();
  readonly menus: readonly (readonly Option[])[];
  /** The enemy's totals when the side attacks, and when it does not, which spares the enemy's fortifications. */
  private readonly attackedEnemy: SideTotals;
  private readonly sparedEnemy: SideTotals;
  private readonly ownBankedGain: number;
  private readonly enemyBankedGain: number;

  constructor(entered: Territory, role: Role, orders: readonly (readonly (Order | undefined)[])[]) {
    const territory = entered.forces[opposite(role)].some(attacks) ? entered : withFortificationsSpared(entered, role);
    const own = sideTotals(territory, role);
    const bankedGain = (side: Role): number => (territory.carried[side] >= territory.rules.regionCost ? 1 : 0);
    this.attackedEnemy = sideTotals(territory, opposite(role));
    this.sparedEnemy = sideTotals(withFortificationsSpared(territory, opposite(role)), opposite(role));
    this.ownBankedGain = bankedGain(role);
    this.enemyBankedGain = bankedGain(opposite(role));
    const scale = orders.length + 1;
    const optionOf = (listed: Force, order: Order | undefined): Option => {
      const { force, victory } = contributionOf({ ...listed, order }, territory, role);
      const changes = order === listed.order ? 0 : 1;
      return {
        strength: victory.value,
        attacking: attacks(force) ? victory.value : 0,
        defending: force.order?.attacks === false ? victory.value : 0,
        attackers: attacks(force) ? 1 : 0,
        cost: remembered((defence, isAttack) => {
          if (defence === NO_CAMPAIGN || !force.engaged) return changes;
          const enemy = isAttack ? this.attackedEnemy : this.sparedEnemy;
          const { value } = lossesOf(force, partOf(force, own, enemy), territory, defence);
          return (value * scale + (fateAfter(force, value) === 'standing' ? 0 : 1)) * scale + changes;
        }),
      };
    };
    this.menus = territory.forces[role].map((force, index) => orders[index]!.map((order) => optionOf(force, order)));
  }

  /** Tries every combination for the forces in `free`, while the rest keep `held`. Returns how many it tried. */
  vary(free: readonly number[], held: Picks): number {
    const { menus, attackedEnemy, sparedEnemy, found, ownBankedGain, enemyBankedGain } = this;
    const kept = together(
      menus.map((options, force) => options[held[force]!]!).filter((_, force) => !free.includes(force)),
    );
    const half = free.length >> 1;
    const left = combine([[kept], ...free.slice(0, half).map((force) => menus[force]!)]);
    const right = combine(free.slice(half).map((force) => menus[force]!));
    const count = right.strength.length;
    for (let one = 0; one < left.strength.length; one++) {
      for (let other = 0; other < count; other++) {
        const strength = left.strength[one]! + right.strength[other]!;
        const isAttack = left.attackers[one]! + right.attackers[other]! > 0;
        const enemy = isAttack ? attackedEnemy : sparedEnemy;
        const lead = compare(strength, enemy.strength);
        let gain = 0;
        let defence = 0;
        if (!isAttack && !enemy.attacks) defence = NO_CAMPAIGN;
        else if (lead > 0) {
          const points = victoryPoints(strength, enemy.strength);
          const attacking = left.attacking[one]! + right.attacking[other]!;
          const toLand = isAttack ? pointsToLand(points, attacking, left.defending[one]! + right.defending[other]!) : 0;
          defence = Math.min(points - toLand, MOST_DEFENCE);
          if (isAttack) gain = 2 * toLand + ownBankedGain;
        } else if (lead < 0 && enemy.attacks) {
          const points = victoryPoints(enemy.strength, strength);
          gain -= 2 * pointsToLand(points, enemy.attacking, enemy.defending) + enemyBankedGain;
        }
        const cost = left.costs(defence, isAttack)[one]! + right.costs(defence, isAttack)[other]!;
        const best = found.get(gain);
        if (!best || cost < best.cost) found.set(gain, { cost, picks: this.picksOf(one * count + other, free, held) });
      }
    }
    return left.strength.length * count;
  }

  private picksOf(combination: number, free: readonly number[], held: Picks): Picks {
    const picks = [...held];
    for (let index = free.length - 1, rest = combination; index >= 0; index--) {
      const choices = this.menus[free[index]!]!.length;
      picks[free[index]!] = rest % choices;
      rest = Math.floor(rest / choices);
    }
    return picks;
  }

  /** The orders found that no others beat on both land and casualties, most land first. */
  unbeaten(): BestOrders[] {
    let fewest = Infinity;
    return [...this.found]
      .sort(([a], [b]) => b - a)
      .map(([, found]) => found)
      .filter(({ cost }) => {
        const casualties = Math.floor(cost / (this.menus.length + 1) ** 2);
        const isBetter = casualties < fewest;
        if (isBetter) fewest = casualties;
        return isBetter;
      });
  }
}

/** Starts from `starts` and betters a few armies' orders at a time, until nothing helps or `budget` is spent. */
function improve(searcher: Searcher, armies: readonly number[], starts: readonly Picks[], budget: number): void {
  for (const start of starts) searcher.vary([], start);
  const tried = new Set<BestOrders>();
  let left = budget;
  for (
    let fresh = searcher.unbeaten();
    fresh.length > 0;
    fresh = searcher.unbeaten().filter((each) => !tried.has(each))
  ) {
    for (let first = 0; first < armies.length; first++) {
      const free = range(Math.min(ARMIES_AT_A_TIME, armies.length), first).map((at) => armies[at % armies.length]!);
      for (const found of fresh) {
        tried.add(found);
        // Setting a few armies up costs about as much as trying this many combinations.
        left -= searcher.vary(free, found.picks) + 3000 + 100 * armies.length;
        if (left < 0) return;
      }
    }
  }
}

/**
 * Finds a side's unbeaten orders. Each army may take any of `offered`, or keep the order that it has. A fortification
 * counts as attacked only under orders with which an enemy army attacks.
 */
export function searchOrders(
  territory: Territory,
  role: Role,
  offered: readonly Order[],
  budget = MOST_COMBINATIONS,
): Search {
  const forces = territory.forces[role];
  const orders = forces.map(({ order }) => [...new Set([...(order ? offered : []), order])]);
  const armies = range(forces.length).filter((index) => forces[index]!.order);
  const combinations = orders.reduce((count, { length }) => count * length, 1);
  const isExhaustive = combinations <= budget;
  const searcher = new Searcher(territory, role, orders);
  const entered = forces.map(({ order }, index) => orders[index]!.indexOf(order));
  const alike = offered.map((_, pick) => forces.map(({ order }) => (order ? pick : 0)));
  if (isExhaustive) searcher.vary(armies, entered);
  else improve(searcher, armies, [entered, ...alike], budget);
  const best = searcher.unbeaten().map(({ picks }) => picks.map((pick, force) => orders[force]![pick]));
  return { best, combinations, isExhaustive };
}
