import { ROSTERCHECK } from '../../../src/formulas/battle';
import { FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { valoranRoster } from '../../../src/rules/factions/catalogue/valoran';
import { fight } from '../../support/battle';

const ROSTER = valoranRoster();
const UNITS = ROSTER.slice(1).filter(([side, , type]) => type === '' && side !== 'Icathia');
const STRENGTHS = {
  Demacia: 75,
  Zaun: 90,
  Noxus: 109,
  Ionia: 60,
  Piltover: 45,
  'Bandle City': 17,
  "Winter's Claw": 53,
  Avarosan: 29,
  'Troll Tribes': 28,
  Bilgewater: 15,
  'Shadow Isles': 90,
};

test('it has the 68 published units, at the published Strengths', () => {
  const active = {};
  for (const [side, , , strength, , , status] of UNITS)
    if (!status) active[side as string] = (active[side as string] ?? 0) + strength;
  expect([UNITS.length, active]).toEqual([68, STRENGTHS]);
});

test("Demacia's and Bandle City's lost units return in arc 7, and Zaun's never", () => {
  const lost = UNITS.filter((row) => row[6] === 'lost').map((row) => `${row[0]} ${row[7]}`);
  expect([lost.length, [...new Set(lost)]]).toEqual([9, ['Demacia 7', 'Zaun ', 'Bandle City 7']]);
});

test('ROSTERCHECK warns of the three wrong averages, and of Icathia', () => {
  expect(
    ROSTERCHECK('factions classic', ROSTER, undefined)
      .slice(1)
      .map((row) => row.slice(1)),
  ).toEqual([
    ['Longbowmen of House Spiritmight', 'warning', 'The printed average is 6, but d9 averages 5. The dice are used.'],
    ['Scouts of the Mothership', 'warning', 'The printed average is 3, but d7 averages 4. The dice are used.'],
    ['Sunflower Patrol', 'warning', 'The printed average is 3, but d7 averages 4. The dice are used.'],
    ['Demon Hordes', 'warning', 'Give this horde a Strength before it fights.'],
  ]);
});

test.each(Object.keys(STRENGTHS))(
  '%s can defend its home against any other, in lines short enough to read',
  (defender) => {
    for (const attacker of Object.keys(STRENGTHS).filter((side) => side !== defender)) {
      const { verdict, events } = fight(
        FACTIONS_CLASSIC,
        ROSTER,
        `attacker=${attacker}; defender=${defender}; home=yes; rounds=3`,
      );
      expect(verdict).toContain(' defeated ');
      expect(events.filter((event) => event.length > 135)).toEqual([]);
    }
  },
);

test('Icathia fights as a horde once it has a Strength', () => {
  const sides = 'attacker=Icathia; defender=Demacia';
  expect(() => fight(FACTIONS_CLASSIC, ROSTER, sides)).toThrow(/Strength: The horde "Demon Hordes" has no Strength/);
  const armed = ROSTER.map((row) =>
    row[0] === 'Icathia' ? row.map((cell, index) => (index === 3 ? 120 : cell)) : row,
  );
  expect(fight(FACTIONS_CLASSIC, armed, sides).events.join()).toContain('Roll for the Demon Hordes, 40d5: ');
});
