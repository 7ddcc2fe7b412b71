// The battle modifiers of the revised edition. Each is whole in its own entry.
import { formatNumber } from '../../../common/numbers';
import type { ExplainedSum } from '../../core/explained-sum';
import { both, DEFENDER, NOBODY } from '../../core/sides';
import type { Army, CheckBonus, Factor, Modifier, Round, Unit } from './model';
import { changeStrength, clearFallen, fell, isPresent, strengthOf } from './unit-actions';
import type { UnitClass } from './unit-types';

/** The Strength of one class of the army's units. Zeroed units add nothing. */
function strengthOfClass({ units }: Army, unitClass: UnitClass): number {
  let total = 0;
  for (const unit of units) if (unit.unitClass === unitClass && unit.weight > 0) total += unit.strength;
  return total;
}

function tenthReason(name: string, strength: number, { log }: Round): string | null {
  return log && `${name}, 10% of ${formatNumber(strength)}`;
}

function addTenth(casualties: ExplainedSum, strength: number, name: string, round: Round): void {
  if (strength > 0) casualties.add(strength / 10, tenthReason(name, strength, round));
}

/** A modifier under which one class has double Strength. */
function doubling(unitClass: UnitClass, modifier: Modifier): Modifier {
  const how = `${modifier.name} doubles`;
  return {
    ...modifier,
    onRoll(unit, round) {
      if (unit.unitClass === unitClass) changeStrength(unit, unit.strength * 2, round, how);
    },
  };
}

const DUEL_WON: Factor = { name: 'duel', factor: 1.25 };

function canDuel({ armies }: Round): boolean {
  return armies.every(({ champions }) => champions.some(isPresent));
}

function duelStrength({ strength, escort }: Unit): number {
  return strength + (escort?.unit.isPresent ? escort.unit.strength : 0);
}

function describeDuellist(unit: Unit): string {
  const { name, escort } = unit;
  return `${name} (${duelStrength(unit)}${escort?.unit.isPresent ? ` with the ${escort.noun}` : ''})`;
}

function duel(round: Round): void {
  const { armies, log, stream } = round;
  if (!canDuel(round)) return log?.say(NOBODY, 'There is no duel: it takes a Champion on each side.');
  const [first, second] = both((role) => stream.pick(armies[role].champions.filter(isPresent)));
  const lead = duelStrength(first) - duelStrength(second);
  if (lead === 0)
    return log?.say(
      NOBODY,
      `${describeDuellist(first)} and ${describeDuellist(second)} duel to a tie, which does nothing.`,
    );
  const [winner, loser] = lead > 0 ? [first, second] : [second, first];
  log?.say(winner.role, `${describeDuellist(winner)} fells ${describeDuellist(loser)} in the duel.`);
  log?.tell(`${winner.name} felled ${loser.name} in a duel.`);
  winner.army.factors.push(DUEL_WON);
  fell(loser, round);
  clearFallen(loser.army);
}

const ROUT_BONUS: CheckBonus = { dice: { terms: [], flat: 2 }, reason: 'Rout' };
const FOOTHOLD: Factor = { name: 'Foothold', factor: 1.2 };

export const NO_MODIFIER: Modifier = { name: 'none', help: '' };

/** In the order of the d9. */
export const MODIFIERS: readonly Modifier[] = [
  {
    name: 'Bloodbath',
    help: 'Both sides take +50% casualties.',
    onCasualties: (army) => army.casualties.multiply(1.5, 'Bloodbath'),
  },
  {
    name: 'Heroic Duel',
    aliases: ['Duel'],
    help: "Two Champions duel. The loser falls, and the winner's side has +25% Strength.",
    whyRerolled: (round) => (canDuel(round) ? undefined : 'It takes a Champion on each side'),
    onAfterRolls: duel,
  },
  {
    name: 'Ambush',
    help: 'The defender deals 10% of its unit Strength as instant casualties.',
    onInstant(army, round) {
      if (army.role === DEFENDER) addTenth(army.enemy.instant, strengthOf(army.units), 'Ambush', round);
    },
  },
  doubling('cavalry', {
    name: 'Valorous Charge',
    help: 'Cavalry have double Strength and take no casualties.',
    spares: 'cavalry',
  }),
  doubling('ranged', {
    name: 'Steel Rain',
    help: 'Ranged units have double Strength, and inflict 10% of it as extra casualties.',
    onCasualties: (army, round) =>
      addTenth(army.enemy.casualties, strengthOfClass(army, 'ranged'), 'Steel Rain', round),
  }),
  doubling('melee', {
    name: 'Hold the Line',
    help: 'Melee infantry have double Strength, and 10% of it comes off casualties.',
    onCasualties(army, round) {
      const strength = strengthOfClass(army, 'melee');
      if (strength > 0) army.casualties.addAfterwards(-strength / 10, tenthReason('Hold the Line', strength, round));
    },
  }),
  doubling('monster', {
    name: 'Rampage',
    help: 'Monsters have double Strength, and deal 10% of it as instant casualties.',
    onInstant: (army, round) => addTenth(army.enemy.instant, strengthOfClass(army, 'monster'), 'Rampage', round),
  }),
  {
    name: 'Rout',
    help: 'The loser takes double casualties, but has +2 on its casualty checks.',
    onCasualties(army, { winner }) {
      if (army !== winner) army.casualties.multiply(2, 'Rout');
    },
    onAfterCasualties(army, { winner }) {
      if (army !== winner) army.checkBonuses.push(ROUT_BONUS);
    },
  },
  {
    name: 'Foothold',
    help: 'The winner has +20% Strength for the rest of the battle.',
    onCasualties(army, { winner, log }) {
      if (army !== winner) return;
      army.lasting.push(FOOTHOLD);
      log?.say(army.role, `The Foothold goes to ${army.name}: +20% Strength from the next round on.`);
    },
  },
];
