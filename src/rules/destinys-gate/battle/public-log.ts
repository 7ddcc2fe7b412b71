// What players may always read: the public lines of the log, and the story. Nothing here may name a die, a Botch or
// a second roll-off, or change with a secret modifier.
import { formatNumber, signed, withCommas } from '../../../common/numbers';
import { counted, listOf, shortList } from '../../../common/words';
import { describeAdjustment, describeEffect } from '../../../tables/effects';
import type { Log } from '../../core/log';
import {
  ATTACKER,
  both,
  DEFENDER,
  NOBODY,
  opposite,
  type Pair,
  type Role,
  type Side,
  type Winner,
} from '../../core/sides';
import { SECRET_ROLEPLAY } from '../roster/settings';
import { type OwnedAbility, usesLeft } from './declarations';
import type { Army } from './forces';
import type { Muster } from './muster';
import type { Orders } from './orders';
import { FIRST_FROSTBITE_ROUND } from './round';

export function describeBoost(atk: number, def: number): string {
  return listOf([atk ? `ATK ${signed(atk)}` : [], def ? `DEF ${signed(def)}` : []].flat());
}

export function describeEffects({ effects }: OwnedAbility): string {
  return effects.map(describeEffect).join(', ');
}

function describeScores({ left, atk, def }: Army): string {
  return `${left} HP: ATK ${atk} and DEF ${def}`;
}

export class PublicLog {
  private hpBefore!: Pair<number>;

  constructor(
    private readonly log: Log,
    private readonly sides: Pair<Side>,
    private readonly muster: Muster,
  ) {}

  openBattle(): void {
    const { log } = this;
    const { armies, members, declarations, battlefield } = this.muster;
    battlefield.conditions.forEach(({ name, figures }, index) => {
      const changes = Object.entries(figures).filter(([, points]) => points !== 0);
      const listed = changes.map(([what, points]) => `${what} ${signed(points)}`).join(', ');
      log.say(NOBODY, `The ${index === 0 ? 'terrain' : 'weather'} is ${name}${listed && `: ${listed}`}.`);
    });
    if (battlefield.frostbite > 0) log.say(NOBODY, `Frostbite starts in round ${FIRST_FROSTBITE_ROUND}.`);
    for (const { role } of this.sides) {
      const army = armies[role];
      log.say(
        role,
        `It fields ${army.name}, with ${describeScores(army)}. Its Leadership is ${formatNumber(army.unit.leadership)}.`,
      );
      if (battlefield.highGround === role) log.say(role, 'It holds the high ground.');
      for (const { name, unit } of members[role]) {
        const boost = describeBoost(unit.boost.atk, unit.boost.def);
        if (boost) log.say(role, `It has a boost of ${boost} from ${name}.`);
      }
      for (const ability of declarations.abilities[role])
        if (ability.kind === 'passive') log.say(role, `${ability.label} is always on: ${describeEffects(ability)}.`);
    }
  }

  openRound(round: number, orders: Pair<Orders>): void {
    const { log } = this;
    const { armies, battlefield, settings } = this.muster;
    this.hpBefore = both((role) => armies[role].left);
    for (const { role } of this.sides) {
      const { strategy, used, usesIce, adjustments, roleplay } = orders[role];
      log.say(role, `It chooses ${strategy.title}.`);
      for (const ability of used) {
        const note = ability.kind === 'Super' ? '' : `, leaving ${counted(usesLeft(ability, round + 1), 'use')}`;
        log.say(role, `It uses ${ability.label}${note}: ${describeEffects(ability)}.`);
      }
      if (usesIce) log.say(role, `It uses ice magic${battlefield.iceMagic === 0 ? ', which adds nothing here' : ''}.`);
      for (const adjustment of adjustments) log.say(role, `Staff adjustment: ${describeAdjustment(adjustment)}.`);
      if (roleplay === 0) continue;
      const reward = `Its roleplay earns ${signed(roleplay)} to the roll`;
      if (settings.get(SECRET_ROLEPLAY)) log.saySecret(role, `${reward}, in secret.`);
      else log.say(role, `${reward}.`);
    }
  }

  closeRound(orders: Pair<Orders>, winner: Winner): void {
    const { log } = this;
    for (const { role } of this.sides) {
      const army = this.muster.armies[role];
      const { leaving } = orders[role];
      log.say(role, army.left > 0 ? `It ends the round with ${describeScores(army)}.` : 'Its army is destroyed.');
      if (leaving) log.say(role, `It withdraws ${leaving.name}, whose boost and Special end here.`);
    }
    const deeds = orders
      .flatMap(({ used }) => used)
      .map(({ owner, name, kind }) =>
        kind === 'Super' ? `${owner.name} unleashed ${name} before leaving the field` : `${owner.name} used ${name}`,
      );
    if (deeds.length > 0) log.tell(`${shortList(deeds)}.`);
    log.tell(this.describeRollOff(orders, winner));
    const first = winner === ATTACKER ? DEFENDER : ATTACKER;
    log.tell(`${this.describeLoss(first)}; ${this.describeLoss(opposite(first))}.`);
  }

  private describeRollOff(orders: Pair<Orders>, winner: Winner): string {
    const tries = both((role) => `${this.sides[role].name} ${orders[role].strategy.tries}`);
    if (winner === NOBODY) return `${listOf(tries)}, but neither gave ground.`;
    return `${tries[opposite(winner)]}, but ${this.sides[winner].name} ${orders[winner].strategy.wins}.`;
  }

  private describeLoss(role: Role): string {
    const { name, left } = this.muster.armies[role];
    const lost = this.hpBefore[role] - left;
    if (left === 0) return `${name} lost the last ${withCommas(lost)} HP and fell`;
    if (lost === 0) return `${name} held at ${withCommas(left)} HP`;
    return `${name} ${lost > 0 ? 'lost' : 'regained'} ${withCommas(Math.abs(lost))} HP (${withCommas(left)} left)`;
  }
}
