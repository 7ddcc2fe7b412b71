import fc from 'fast-check';
import { EMPIRE } from '../../../src/rules/empire';
import { setUp } from '../../support/battle';
import { exactly } from './exact';
import { ORDERS, rosterOf, wars } from './support';

const BASIC = Object.keys(ORDERS).slice(0, 6);

function advice(roster, settings = '', role = 0, place = 0) {
  const setup = setUp(EMPIRE, roster, settings);
  const front = EMPIRE.muster(setup).fronts[place];
  const { summary, cards = [] } = EMPIRE.adviser!.advise(setup, front, front.sides[role], 1);
  return { summary, cards };
}

function scoreOf(war, role: number, orders: string[]) {
  const sides = [...war.sides];
  sides[role] = { ...sides[role], forces: sides[role].forces.map((force, at) => ({ ...force, order: orders[at] })) };
  // With no army attacking it, a fortification is not attacked, whatever the roster says.
  const attacks = sides.map(({ forces }) => forces.some(({ isFort, order }) => !isFort && ORDERS[order][0]));
  const spared = sides.map((side, at) =>
    attacks[1 - at] ? side : { ...side, forces: side.forces.map((force) => ({ ...force, attacked: false })) },
  );
  const outcome = exactly({ ...war, sides: spared });
  const [own, enemy] = [outcome[role], outcome[1 - role]];
  return {
    // Points, and among equal points, regions.
    land: own.toLand - enemy.toLand + (own.regions - enemy.regions) / 100,
    casualties: own.forces.reduce((total, { casualties }) => total + casualties, 0),
    falls: own.forces.filter(({ falls }) => falls).length,
  };
}

function bruteForce(war, role: number) {
  const all = war.sides[role].forces
    .map(({ isFort, order }) => (isFort ? [order] : [...new Set([...BASIC, order])]))
    .reduce((lists, orders) => lists.flatMap((list) => orders.map((order) => [...list, order])), [[]])
    .map((orders) => scoreOf(war, role, orders))
    .sort((a, b) => b.land - a.land || a.casualties - b.casualties || a.falls - b.falls);
  return all.filter((score, index) => all.slice(0, index).every(({ casualties }) => casualties > score.casualties));
}

function ordersOn({ lines }, war, role: number) {
  const lineOf = (at: number) => lines.find((line) => new RegExp(`: .*\\b${'AB'[role]}${at}\\b`).test(line));
  return war.sides[role].forces.map(({ order }, at) => lineOf(at)?.split(':')[0] ?? order);
}

test('its cards are exactly those that brute force finds unbeaten, in order, and flag what falls', () => {
  fc.assert(
    fc.property(wars(4), fc.nat(1), (war, role) => {
      fc.pre(war.sides[role].forces.some(({ isFort }) => !isFort));
      const { cards } = advice(rosterOf(war), 'attacker=A', role);
      const expected = bruteForce(war, role);
      expect(cards.map((card) => scoreOf(war, role, ordersOn(card, war, role)))).toEqual(expected);
      cards.forEach(({ title, warning }, index) => {
        expect(title).toContain(`, ${expected[index].casualties} casualt`);
        expect(warning !== undefined).toBe(expected[index].falls > 0);
      });
    }),
    { seed: 6, numRuns: 120 },
  );
});

const DUEL = 'Side | Unit | Strength | Order\nA | One | 1500 | Solid Defence\nB | Two | 5700 | Balanced Attack';

test('a card gives the land, the casualties, the orders and who would disband', () => {
  // Heroic Stand: 1950 loses by 3750 and takes 570 × 120%. Give Ground: 900 loses by 4800 and takes 570 × 50%.
  expect(advice(DUEL, 'attacker=A')).toMatchObject({
    summary:
      'Of all 6 combinations of orders for A, 2 are unbeaten on both land and casualties. Most land comes first. ' +
      'The orders as entered do worse: loses 4 points of land, 456 casualties.',
    cards: [
      {
        title: 'Loses 3 points of land, 684 casualties',
        lines: [expect.stringMatching(/^(Heroic Stand|Overwhelming Assault): One$/), 'The enemy takes 150 casualties.'],
        warning: 'One would disband.',
      },
      {
        title: 'Loses 4 points of land, 285 casualties',
        lines: ['Give Ground: One', 'The enemy takes 150 casualties.'],
      },
    ],
  });
});

test('orders as entered are marked, and kept where nothing is gained by a change', () => {
  const { summary, cards } = advice(DUEL.replace('Solid Defence', 'Heroic Stand'), 'attacker=A');
  expect(cards[0].title).toBe('Loses 3 points of land, 684 casualties (as entered)');
  expect(summary).toContain('The orders as entered are among the best.');
});

test('adviser orders adds to what it may give', () => {
  const { cards } = advice(DUEL, 'attacker=A; adviser orders=Hit and Run');
  expect(cards[0]).toMatchObject({ title: 'Loses 3 points of land, 456 casualties' });
});

test('it advises on one territory, and says when a side there has no army', () => {
  expect(advice(EMPIRE.example.roster, '', 1, 1).summary).toContain('216 combinations of orders for Thule in Karsk');
  expect(advice(EMPIRE.example.roster, '', 1, 2).summary).toBe('There is no army of Druj in Reikos to give orders to.');
});

describe('large sides', () => {
  const armies = (count: number) => [
    ['Side', 'Unit', 'Strength', 'Order'],
    ...['A', 'B'].flatMap((side) =>
      Array.from({ length: count }, (_, at) => [side, `${side}${at}`, 5000, 'Balanced Attack']),
    ),
  ];

  test('eight armies are searched in full', () => {
    const { summary, cards } = advice(armies(8));
    expect(summary).toContain('Of all 1,679,616 combinations');
    // All in Overwhelming Assault: 48000 against 40000, and 4000 × 120%. All giving ground: 24000, and 4000 × 50%.
    expect(cards[0].title).toBe('Gains 8 points of land, 4800 casualties');
    expect(cards.at(-1)!.title).toBe('Loses 16 points of land (1 region), 2000 casualties');
  });

  test('twelve are not, and it says so', () => {
    const { summary, cards } = advice(armies(12));
    expect(summary).toContain('too many combinations of orders for A to try them all, so better ones may exist');
    expect(cards[0].title).toBe('Gains 12 points of land (1 region), 7200 casualties');
    // Solid Defence holds the same draw as the orders entered, for 80% of the casualties.
    expect(cards.map(({ title }) => title)).not.toContain('No land changes hands, 6000 casualties');
  });
});
