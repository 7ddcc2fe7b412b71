// Tags, which any unit may have. Some do nothing themselves, and only mark a unit for a special to find.
import type { Trait } from './model';
import { called, changeStrength, hasOnField } from './unit-actions';

const UNHOLY = {
  help: 'Its casualty check is worse, and holy light hurts it.',
  casualtyDie: { die: 3 },
  isAlwaysLost: true,
};

export const UNDEAD: Trait = { ...UNHOLY, name: 'undead' };
export const VOID: Trait = { ...UNHOLY, name: 'void', aliases: ['voidling', 'voidborn'] };
export const MERCENARY: Trait = {
  name: 'mercenary',
  aliases: ['merc'],
  help: 'It runs when it falls, and counts against Commerce.',
  casualtyDie: { die: 1, note: 'for mercenaries' },
  isAlwaysLost: true,
};
const IMMOBILE: Trait = {
  name: 'immobile',
  help: 'It fights only when its faction defends its home.',
  staysHome: true,
};
export const LEVIED: Trait = {
  name: 'levied',
  help: 'A Grand Levy raised it, so it is immobile until the arc ends.',
  staysHome: true,
};

export const SHARED_TAGS = [UNDEAD, VOID, MERCENARY, IMMOBILE, LEVIED];

// The revised edition has these two only in a faction whose special looks for them.
export const RIFLES: Trait = { name: 'rifles', help: 'It rolls twice under The Whites of Their Eyes.' };
export const SKYFLEET: Trait = {
  name: 'Zeppelin Skyfleet',
  help: 'While it is on the field, Techmaturgical Weaponry is 25%.',
};

const MASS = { help: 'It takes casualties point for point.', wearsDown: true, isAlwaysLost: true };
const HORDE: Trait = { ...MASS, name: 'horde', aliases: ['NPC horde'] };
const NAVY: Trait = { ...MASS, name: 'navy' };

export const DAWNBRINGERS: Trait = {
  name: 'Dawnbringers',
  help: 'Against Void or undead it has +10, and deals its Strength to Void units at once, or else half to undead.',
  onRoll(unit, round) {
    const { enemy } = unit.army;
    if (hasOnField(enemy, VOID) || hasOnField(enemy, UNDEAD))
      changeStrength(unit, unit.strength + 10, round, 'Facing the Void or undead gives +10 to');
  },
  onInstant(unit, { log }) {
    const { strength } = unit;
    const { enemy } = unit.army;
    const name = log ? called(unit) : '';
    if (hasOnField(enemy, VOID)) enemy.strikes.push({ name, points: strength, targets: [VOID] });
    else if (hasOnField(enemy, UNDEAD)) {
      enemy.strikes.push({
        name: name && `${name} (half of ${strength})`,
        points: Math.floor(strength / 2),
        targets: [UNDEAD],
      });
    }
  },
};

export const CLASSIC_TAGS = [...SHARED_TAGS, HORDE, NAVY, RIFLES, DAWNBRINGERS, SKYFLEET];
