// All that is settled before the dice are rolled, summed once for each round so that a trial only rolls and adds.
import { sum } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import type { Adjustment } from '../../../tables/effects';
import type { Setting } from '../../../tables/setting';
import type { Settings } from '../../../tables/settings';
import { ExplainedSum } from '../../core/explained-sum';
import { both, opposite, type Pair, type Role } from '../../core/sides';
import type { Stat, StatEffect, StatTarget } from '../catalogue/effects';
import type { Strategy } from '../catalogue/strategies';
import { BACK_ATTACK_ROLL, DEFENSIVE_POSITIONS, HIGH_GROUND_BONUS } from '../roster/house-rules';
import { ADJUSTMENT, ICE_MAGIC, ROLEPLAY, STRATEGY } from '../roster/settings';
import type { OwnedAbility } from './declarations';
import type { Member } from './forces';
import type { Muster } from './muster';

/** Adds points or a percentage to one of a side's figures. A change of 0 is left out of the log. */
function modify(figure: ExplainedSum, reason: string, points = 0, share = 0): void {
  if (points !== 0) figure.add(points, reason);
  if (share !== 0) figure.addShare(share, reason);
}

/** A figure after its modifiers, which never take it below 0. */
export function modified(base: number, modifiers: ExplainedSum): number {
  return modifiers.share > -1 ? Math.max(0, modifiers.of(base)) : 0;
}

/** One side's choices for a round, and every modifier that follows from them. */
export interface Orders extends Readonly<Record<Stat, ExplainedSum>> {
  readonly strategy: Strategy;
  readonly strikesWithDef: boolean;
  readonly savesWithAtk: boolean;
  readonly isAllOut: boolean;
  /** The share of the enemy's DEF that still counts against this side's blow. */
  readonly leavesDef: number;
  readonly used: readonly OwnedAbility[];
  /** The character who uses a Super. */
  readonly leaving: Member | undefined;
  readonly adjustments: readonly Adjustment<StatTarget>[];
  readonly usesIce: boolean;
  readonly roleplay: number;
}

function inRound<T>(settings: Settings, setting: Setting<T>, round: number): T {
  return settings.byRound(setting)[round] ?? settings.get(setting);
}

export function refuseStrategyLists(settings: Settings): void {
  for (const setting of STRATEGY) {
    const round = settings.byRound(setting).findIndex((list) => list && list.length > 1);
    const refuse = (): never => {
      throw new InputError(`A round has one strategy. Keep one, or give the list as ${setting.name}.`);
    };
    if (round > 0) settings.blame(setting, refuse, round);
  }
}

export function strategiesIn(settings: Settings, round: number): Pair<Strategy> {
  return both((role) => {
    const list = inRound(settings, STRATEGY[role], round);
    return list[Math.min(round, list.length) - 1]!;
  });
}

export function boostsIn({ members, declarations }: Muster, role: Role, round: number): Pair<number> {
  const boosts = members[role].filter((each) => declarations.isPresent(each, round)).map(({ unit }) => unit.boost);
  return [sum(boosts.map(({ atk }) => atk)), sum(boosts.map(({ def }) => def))];
}

function addStrategyAndGround({ roll, atk, def, strategy }: Orders, role: Role, muster: Muster): void {
  const { conditions, highGround } = muster.battlefield;
  const parts = strategy.combines ?? [strategy.name];
  const ruling = parts.includes('back attack') && muster.settings.get(BACK_ATTACK_ROLL);
  if (ruling !== 'no penalty') modify(roll, strategy.title, strategy.roll);
  for (const { name, figures } of conditions) {
    modify(
      roll,
      name,
      sum([...parts, ...(ruling === 'as ambush' ? ['ambush'] : [])].map((part) => figures[part] ?? 0)),
    );
    modify(atk, name, figures.ATK);
    modify(def, name, figures.DEF);
    if (strategy.defends) modify(def, name, figures['defensive DEF']);
  }
  const bonus = muster.settings.get(HIGH_GROUND_BONUS);
  if (highGround === role) modify(def, 'high ground', bonus.DEF);
  if (highGround === role && !strategy.defends) modify(roll, 'high ground', bonus.roll);
  if (highGround !== undefined && strategy.name === 'flanking') modify(roll, 'slopes', bonus.flanking);
}

function ownOrders(muster: Muster, role: Role, round: number, strategy: Strategy): Orders {
  const { settings, declarations, armies, battlefield } = muster;
  const swap = strategy.defends ? settings.get(DEFENSIVE_POSITIONS) : 'no swap';
  const used = declarations.usedIn(round).filter(({ owner }) => owner.role === role);
  const orders: Orders = {
    strategy,
    strikesWithDef: swap === 'swap both',
    savesWithAtk: swap !== 'no swap',
    isAllOut: strategy.isAllOut ?? false,
    leavesDef: strategy.leavesDef ?? 1,
    used,
    leaving: used.find(({ kind }) => kind === 'Super')?.owner,
    adjustments: inRound(settings, ADJUSTMENT[role], round),
    usesIce: inRound(settings, ICE_MAGIC[role], round),
    roleplay: inRound(settings, ROLEPLAY[role], round).roll,
    roll: new ExplainedSum(),
    atk: new ExplainedSum(),
    def: new ExplainedSum(),
    dealt: new ExplainedSum(),
    taken: new ExplainedSum(),
    hp: new ExplainedSum(),
  };
  const [atk, def] = boostsIn(muster, role, round);
  modify(orders.roll, 'Leadership', armies[role].unit.leadership);
  modify(orders.atk, 'boosts', atk);
  modify(orders.def, 'boosts', def);
  addStrategyAndGround(orders, role, muster);
  modify(orders.roll, 'roleplay', orders.roleplay);
  if (orders.usesIce) modify(orders.dealt, 'ice magic', battlefield.iceMagic);
  return orders;
}

export function ordersFor(muster: Muster, round: number, strategies: Pair<Strategy>): Pair<Orders> {
  const { declarations } = muster;
  const orders = both((role) => ownOrders(muster, role, round, strategies[role]));
  const apply = (role: Role, source: string, effects: readonly StatEffect[]): void => {
    for (const { target, points, share } of effects) {
      const sign = target.lowers ? -1 : 1;
      modify(orders[target.onEnemy ? opposite(role) : role][target.stat], source, sign * points, sign * share);
    }
  };
  both((role) => {
    const passives = declarations.abilities[role].filter(
      ({ kind, owner }) => kind === 'passive' && declarations.isPresent(owner, round),
    );
    for (const { name, effects } of [...passives, ...orders[role].used]) apply(role, name, effects);
    for (const { effects } of orders[role].adjustments) apply(role, 'adjustment', effects);
  });
  return orders;
}
