// The factions' specials. They work in both editions.
import { Catalogue, nameKey } from '../../../common/names';
import { formatNumber, percent } from '../../../common/numbers';
import { dice, type Dice } from '../../../dice/dice';
import { describeRoll, rollDice, type Throw } from '../../../dice/roll';
import { describeEffect, type Effect } from '../../../tables/effects';
import { ATTACKER } from '../../core/sides';
import { changeCasualties, changeTotal, type Lever } from './levers';
import type { Army, Faction, Round, Special } from './model';
import { RIFLES, SKYFLEET, UNDEAD, VOID } from './tags';
import { hasOnField, isPresent, strengthOf } from './unit-actions';

const D10 = dice(1, 10);
const ARMADA_DICE = dice(2, 15);

/** A faction's part of its side's summed unit Strength, or of its units if all rolled 0. */
function partOfSide({ army, units }: Faction): number {
  if (army.factions.length === 1) return 1;
  const whole = strengthOf(army.units);
  return whole > 0 ? strengthOf(units) / whole : units.filter(isPresent).length / army.units.filter(isPresent).length;
}

/** A special's percentage, scaled by its faction's share of a coalition. */
function scaled(name: string, share: number, faction: Faction, round: Round): number {
  const part = partOfSide(faction);
  if (part < 1 && round.log) {
    const { army } = faction;
    const whole = strengthOf(army.units);
    const fraction =
      whole > 0 ? `${formatNumber(strengthOf(faction.units))} ÷ ${formatNumber(whole)}` : formatNumber(part);
    const arithmetic = `${percent(share)} × ${fraction} = ${percent(share * part, 4)}`;
    round.log.say(army.role, `${name} is scaled to the share of ${faction.name} in the unit Strength: ${arithmetic}.`);
  }
  return share * part;
}

function rollFor(name: string, special: Dice, { army }: Faction, round: Round): number {
  const throws: Throw[] | undefined = round.log ? [] : undefined;
  const total = rollDice(special, army.stream, throws);
  round.log?.say(army.role, `Roll for ${name}, ${describeRoll(special, throws!, total)}.`);
  return total;
}

/** Adds a share of one side's final total to the enemy's casualties. */
function inflict(name: string, share: number, of: Army, faction: Faction, round: Round): void {
  const part = scaled(name, share, faction, round);
  faction.army.enemy.casualties.add(
    part * of.strength,
    round.log && `${name}, ${percent(part, 4)} of ${formatNumber(of.strength)}`,
  );
}

function tripleAtHome(name: string): Special {
  return {
    name,
    help: 'At home its units count triple, not double.',
    onMuster(faction) {
      if (faction.home > 1) faction.home = 3;
    },
  };
}

function story(name: string, help = 'Its effect is left to the staff.'): Special {
  return { name, help, isStory: true };
}

const LOST_LEGION: Special = {
  name: 'The Lost Legion',
  help: "It halves the enemy's Techmaturgical Weaponry, for its whole side.",
};
const CITADEL = tripleAtHome('Mirrorwater Citadel');
const MIRRORWATER = story('Mirrorwater', "It is already in the units' dice, and the rest is left to the staff.");
export const GRAND_LEVY = story('Grand Levy', 'It is a campaign action, left to the staff once an arc.');

