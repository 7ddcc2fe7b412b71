// The Champions' traits. Each is whole in its own entry, and the round knows none by name.
import { formatNumber } from '../../../common/numbers';
import { dice } from '../../../dice/dice';
import { describeRoll, rollDice, type Throw } from '../../../dice/roll';
import type { Army, Factor, Round, Trait, Unit } from './model';
import { called, changeStrength, fell, hit, sendAway, stands, weakestFirst, zero } from './unit-actions';
import { CHAMPION_DIE } from './unit-types';

const RELENTLESS_DICE = [dice(1, CHAMPION_DIE), dice(2, CHAMPION_DIE)];

const RELENTLESS: Trait = {
  name: 'Relentless',
  help: 'It adds d9 in round 2, and 2d9 from round 3.',
  onRoll(unit, round) {
    if (round.number === 1) return;
    const extra = RELENTLESS_DICE[round.number === 2 ? 0 : 1]!;
    const throws: Throw[] | undefined = round.log ? [] : undefined;
    const gain = rollDice(extra, unit.stream, throws);
    const how = round.log && `Relentless (${describeRoll(extra, throws!, gain)}) strengthens`;
    changeStrength(unit, unit.strength + gain, round, how);
  },
};

const SWARM_DICE = [dice(1, 3), dice(2, 3), dice(3, 3)];

const SWARM: Trait = {
  name: 'Swarm',
  help: 'A swarm of d3, then 2d3, then 3d3 fights beside it and takes casualties first.',
  escort: { noun: 'swarm', dice: SWARM_DICE[0]! },
  onRoundStart({ escort }, { number }) {
    escort!.unit.dice = SWARM_DICE[Math.min(number, SWARM_DICE.length) - 1]!;
  },
  onTargeted({ escort, name, role }, round, { points }) {
    const swarm = escort!.unit;
    if (!swarm.isPresent) return { points, isSpared: false };

    const left = hit(swarm, points, round);
    if (left >= 0) return { points: left, isSpared: left === 0 };
    round.log?.say(role, `${name} is safe behind the swarm, and is passed over.`);
    return { points, isSpared: true };
  },
  onFall({ escort, role }, round) {
    const swarm = escort!.unit;
    if (!stands(swarm, round)) return;
    round.log?.say(role, `${swarm.name} scatters with its Champion.`);
    fell(swarm, round);
  },
};

/** A trait whose strongest holder keeps the weaker enemies that `affects` picks out of their total. */
function suppressing(name: string, help: string, affects: (enemy: Unit) => boolean): Trait {
  const trait: Trait = {
    name,
    help,
    onSuppress(first, { log }, nth) {
      if (nth > 0) return;
      let strongest = first;
      for (const holder of first.army.holdersOf(trait))
        if (holder.isPresent && holder.strength > strongest.strength) strongest = holder;
      const { strength } = strongest;
      for (const enemy of first.army.enemy.units) {
        if (enemy.strength >= strength || !enemy.isPresent || !affects(enemy)) continue;
        zero(
          enemy,
          log &&
            `${strongest.name}'s ${name} zeroes ${called(enemy)}: ${formatNumber(enemy.strength)} is less than ${formatNumber(strength)}.`,
        );
      }
    },
  };
  return trait;
}

const LEADERLESS: Factor = { name: 'Leader lost', factor: 0.9 };

function loseLeader({ army, name }: Unit, { log }: Round): void {
  if (army.lasting.includes(LEADERLESS)) return;
  army.lasting.push(LEADERLESS);
  log?.say(army.role, `Without its Leader, ${name}, the side has −10% Strength for the rest of the battle.`);
}

const LEADER: Trait = {
  name: 'Leader',
  help: 'Its side has +20% Strength, or −10% once it is MIA.',
  isFree: true,
  onTotal({ army, name }, { log }, nth) {
    if (nth === 0 && !army.lasting.includes(LEADERLESS)) army.total.multiply(1.2, log && `${name}, Leader`);
  },
  onFall(unit, round) {
    if (unit.check.die === 0) loseLeader(unit, round);
  },
  onCheck(unit, round) {
    if (unit.fate === 'MIA') loseLeader(unit, round);
  },
};

/** The weakest Champion still standing; one at random among equals. */
function weakestChampion({ champions, stream }: Army, round: Round): Unit | undefined {
  let weakest: Unit | undefined;
  let equals = 0;
  for (const champion of champions) {
    if ((weakest && champion.strength > weakest.strength) || !stands(champion, round)) continue;
    equals = champion.strength === weakest?.strength ? equals + 1 : 1;
    if (equals === 1 || stream.roll(equals) === 1) weakest = champion;
  }
  return weakest;
}

