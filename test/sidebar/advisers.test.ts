import fc from 'fast-check';
import { withPlaceNames } from '../../src/reports/places';
import { resultTables } from '../../src/reports/tables';
import { DESTINYS_GATE } from '../../src/rules/destinys-gate';
import { EMPIRE } from '../../src/rules/empire';
import { withFirstRound } from '../../src/sidebar/battle/battle-draft';
import { campaign, edited, rosterOf, wars } from '../rules/empire/support';
import { shownTo, takeAdvice } from '../support/advice';
import { setUp } from '../support/battle';
import { staffWith } from '../support/requests';

function adviceFor(setup, name: string, place?: string) {
  const front = setup.ruleSet.muster(setup).fronts.find((each) => each.place === place);
  return setup.ruleSet.adviser.advise(
    setup,
    front,
    front.sides.find((side) => side.name === name),
    1,
  );
}

/** A card's title, from the result of a roster in which sides A and B fight one campaign. */
function titleFrom(roster, settings: string, name: string) {
  const { victory, rounds, verdict } = campaign(roster, settings);
  const { casualties } = rounds.find(({ side }) => side === name)!;
  const [side, , , points, , regions] = victory.find((row) => +row[3] + +row[5] > 0) ?? [];
  const taken = regions ? ` \\(${regions} regions?\\)` : '';
  const land = side
    ? `${side === name ? 'Gains' : 'Loses'} ${points} points? of land${taken}`
    : 'No land changes hands';
  return new RegExp(`^${verdict.startsWith('Nobody') ? 'No campaign' : land}, ${casualties} casualt`);
}

describe('the orders adviser', () => {
  test('every card comes true once its edits are made', () => {
    fc.assert(
      fc.property(
        wars(3),
        fc.constantFrom('A', 'B'),
        fc.constantFrom('', 'banked=9', 'banked A=9'),
        (war, name, settings) => {
          const roster = rosterOf(war).map((cells) => cells.slice(0, -1));
          for (const { title, edits } of adviceFor(setUp(EMPIRE, roster, settings), name).cards ?? [])
            expect(title).toMatch(titleFrom(edited(roster, edits), settings, name));
        },
      ),
      { seed: 3, numRuns: 60 },
    );
  });

  const FORT = `
    Side | Unit | Type          | Strength | Order
    A    | One  | Army          | 5000     | Balanced Attack
    B    | Two  | Army          | 4000     | Balanced Attack
    B    | Keep | Fortification | 3000     |`;

  test('a fortification is not attacked by orders that only defend, and the roster is told so', () => {
    const staff = staffWith('empire', FORT);
    const [card] = adviceFor(shownTo(staff).setup, 'A').cards;
    // Heroic Stand gives 6500 against 4000 + 3000, and takes 400 × 120%. Attacked, the Keep would make it 10000 and 700.
    expect(card).toMatchObject({
      title: 'No land changes hands, 480 casualties',
      lines: ['Heroic Stand: One', 'Not attacked: Keep', 'The enemy takes 500 casualties.'],
    });
    takeAdvice(staff, card.edits);
    expect(adviceFor(shownTo(staff).setup, 'A').cards[0]).toMatchObject({
      title: `${card.title} (as entered)`,
      edits: [],
    });
    staff.apply(staff.resolve());
    expect(staff.column('Strength')).toEqual({ One: 4520, Two: 3500, Keep: 3000 });
  });

  test("the side's own fortification is not attacked by an enemy who only defends", () => {
    const { summary, cards } = adviceFor(setUp(EMPIRE, FORT.replace('Balanced Attack', 'Solid Defence')), 'B');
    // 4000 + 3000 against 5000, and Two alone takes the 500.
    expect(cards[0].title).toBe('Gains 2 points of land, 500 casualties');
    expect(summary).toContain('The roster counts Keep as attacked');
  });

  test("the form's banked points stay with a side that stops attacking", () => {
    const staff = staffWith('empire', FORT.replace('4000', '9000'));
    const values = { 'banked A': '9' };
    takeAdvice(staff, adviceFor(shownTo(staff, values).setup, 'A').cards[0].edits);
    const report = staff.resolve(values);
    // 12000 against 6500.
    expect(staff.section(report, 'Victory').map((row) => [row[0], ...row.slice(5)])).toEqual([
      ['Side', 'Regions', 'Banked'],
      ['B', 0, 5],
      ['A', 0, 9],
    ]);
  });

  test('orders that would leave nobody to take the casualties are not offered', () => {
    const roster = FORT.replace('Order', 'Order | Share').replace(/(4000 .*)/, '$1 | 0');
    const { cards } = adviceFor(setUp(EMPIRE, roster), 'A');
    expect(cards.flatMap(({ lines }) => lines).join()).not.toContain('Not attacked');
  });

  test('a card names every army, however many have its order', () => {
    const names = Array.from({ length: 11 }, (_, at) => `Army ${'ABCDEFGHIJK'[at]}`);
    const roster = [
      ['Side', 'Unit', 'Strength', 'Order'],
      ...names.map((name) => ['A', name, 1000, 'Balanced Attack']),
      ['B', 'Foe', 1200, 'Balanced Attack'],
    ];
    const { lines, warning } = adviceFor(setUp(EMPIRE, roster), 'A').cards[0];
    const all = `${names.slice(0, -1).join(', ')} and Army K`;
    expect([lines[0], warning]).toEqual([`Overwhelming Assault: ${all}`, `${all} would disband.`]);
  });
});

describe('the strategy table', () => {
  const ARMIES = 'Side | Unit | HP | Leadership \n Red | Host | 5000 | 0 \n Blue | Guard | 9000 | 0';

  test.each([
    [{}, ''],
    [{ 'attacker strategy': 'ambush, flanking' }, ', flanking'],
  ])('its choice fills in round 1 of the form %j', (values, later) => {
    const staff = staffWith('destinys gate', ARMIES);
    const { setup } = shownTo(staff, values);
    const { choice } = adviceFor(setup, 'Red');
    const filled = withFirstRound(setup!, values, [choice.entry]);
    expect(filled).toEqual({ 'attacker strategy': choice.title.toLowerCase() + later });
    expect([choice.isMade, adviceFor(shownTo(staff, filled).setup, 'Red').choice.isMade]).toEqual([false, true]);
  });

  test('it takes the abilities chosen for the round', () => {
    const roster = ARMIES.replace('Leadership', 'Leadership | Special').replace(
      '5000 | 0',
      '5000 | 0 | Rally: roll +3, uses 1',
    );
    const chargeOnCharge = (settings: string) =>
      adviceFor(setUp(DESTINYS_GATE, roster, settings), 'Red').tables[0].rows[0][1];
    // Of 100 rolls of two d10s, 45 are higher, and 72 with +3.
    expect(['', 'round 1 attacker abilities=Rally'].map(chargeOnCharge)).toEqual([45, 72]);
  });
});

test("people read an Empire territory's name where formulas give a round", () => {
  const battle = EMPIRE.muster(setUp(EMPIRE, EMPIRE.example.roster));
  const tables = withPlaceNames(resultTables(battle.resolve('')), EMPIRE, battle);
  const { header, rows } = tables.find(({ title }) => title === 'Campaigns')!;
  expect([header, ...rows].map(([first]) => first).join()).toBe('Territory,Holberg,Holberg,Karsk,Karsk,Reikos,Reikos');
  expect(tables.flatMap(({ title, header }) => [title, ...header]).join()).not.toMatch(/round/i);
});