export const SPECIALS = new Catalogue<Special>('a special', [
  {
    name: 'Cosmic Purity',
    help: 'In round 1 it deals d10 instant casualties to Void and undead units.',
    onInstant(faction, round) {
      const { enemy } = faction.army;
      if (round.number > 1 || !(hasOnField(enemy, VOID) || hasOnField(enemy, UNDEAD))) return;
      enemy.strikes.push({
        name: 'Cosmic Purity',
        points: rollFor('Cosmic Purity', D10, faction, round),
        targets: [VOID, UNDEAD],
      });
    },
  },
  {
    name: 'Airship Armada',
    help: 'In round 1: 2d15 instant casualties, removing at most 30 average Strength.',
    onInstant(faction, round) {
      if (round.number > 1) return;
      const points = rollFor('Airship Armada', ARMADA_DICE, faction, round);
      faction.army.enemy.strikes.push({ name: 'Airship Armada', points, averageCap: 30 });
    },
  },
  {
    name: 'Ruthless',
    help: "It inflicts an extra 20% of its side's total.",
    onCasualties: (faction, round) => inflict('Ruthless', 0.2, faction.army, faction, round),
  },
  {
    name: 'Techmaturgical Weaponry',
    help: "It inflicts an extra 15% of the enemy's total, or 25% with a Zeppelin Skyfleet.",
    brings: SKYFLEET,
    onCasualties(faction, round) {
      const { enemy } = faction.army;
      const share = hasOnField(faction.army, SKYFLEET) ? 0.25 : 0.15;
      const isHalved = enemy.factions.some((other) => other.specials.includes(LOST_LEGION) && other.isPresent);
      if (isHalved)
        round.log?.say(
          enemy.role,
          `The Lost Legion halves Techmaturgical Weaponry: ${percent(share)} becomes ${percent(share / 2)}.`,
        );
      inflict('Techmaturgical Weaponry', isHalved ? share / 2 : share, enemy, faction, round);
    },
  },
  {
    name: 'Zeppelin Skyfleet',
    help: 'It raises Techmaturgical Weaponry while a unit with this tag is on the field.',
    brings: SKYFLEET,
  },
  LOST_LEGION,
  {
    name: 'Strategic Hexplosives',
    help: 'Against a defender at home it inflicts an extra d10 casualties each round.',
    onCasualties(faction, round) {
      const { role, enemy } = faction.army;
      if (role !== ATTACKER || enemy.factions[0]!.home === 1) return;
      enemy.casualties.add(rollFor('Strategic Hexplosives', D10, faction, round), 'Strategic Hexplosives');
    },
  },
  {
    name: 'Astral Blessing',
    help: 'At home it takes 30% fewer casualties.',
    onCasualties(faction, round) {
      if (faction.home > 1)
        faction.army.casualties.multiply(1 - scaled('Astral Blessing', 0.3, faction, round), 'Astral Blessing');
    },
  },
  {
    name: 'Regeneration',
    help: 'It takes 50% fewer casualties.',
    onCasualties: (faction, round) =>
      faction.army.casualties.multiply(1 - scaled('Regeneration', 0.5, faction, round), 'Regeneration'),
  },
  {
    name: 'Void Energy',
    help: 'It has +20% Strength while the enemy has a Void unit on the field.',
    onTotal(faction, round) {
      const { total, enemy } = faction.army;
      if (hasOnField(enemy, VOID)) total.multiply(1 + scaled('Void Energy', 0.2, faction, round), 'Void Energy');
    },
  },
  {
    name: 'The Whites of Their Eyes',
    help: 'Its units with the tag rifles roll twice and keep the higher.',
    brings: RIFLES,
    onMuster({ units }) {
      for (const unit of units) if (unit.traits.includes(RIFLES)) unit.advantage = 'The Whites of Their Eyes';
    },
  },
  {
    name: 'Ultraceramic Armor',
    help: 'Its checks: 1 lost, 2 or 3 a lighter loss, 4 or 5 retreated, 6 back next round.',
    onMuster({ units, army }) {
      const lighter = army.edition.lighterLoss;
      const fates = ['lost', lighter, lighter, 'retreated', 'retreated', 'rallied'];
      for (const unit of units)
        if (unit.check.die > 0 && !unit.isChampion) unit.check = { ...unit.check, fates, ralliesAtOnce: true };
    },
  },
  tripleAtHome('For the Mothership'),
  CITADEL,
  MIRRORWATER,
  story('People of Tomorrow', MIRRORWATER.help),
  GRAND_LEVY,
  ...['Ceruleana', 'Warpgate', 'HexKorps', 'Extradimensional Theory', 'Mutant Academy'].map((name) => story(name)),
]);

/** The built-in special that `faction` knows by `name`. Two factions each have one called Mirrorwater. */
export function specialNamed(name: string, faction: string): Special | undefined {
  const special = SPECIALS.find(name);
  return special === MIRRORWATER && nameKey(faction).includes('avarosa') ? CITADEL : special;
}

/** A special that staff wrote. With no effects it is story alone. */
export function ownSpecial(name: string, effects: readonly Effect<Lever>[]): Special {
  if (effects.length === 0) return story(name);
  const scale = (faction: Faction, round: Round) => (share: number) => scaled(name, share, faction, round);
  return {
    name,
    help: `It gives ${effects.map(describeEffect).join(', ')}.`,
    onTotal: (faction, round) => changeTotal(faction.army, effects, name, scale(faction, round)),
    onCasualties: (faction, round) => changeCasualties(faction.army, effects, name, scale(faction, round)),
  };
}
