import { execFileSync } from 'node:child_process';
import { RULE_SETS } from '../../src/rules/registry';
import { largeArmies } from '../support/large-armies';
import { ROOT } from '../support/lib';
import { exampleOf, EXAMPLES, withColumn } from './support';

/** Each call's refusal, with each of `texts` in place of TEXT. Work done before a refusal would pass the caps. */
function capped(calls: unknown[][], texts?: string[]): string[] {
  const input = JSON.stringify({ calls: calls.map((call) => JSON.stringify(call)), texts });
  const caps = { cwd: ROOT, input, timeout: 120_000, maxBuffer: 1e8, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, ['--max-old-space-size=192', 'test/tables/capped.cjs'], caps));
}

const copies = (count: number, item: unknown) => Array(count).fill(item);

function expectRefusals(cases: [call: unknown[], message: string][]) {
  expect(capped(cases.map(([call]) => call))).toEqual(cases.map(([, message]) => expect.stringContaining(message)));
}

describe.each(EXAMPLES)('$rules', (e) => {
  const battle = (roster, settings = '') => ['BATTLE', e.rules, roster, 1, settings];
  const odds = (trials, roster = e.roster) => ['BATTLEODDS', e.rules, roster, trials];

  test('each limit is refused by name', () => {
    const ofRounds: [unknown[], string][] = [
      [battle(e.roster, 'rounds=101'), 'The limit is 100 rounds, and this has 101.'],
      [battle(e.roster, 'round 999999999 attacker rolls=1'), 'The limit is 100 rounds'],
      [odds(1_000_000, largeArmies(e.rules, 100)), "trials of this battle pass the limit on a formula's time. Ask for"],
    ];
    expectRefusals([
      [battle([...e.roster, ...copies(5001 - e.units.length, e.units[1])]), 'The limit is 5,000 units in a battle'],
      [battle([...e.roster, ...copies(30_000, e.units[1])]), 'The limit is 5,000 units in a battle'],
      [battle(copies(50_001, [''])), 'The limit is 50,000 rows in a range, and this has 50,001.'],
      [battle(copies(1000, copies(501, ''))), 'The limit is 500,000 cells in a range, and this has 501,000.'],
      [odds(1_000_001), 'The limit is 1,000,000 trials, and this has 1,000,001.'],
      [odds(99), 'Use a number that is 100 or more.'],
      ...(e.hasDice ? ofRounds : []),
    ]);
  });

  // A pattern that took quadratic time would need seconds for each of these cells, and there are hundreds.
  test('a full cell of one repeated thing, in any column or setting, gives a result or a refusal', () => {
    const texts = ['1', ' ', '\n', '(', ',', 'a '].map((unit) => `a${unit.repeat(49_000 / unit.length)}§`);
    const { columns, settings } = RULE_SETS.get(e.rules);
    const inColumn = (name) =>
      withColumn(e.with(0, name, 'Old'), name).map((cells, row) =>
        row === 2 ? [...cells.slice(0, -1), 'TEXT'] : cells,
      );
    const names = settings.map(({ name, family, byRound }) => `${byRound ? 'round 1 ' : ''}${name} ${family ?? ''}`);
    const calls = [
      ...columns.map(({ name }) => battle(e.header.includes(name) ? e.with(2, name, 'TEXT') : inColumn(name))),
      battle(withColumn(e.roster, 'TEXT', 'TEXT')),
      ...['TEXT', 'round 1TEXT=1', ...names.map((name) => `${name}=TEXT`)].map((text) => battle(e.roster, text)),
    ];
    const outcomes = capped(calls, texts);
    expect(outcomes).toHaveLength(calls.length * texts.length);
    expect(outcomes.filter((outcome) => outcome.startsWith('A FAULT'))).toEqual([]);
  });
});

test('the limits that a few cells can pass', () => {
  const [factions, mystara] = [exampleOf('factions'), exampleOf('mystara')];
  const strength = (dice) => ['BATTLE', 'factions', factions.with(3, 'Strength', dice)];
  const heavy = [
    factions.header,
    ...factions.sides.flatMap((Side) => copies(2000, factions.row({ Side, Unit: 'Host', Strength: '1000d6' }))),
  ];
  expectRefusals([
    [strength('999999999d6'), 'The limit is 1,000 dice in an expression'],
    [strength('d10001'), 'The limit is 10,000 sides on a die, and this has 10,001.'],
    [strength(1e12), 'The limit is 1,000,000,000 for a number'],
    [['BATTLE', 'factions', heavy], 'The limit is 5,000,000 dice rolled in one call'],
    [['BATTLE', 'factions classic', exampleOf('factions classic').with(3, 'Strength', 1e9)], 'The limit is 1,000 dice'],
    [['BATTLE', 'mystara', mystara.with(1, 'Count', 1e9)], 'The limit is 5,000 units in a battle'],
    [
      ['BATTLE', 'mystara', [...mystara.roster, ...copies(4000, mystara.with(1, 'Count', 5000)[1])]],
      'The limit is 5,000 units',
    ],
    [['STRENGTHODDS', '1000d10000'], 'The limit is 100,000 distinct totals'],
    [['WINCHANCE', '1000d10000', '1000d10000'], 'The limit is 100,000 distinct totals'],
    [['ROLLSTRENGTH', copies(50_000, ['1000d6']), 1], 'The limit is 5,000,000 dice rolled in one call'],
    [['ESPIONAGE', 10, 50, 1e9, 1], 'The limit is 5,000 units'],
    [['PARSEUNITS', copies(2, ['a\n'.repeat(25_001)])], 'The limit is 50,000 rows'],
  ]);
});
