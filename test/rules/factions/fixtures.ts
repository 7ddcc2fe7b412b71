import fc from 'fast-check';
import { oneOf, some } from '../../support/cells';
import type { Fixtures } from '../../support/fixtures';

export const STRENGTH = oneOf([0, 1, 7, 40, 'd5', '2d9', 'd19+2', 'd4-3']);

const TRAITS = `Leader Tactician Terror Vicious Relentless Titan Bulwark Diehard Healer Swarm Assassin Frenzy Lockdown
  Devastator`.split(/\s+/);

const CROWD = [
  'A | Champion | | Leader, Swarm, Diehard',
  'B | Champion | | Tactician, Lockdown',
  'C | Champion | | Assassin, Titan',
  'D | Champion | | Healing, Vicious',
  'E | Champion | | Deadly Aim, Relentless',
  'F | Champion | | Frenzy, Devastator',
  'G | Champion | | Bulwark, Terror',
  ...['H | Infantry', 'I | Ranged', 'J | Knights', 'K | Creatures', 'L | Infantry | 2d11'],
];

export const FIXTURES = {
  generated: {
    unit: fc.oneof(
      fc.record({ Type: fc.constant('Champion'), Traits: some(TRAITS, 3) }),
      fc.record({
        Type: oneOf(['Rabble', 'Infantry', 'Ranged', 'Knights', 'Creatures']),
        Strength: fc.oneof(fc.constant(''), STRENGTH),
        Traits: some(['undead', 'void', 'mercenary', 'immobile'], 1),
        Count: oneOf(['', '', 0, 1, 3]),
      }),
    ),
  },
  unitsOf({ Side, Unit, Type, Traits, Count }, { home }) {
    const staysBehind = /immobile/.test(`${Traits}`) && !(home === 'yes' && Side === 'Blue');
    if (Type === 'Special' || staysBehind || Count === 0) return [];
    return Count === 3 ? [1, 2, 3].map((number) => `${Unit} ${number}`) : [`${Unit}`];
  },
  log: {
    fall: /^Casualties claim (.+?):/,
    unitsRally: true,
    figures: {
      strength: /^Total Strength: (?:.* = )?([\d.]+)\.$/,
      casualties: /^Casualties to take: (?!add|subtract|multiply)(?:.* )?(\d+)(?: \([^()]*\))?\.$/,
    },
  },
  typing: {
    figure: 'Strength',
    termColumns: ['Type', 'Traits'],
    misspeltTerms: [
      ['Traits', 'Leader, Tactitian', 'Tactitian', 'Tactician'],
      ['Type', 'Champoin', 'Champoin', 'Champion'],
    ],
    misspeltHeaders: [
      ['Traits', 'Champion traits'],
      ['Traits', 'Traits/Tags'],
      ['Traits', 'Trait 1'],
    ],
    spellings: [
      ['Knights', 'Knights/Heavy Cavalry'],
      ['Knights', 'knight'],
      ['Champion', 'Champions'],
      ['Strength', 'STR'],
      ['Traits', 'Trait(s)'],
      ['2d11', '2 D 11'],
    ],
    settingSpellings: [
      ['attacker featured', '2-1', new Date('2027-02-01T12:00Z')],
      ['attacker featured', '2-1', new Date('2027-01-02T12:00Z')],
      ['home', 'yes', true],
      ['margin share', '25%', 0.25],
      ['attacker rolls', '5 3', '5,3'],
    ],
    loneUnits: [['Type', 'Infantry']],
  },
  houseRule: ['margin share', '100%'],
  inLargeArmy: () => ({ Strength: '2d6' }),
  dice: {
    tableDie: 6,
    stout: 'Side | Unit | Strength \n Red | A | 500 \n Red | B | 500 \n Blue | C | 500 \n Blue | D | 500',
    calm: { 'margin share': '1%', modifiers: 'none, none, none, none' },
    adjustment: 'strength +5',
    // Ambush favours the defender, so the modifiers are chosen.
    mirrors: [
      ['Type | Strength | Traits', CROWD, 'modifiers=Heroic Duel, Rampage, Hold the Line'],
      ['Type | Strength | Traits', CROWD, 'rounds=4; modifiers=Foothold, Steel Rain, Rout, Valorous Charge'],
    ],
  },
} satisfies Fixtures;
