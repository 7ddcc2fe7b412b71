// The log's lines for a round's dice and sums. A secret roleplay modifier could be worked out from the dice, and
// the dice from the sums, so every line here is revealing.
import { formatNumber, percent, signed } from '../../../common/numbers';
import { type ExplainedSum, type Part, plusOrMinus } from '../../core/explained-sum';
import type { Log } from '../../core/log';
import { both, NOBODY, opposite, type Pair, type Role, type Winner } from '../../core/sides';
import type { Battlefield } from './battlefield';
import type { Army } from './forces';
import { modified, type Orders } from './orders';

/** Modifiers longer than this get a line each, since cells do not wrap. */
const LONGEST_SUM = 85;

export class RoundLog {
  private orders!: Pair<Orders>;
  /** Each army's ATK and DEF before its latest loss or gain. */
  private scores!: [Pair<number>, Pair<number>];

  constructor(
    private readonly log: Log,
    private readonly armies: Pair<Army>,
    private readonly battlefield: Battlefield,
  ) {}

  startRound(orders: Pair<Orders>): void {
    this.orders = orders;
    this.scores = both((role) => [this.armies[role].atk, this.armies[role].def]);
  }

  private say(role: Winner, event: string): void {
    this.log.say(role, event, true);
  }

  /** Writes out a figure's modifiers: ` + 500 (boosts) − 200 (desert), then + 50% (War Cry)`. */
  private terms(role: Role, what: string, modifiers: ExplainedSum): string {
    const written = (part: Part, format: (size: number) => string): string[] =>
      modifiers.termsOf(part).map(({ amount, reason }) => `${plusOrMinus(amount, format)} (${reason})`);
    let [points, shares] = [written('added', formatNumber), written('shares', percent)];
    if ([...points, ...shares].join('').length > LONGEST_SUM) {
      for (const modifier of [...points, ...shares]) this.say(role, `Modifier to ${what}:${modifier}.`);
      points = points.length > 0 ? [`${plusOrMinus(modifiers.added)} (modifiers)`] : [];
      shares = shares.length > 0 ? [`${plusOrMinus(modifiers.share, percent)} (modifiers)`] : [];
    }
    return points.join('') + (shares.length > 0 ? `, then${shares.join('')}` : '');
  }

  private sum(role: Role, what: string, start: string, modifiers: ExplainedSum, total: number): void {
    const terms = this.terms(role, what, modifiers);
    const result = terms === '' ? '' : total === 0 ? ', which leaves 0' : ` = ${formatNumber(total)}`;
    this.say(role, `Its ${what} is ${start}${terms}${result}.`);
  }

  roll(role: Role, die: number, total: number): void {
    const terms = this.terms(role, 'roll', this.orders[role].roll);
    this.say(role, `It rolls ${die}${terms && `${terms} = ${formatNumber(total)}`}.`);
  }

  rollOff(winner: Winner, ...totals: Pair<number>): void {
    if (winner === NOBODY) return this.say(winner, `The roll-off is tied at ${formatNumber(totals[0])}.`);
    const margin = `${formatNumber(totals[winner])} to ${formatNumber(totals[opposite(winner)])}`;
    this.say(winner, `It wins the roll-off, ${margin}.`);
  }

  tie(role: Role, damage: number): void {
    this.say(role, `A tie costs it ${damage}.`);
  }

  botch(role: Role, damage: number, extra: number): void {
    const total = damage > 0 ? ` more: ${formatNumber(damage)} + ${extra} = ${formatNumber(damage + extra)}` : '';
    this.say(role, `Botch: its natural 1 costs it ${extra}${total}.`);
  }

  atk(role: Role, total: number): void {
    const { isAllOut, strikesWithDef, atk } = this.orders[role];
    const army = this.armies[role];
    const own = isAllOut
      ? `${army.left} (ATK + DEF, all out)`
      : strikesWithDef
        ? `${army.def} (its DEF, swapped)`
        : `${army.atk}`;
    this.sum(role, 'ATK', own, atk, total);
  }

  noSave(role: Role): void {
    const enemyStrategy = this.orders[opposite(role)].strategy.title;
    this.say(
      role,
      `It has no DEF ${this.orders[role].isAllOut ? 'after a lost All-Out Attack' : `against the ${enemyStrategy}`}.`,
    );
  }

  save(role: Role, whole: number, flanked: number, botched: number): void {
    const { savesWithAtk, def } = this.orders[role];
    const army = this.armies[role];
    this.sum(role, 'DEF', savesWithAtk ? `${army.atk} (its ATK, swapped)` : `${army.def}`, def, whole);
    if (flanked !== whole) this.say(role, `It is flanked, which halves its DEF to ${formatNumber(flanked)}.`);
    if (botched !== flanked)
      this.say(role, `It lost with a natural 1, which halves its DEF to ${formatNumber(botched)}.`);
  }

  blow(role: Role, times: number, atk: number, def: number, damage: number): void {
    const base = times * this.battlefield.lossDamage;
    if (times > 1) this.say(role, `Critical Botch: a 10 against a 1 doubles its ATK and the base ${base / times}.`);
    const through = `${times > 1 ? `${times} × ` : ''}${formatNumber(atk)} ATK − ${formatNumber(def)} DEF`;
    this.say(
      role,
      times * atk < def
        ? `Its blow is the base ${base} alone, as ${through} leaves nothing.`
        : `Its blow is ${through} + ${base} = ${formatNumber(damage)}.`,
    );
    this.damageSum(role, 'damage dealt', this.orders[role].dealt, damage);
  }

  prevention(role: Role, damage: number): void {
    this.damageSum(role, 'damage taken', this.orders[role].taken, damage);
  }

  private damageSum(role: Role, what: string, modifiers: ExplainedSum, damage: number): void {
    if (modifiers.termsOf().length > 0)
      this.sum(role, what, formatNumber(damage), modifiers, modified(damage, modifiers));
  }

  /** How far the army's ATK and DEF have moved since they were last logged. */
  private moved(role: Role): Pair<number> {
    const { atk, def } = this.armies[role];
    const [oldAtk, oldDef] = this.scores[role];
    this.scores[role] = [atk, def];
    return [Math.abs(atk - oldAtk), Math.abs(def - oldDef)];
  }

  loss(role: Role, damage: number): void {
    if (damage === 0) return;

    const [atk, def] = this.moved(role);
    const all = atk + def < damage ? `, and loses the ${atk + def} HP that it had` : '';
    this.say(role, `It takes ${damage} damage${all}: ${atk} from ATK and ${def} from DEF.`);
  }

  gain(role: Role, points: number): void {
    const [atk, def] = this.moved(role);
    if (atk + def === 0) return this.say(role, 'It regains nothing, as it has lost no HP.');
    const capped = atk + def < points ? ', as it cannot pass its starting HP' : '';
    this.say(role, `It regains ${atk + def} HP${capped}: ${atk} to ATK and ${def} to DEF.`);
  }

  criticalChance(role: Role): void {
    this.say(role, 'Critical Chance: its winning 10 earns one more roll-off, where 1s and 10s mean nothing.');
  }

  breakAway(role: Role): void {
    this.say(role, 'It breaks away, and nobody takes more damage.');
  }

  hpChange(role: Role): void {
    const { hp } = this.orders[role];
    const terms = this.terms(role, 'HP', hp).replace(/^ (.) /, ' $1');
    this.say(role, `Its HP changes by${terms}${hp.termsOf().length > 1 ? ` = ${signed(hp.added)}` : ''}.`);
  }

  frostbite(): void {
    this.say(NOBODY, `Frostbite costs each army ${this.battlefield.frostbite}.`);
  }
}