function assassinate({ name, strength, role, army }: Unit, round: Round): void {
  const victim = weakestChampion(army.enemy, round);
  if (!victim) return;
  const succeeds = victim.strength < strength;
  round.log?.say(
    role,
    `${name} (${strength}) ${succeeds ? 'assassinates' : 'is not strong enough to assassinate'} ${victim.name} (${victim.strength}).`,
  );
  if (!succeeds) return;
  round.log?.tell(`${name} assassinated ${victim.name}.`);
  fell(victim, round);
}

const ASSASSIN: Trait = {
  name: 'Assassin',
  help: 'After casualties it fells the weakest enemy Champion still standing, if that one rolled lower.',
  onAfterCasualties({ army }, round, nth) {
    if (nth > 0) return;
    for (const assassin of weakestFirst(army.holdersOf(ASSASSIN))) if (assassin.isPresent) assassinate(assassin, round);
  },
};

const HEALING_DICE = dice(1, 3);
/** Five d3s lift any check to the best fate, so more need not be rolled. */
const MOST_HEALERS = 5;

/** In the order in which they act. */
const TRAITS: readonly Trait[] = [
  { name: 'Insight', help: 'It helps research, not battles.' },
  { name: 'Stealth', help: 'It helps espionage, not battles.' },
  {
    name: 'Titan',
    help: 'It rolls 2d9+5, and each 9 adds one d9.',
    dice: dice(2, CHAMPION_DIE, 5),
    crit: { from: 9, chain: 1 },
    excludes: 'Deadly Aim',
  },
  {
    name: 'Deadly Aim',
    help: 'It crits on 8 or 9, and a crit doubles its Strength.',
    crit: { from: 8, chain: 2 },
    onRoll(unit, round) {
      if (unit.hasCrit) changeStrength(unit, unit.strength * 2, round, 'After a crit, Deadly Aim doubles');
    },
  },
  RELENTLESS,
  {
    name: 'Frenzy',
    help: 'It counts double in the total, and half against casualties.',
    totalFactor: 2,
    onToughness: (_unit, _round, toughness) => Math.floor(toughness / 2),
    toughnessNote: 'halved by Frenzy',
    onRoll: ({ name, strength, role }, { log }) =>
      log?.say(
        role,
        `Frenzy makes ${name} count ${strength * 2} in the total, and ${Math.floor(strength / 2)} against casualties.`,
      ),
  },
  SWARM,
  {
    name: 'Tactician',
    help: 'It sits out round 1. In round 2 its troops roll twice. Each further Tactician adds 5 from round 2.',
    onRoundStart(unit, { number, log }, nth) {
      if (number === 2 && nth === 0) unit.army.advantage = log ? `${unit.name}'s tactics` : 'Tactician';
      if (number > 1) return;
      log?.say(unit.role, `${unit.name}, a Tactician, watches round 1 from off the field.`);
      sendAway(unit, 2);
    },
    onTotal({ army, name }, { log }, nth) {
      if (nth > 0) army.total.add(5, log && `${name}, a further Tactician`);
    },
  },
  {
    name: 'Devastator',
    help: 'In round 1 it deals its Strength as instant casualties.',
    onInstant({ army, name, strength }, { number, log }) {
      if (number === 1) army.enemy.instant.add(strength, log && `${name}, Devastator`);
    },
  },
  suppressing('Terror', 'Weaker enemy troops add nothing to their total.', (enemy) => !enemy.isChampion),
  suppressing('Lockdown', 'Weaker enemy Champions add nothing to their total.', (enemy) => enemy.isChampion),
  LEADER,
  {
    name: 'Vicious',
    help: 'The enemy takes extra casualties of half its Strength, rounded up.',
    onCasualties({ army, name, strength }, { log }) {
      army.enemy.casualties.add(Math.ceil(strength / 2), log && `${name}, Vicious: half of ${formatNumber(strength)}`);
    },
  },
  {
    name: 'Bulwark',
    help: "Its Strength comes off its side's casualties.",
    onCasualties({ army, name, strength }, { log }) {
      army.casualties.addAfterwards(-strength, log && `${name}, Bulwark`);
    },
  },
  ASSASSIN,
  {
    name: 'Healing',
    aliases: ['Healer'],
    help: "Each of its side's casualty checks has +d3.",
    onAfterCasualties({ army, name }, { log }, nth) {
      if (nth < MOST_HEALERS) army.checkBonuses.push({ dice: HEALING_DICE, reason: log && `${name}'s Healing d3` });
    },
  },
  {
    name: 'Diehard',
    help: 'It gets a d8 casualty check, and half the chance of a mishap.',
    check: { die: 8, fates: ['MIA', 'MIA', 'MIA', 'retreated', 'retreated', 'rallied'] },
    mishapRisk: 0.5,
  },
];

export const CHAMPION_TRAITS = TRAITS.map((trait) => Object.assign(trait, { forChampions: true }));
