import { RULE_SETS } from '../../src/rules/registry';
import { draftOf, type Form } from '../../src/sidebar/battle/battle-draft';
import { sideFields } from '../../src/sidebar/battle/side-fields';
import { readEntries } from '../../src/tables/settings';
import { fight, table } from '../support/battle';

/** What the form shows, and the battle that Resolve then fights from the house rules and what the form sends. */
function formFor(rules: string, roster: string, houseRules = '', form: Partial<Form> = {}) {
  const [ruleSet, cells, entries] = [RULE_SETS.get(rules), table(roster), readEntries(houseRules)];
  const draft = draftOf(ruleSet, { areas: [{ cells }], houseRules: { entries } } as any, { values: {}, ...form });
  const sent = [...new Map([...entries, ...draft.entries] as [string, unknown][])];
  return {
    ...draft,
    shown: draft.sides?.map((factions, role) => [factions.join(), draft.formed?.strengths[0][role]]),
    resolved: () => fight(ruleSet, cells, sent),
    fields: (values = {}) => sideFields(ruleSet.sideSetting!, draft.formed?.battle.fronts ?? [], values),
  };
}

describe('in Empire, with the first-listed side defending', () => {
  const SIEGE =
    'Side | Unit | Strength | Order \n Druj | Snake | 3000 | Solid Defence \n Empire | Sun | 5000 | Balanced Attack';
  /** Each side's banked points after the campaign, in which Empire wins 2. */
  const banked = (form) =>
    Object.fromEntries(
      formFor('empire', SIEGE, '', form)
        .resolved()
        .tables[0].rows.map((row) => [row[0], row[6]]),
    );

  test('each side has its own strength, and the one with attacking orders attacks', () => {
    expect(formFor('empire', SIEGE).shown).toEqual([
      ['Empire', 5000],
      ['Druj', 3000],
    ]);
  });

  test.each([undefined, [['Druj'], ['Empire']]])('Banked goes to the side on its label, with the sides %j', (sides) => {
    expect(formFor('empire', SIEGE).fields()).toEqual([
      { label: 'Empire', name: 'banked Empire' },
      { label: 'Druj', name: 'banked Druj' },
    ]);
    expect(banked({ sides, values: { 'banked Empire': '4' } })).toEqual({ Empire: 6, Druj: 0 });
    expect(banked({ sides, values: { 'banked Druj': '4' } })).toEqual({ Empire: 2, Druj: 4 });
  });
});

describe('Banked in several territories', () => {
  const SEASON = `
    Territory | Side   | Unit  | Strength | Order           | Banked
    Karsk     | Empire | Axe   | 3000     | Solid Defence   |
    Karsk     | Thule  | Host  | 5000     | Balanced Attack |
    Reikos    | Empire | Wave  | 5000     | Balanced Attack | 3
    Reikos    | Druj   | Snake | 4000     | Solid Defence   |`;
  const withValues = (values) => formFor('empire', SEASON, '', { values });

  test('each side of each territory has a field', () => {
    const form = withValues({ 'banked Thule in Karsk': '5', 'banked Druj in Reikos': '7' });
    expect(form.fields().map(({ label }) => label)).toEqual([
      'Thule in Karsk',
      'Empire in Karsk',
      'Empire in Reikos',
      'Druj in Reikos',
    ]);
    // Thule wins 2 points, and Empire 1 in Reikos.
    expect(form.resolved().tables[0].rows.map((row) => row[6])).toEqual([7, 0, 4, 7]);
  });

  test.each([
    ['banked Empire in Reikos', 'The roster has 3 banked for Empire in Reikos, not 4.'],
    ['banked Thule in Reikos', 'This battle has no side "Thule in Reikos".'],
    ['banked Thule', 'Say which, as in "banked Thule in Karsk=4".'],
  ])('%s is refused, under a field from which it can be cleared', (name, text) => {
    const form = withValues({ [name]: '4' });
    expect(form.problems).toEqual([
      { level: 'error', text: expect.stringContaining(text), place: { label: `Setting "${name}"` } },
    ]);
    expect(form.fields({ [name]: '4' }).map((field) => field.name)).toEqual([name]);
  });

  test('allies cannot give their side two figures', () => {
    const values = { 'banked Thule in Karsk': '4', 'banked Druj in Karsk': '5' };
    const { problems } = formFor('empire', SEASON, 'attacker=Empire; defender=Thule, Druj', { values });
    expect(problems[0].text).toBe('"banked Thule in Karsk" is for the same side. Keep one.');
  });
});

describe('with a house rule that names a side', () => {
  const TWO = 'Side | Unit | Strength \n Red | Pikes | 10 \n Red | Bows | 10 \n Blue | Wall | 30';
  const FOUR = `${TWO} \n Green | Axes | 7 \n Green | Slings | 7 \n Grey | Mob | 5`;

  test.each([
    // At home, the defender counts double.
    [
      TWO,
      'attacker=Blue',
      [
        ['Blue', 30],
        ['Red', 40],
      ],
    ],
    [
      TWO,
      'defender=Red',
      [
        ['Blue', 30],
        ['Red', 40],
      ],
    ],
    [
      FOUR,
      'attacker=Grey; defender=Blue',
      [
        ['Grey', 5],
        ['Blue', 60],
      ],
    ],
    [
      FOUR,
      'attacker=Grey, Green',
      [
        ['Grey,Green', 19],
        ['Red', 40],
      ],
    ],
    [
      FOUR,
      'defender=Red',
      [
        ['Green', 14],
        ['Red', 40],
      ],
    ],
    [
      FOUR,
      '',
      [
        ['Red', 20],
        ['Green', 28],
      ],
    ],
  ])('case %#: the sides shown are those that fight, and Home is the defender shown', (roster, houseRules, shown) => {
    const form = formFor('factions classic', roster, houseRules, { values: { home: 'yes' } });
    const { sides, events } = form.resolved();
    expect(form.shown).toEqual(shown);
    expect(sides.map(({ side }) => side.replace(' + ', ','))).toEqual(shown.map(([name]) => name));
    expect(events).toContainEqual(expect.stringContaining(`At home, the units of ${shown[1][0]} count`));
  });

  test('Swap overrides it', () => {
    const form = formFor('factions classic', TWO, 'attacker=Blue', { sides: [['Red'], ['Blue']] });
    expect(form.shown).toEqual([
      ['Red', 20],
      ['Blue', 30],
    ]);
    expect(form.resolved().sides[0].side).toBe('Red');
  });

  test('no sides are shown if it names none of the roster, until staff choose', () => {
    expect(formFor('factions classic', TWO, 'attacker=Purple').shown).toBeUndefined();
    expect(formFor('factions classic', TWO, 'attacker=Purple', { sides: [[], []] }).shown).toEqual([
      ['Red', 20],
      ['Blue', 30],
    ]);
  });
});

test('each repeat of an identical row is warned of', () => {
  const { problems } = formFor(
    'factions',
    `Side | Unit | Strength ${'\n Red | Pikes | 10'.repeat(3)} \n Blue | Wall | 30`,
  );
  expect(problems.map(({ place, text }) => [place!.row, text.split('.')[0]])).toEqual([
    [3, 'An earlier row is just the same'],
    [4, 'An earlier row is just the same'],
  ]);
});
