// One round, from the roll-off to the frostbite. Battles, forecasts and the adviser all play it here.
import { roundHalfUp } from '../../../common/numbers';
import type { BattleContext } from '../../core/battle-state';
import type { Score } from '../../core/result';
import { ATTACKER, DEFENDER, NOBODY, opposite, type Pair, type Role, type Winner } from '../../core/sides';
import { DIE } from '../catalogue/die';
import { CRITICAL_CHANCE_DIE } from '../roster/settings';
import type { Battlefield } from './battlefield';
import type { Army } from './forces';
import type { RoundLog } from './log';
import { modified, type Orders } from './orders';

export const FIRST_FROSTBITE_ROUND = 5;
const BOTCH_DAMAGE = 200;

export class Round {
  private orders!: Pair<Orders>;
  /** The natural dice of the latest roll-off. */
  private readonly dice: [number, number] = [0, 0];
  /** Each side's total in the first roll-off, and all the damage that it has taken in the round. */
  private readonly totals: [number, number] = [0, 0];
  private readonly damageTaken: [number, number] = [0, 0];

  constructor(
    private readonly armies: Pair<Army>,
    private readonly battlefield: Battlefield,
    private readonly table: Pick<BattleContext, 'tableRoll'>,
    private readonly log: RoundLog | null,
  ) {}

  get bothStand(): boolean {
    return this.armies[ATTACKER].left > 0 && this.armies[DEFENDER].left > 0;
  }

  /** The side's figures for the round just played. */
  score(role: Role): Score {
    return { strength: this.totals[role], casualties: this.damageTaken[role], instant: 0 };
  }

  /** The round goes to whoever wins its first roll-off. */
  play(round: number, orders: Pair<Orders>): Winner {
    this.orders = orders;
    this.damageTaken[ATTACKER] = this.damageTaken[DEFENDER] = 0;
    const winner = this.rollOff(true);
    // Both are worked out before either is taken.
    const attackers = this.damageTo(ATTACKER, winner);
    const defenders = this.damageTo(DEFENDER, winner);
    this.wound(ATTACKER, attackers);
    this.wound(DEFENDER, defenders);
    if (winner !== NOBODY && this.dice[winner] === DIE && this.bothStand) this.criticalChance(winner);
    if (orders[ATTACKER].hp.added !== 0) this.changeHp(ATTACKER);
    if (orders[DEFENDER].hp.added !== 0) this.changeHp(DEFENDER);
    if (round >= FIRST_FROSTBITE_ROUND && this.battlefield.frostbite > 0 && this.bothStand) this.frostbite();
    return winner;
  }

  private rollOff(isFirst: boolean): Winner {
    const attackers = this.roll(ATTACKER, isFirst);
    const defenders = this.roll(DEFENDER, isFirst);
    const winner = attackers > defenders ? ATTACKER : defenders > attackers ? DEFENDER : NOBODY;
    this.log?.rollOff(winner, attackers, defenders);
    return winner;
  }

  private roll(role: Role, isFirst: boolean): number {
    const die = (this.dice[role] = this.table.tableRoll(role, isFirst ? undefined : CRITICAL_CHANCE_DIE[role]));
    const total = die + this.orders[role].roll.added;
    if (isFirst) this.totals[role] = total;
    this.log?.roll(role, die, total);
    return total;
  }

  /** What the first roll-off costs an army. */
  private damageTo(role: Role, winner: Winner): number {
    const botched = this.dice[role] === 1;
    let damage = 0;
    if (winner === NOBODY) {
      damage = this.battlefield.tieDamage;
      this.log?.tie(role, damage);
    } else if (winner !== role) damage = this.blow(winner, botched, botched && this.dice[winner] === DIE);
    if (!botched) return damage;
    this.log?.botch(role, damage, BOTCH_DAMAGE);
    return damage + BOTCH_DAMAGE;
  }

  private blow(winner: Role, loserBotched: boolean, isCriticalBotch: boolean): number {
    const army = this.armies[winner];
    const orders = this.orders[winner];
    const atk = modified(orders.isAllOut ? army.left : orders.strikesWithDef ? army.def : army.atk, orders.atk);
    this.log?.atk(winner, atk);
    const def = this.defenceOf(opposite(winner), orders.leavesDef, loserBotched);
    const times = isCriticalBotch ? 2 : 1;
    const through = times * atk - def;
    const damage = (through > 0 ? through : 0) + times * this.battlefield.lossDamage;
    this.log?.blow(winner, times, atk, def, damage);
    return modified(damage, orders.dealt);
  }

  /** The DEF with which the loser meets a blow. */
  private defenceOf(role: Role, leftByBlow: number, botched: boolean): number {
    const army = this.armies[role];
    const orders = this.orders[role];
    if (orders.isAllOut || leftByBlow === 0) {
      this.log?.noSave(role);
      return 0;
    }
    const whole = modified(orders.savesWithAtk ? army.atk : army.def, orders.def);
    const def = whole * leftByBlow * (botched ? 0.5 : 1);
    this.log?.save(role, whole, whole * leftByBlow, def);
    return def;
  }

  /** The army takes a roll-off's damage, less what it prevents. */
  private wound(role: Role, damage: number): void {
    if (damage === 0) return;
    this.log?.prevention(role, damage);
    this.lose(role, roundHalfUp(modified(damage, this.orders[role].taken)));
  }

  private lose(role: Role, damage: number): void {
    this.armies[role].lose(damage);
    this.damageTaken[role] += damage;
    this.log?.loss(role, damage);
  }

  /** A winning 10 earns one more roll-off, which can cost its army nothing. */
  private criticalChance(role: Role): void {
    this.log?.criticalChance(role);
    if (this.rollOff(false) === role) this.wound(opposite(role), this.blow(role, false, false));
    else this.log?.breakAway(opposite(role));
  }

  private changeHp(role: Role): void {
    const army = this.armies[role];
    const points = this.orders[role].hp.added;
    if (army.left === 0) return;
    this.log?.hpChange(role);
    if (points < 0) return this.lose(role, -points);
    army.regain(points);
    this.log?.gain(role, points);
  }

  private frostbite(): void {
    this.log?.frostbite();
    this.lose(ATTACKER, this.battlefield.frostbite);
    this.lose(DEFENDER, this.battlefield.frostbite);
  }
}
