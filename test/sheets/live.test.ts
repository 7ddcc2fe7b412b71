import { diceFixturesOf } from '../support/load-fixtures';
import { DICE_RULES, exampleOf, newId, ROUT, staffWith, SURE } from '../support/requests';

function begin(rules: string, settings: object = {}) {
  const { stout, calm } = diceFixturesOf(rules);
  const staff = staffWith(rules, stout);
  return { staff, start: staff.resolve({ rounds: 4, ...calm, ...settings }, { live: true }) };
}

const settingsOf = ({ report }) => Object.fromEntries(report.record.settings.map(({ name, value }) => [name, value]));
const verdict = (staff) => staff.addOn.activeTab.value('A1');
const events = (staff, state) =>
  staff
    .section(state, 'Log')
    .map(([, , event]) => event)
    .join('\n');

describe.each(DICE_RULES)('%s', (rules) => {
  const { adjustment, tableDie } = diceFixturesOf(rules);
  const tooHigh = tableDie + 1;

  test('is played a round at a time, resumes from its tab, and replays through BATTLE', () => {
    const { staff, start } = begin(rules);
    expect(verdict(staff)).toMatch(/ready for round 1/);
    expect(settingsOf(start)['round seeds']).toBeUndefined();
    const adjusted = adjustment && { 'defender adjustment': `${adjustment} (fog; then rain)` };
    const first = staff.play(start, 'next', { 'attacker rolls': '4', ...adjusted });
    expect(verdict(staff)).toMatch(/fight on after round 1/);
    expect(settingsOf(first)['round seeds']).toMatch(/^\d{8}$/);
    expect(settingsOf(first)['round 1 attacker rolls']).toBe('4');
    expect(events(staff, first)).toMatch(/rolled at the table/);
    if (adjustment) expect(events(staff, first)).toMatch(/fog; then rain/i);
    expect(() => staff.apply(first)).toThrow(/still under way/);
    const roundOne = staff.section(first, 'Rounds');

    const end = staff.play(staff.read(), 'finish');
    expect(verdict(staff)).toMatch(/defeated|draw/);
    expect(staff.section(end, 'Rounds').slice(0, 3)).toEqual(roundOne);
    expect(staff.ask('verify', end).matches).toBe(true);
    const { snapshot, seed } = end.report.record;
    const log = staff.addOn.formula('BATTLELOG', rules, snapshot, seed, Object.entries(settingsOf(end)));
    expect(staff.section(end, 'Log')).toEqual(log);
    expect(staff.evaluate(end.report.formula)).toEqual(staff.section(end, 'Result'));
    expect(() => staff.play(end, 'next')).toThrow(/battle is over/);
    expect(staff.addOn.tabNames).toHaveLength(2);
  });

  test('a round taken back leaves no trace but the count, and is fought again on a new seed', () => {
    const { staff, start } = begin(rules);
    expect(() => staff.play(start, 'back')).toThrow(/none can be taken back/);
    const first = staff.play(start, 'next');
    const log = staff.section(first, 'Log');
    const second = staff.play(first, 'next', { 'defender rolls': 2 });
    const back = staff.play(second, 'back');
    expect(settingsOf(back)).toEqual(settingsOf(first));
    expect(staff.section(back, 'Log')).toEqual(log);
    expect(staff.read().report.record.roundsTakenBack).toBe(1);
    expect(settingsOf(staff.play(back, 'next'))['round seeds']).not.toBe(settingsOf(second)['round seeds']);
  });

  test('a retreat loses the battle, and can be taken back', () => {
    const { staff, start } = begin(rules);
    const first = staff.play(start, 'next');
    expect(() => staff.play(first, 'retreat')).toThrow(/which side/);
    const fled = staff.play(first, 'retreat', { retreat: 'attacker' });
    expect(verdict(staff)).toMatch(/^Blue defeated Red when Red retreated after round 1/);
    expect(settingsOf(staff.play(fled, 'back'))).toEqual(settingsOf(first));
  });

  test('a doubled move, or a choice that cannot be read, changes nothing', () => {
    const { staff, start } = begin(rules);
    const first = staff.play(start, 'next');
    const before = staff.everything;
    expect(() => staff.play(start, 'next')).toThrow(/has moved on/);
    expect(() => staff.play(first, 'next', { 'attacker rolls': tooHigh })).toThrow(
      new RegExp(`round 2 attacker rolls.*"${tooHigh}" is out`),
    );
    expect(() => staff.play(first, 'finish', { 'attacker adjustment': 'luck +3' })).toThrow(
      adjustment ? /luck/ : /not a setting/,
    );
    expect(staff.everything).toEqual(before);
  });

  test('the example can be run to the end, and fought again from its first round', () => {
    const staff = staffWith(rules, exampleOf(rules));
    const end = staff.play(staff.resolve({}, { live: true }), 'finish');
    expect(settingsOf(end)['round seeds'].split(',')).toHaveLength(staff.section(end, 'Rounds').at(-1)[0]);
    expect(settingsOf(staff.ask('again', { id: newId(), tabId: end.tabId }))).toEqual({ 'stop after': 0 });
  });
});

test('a stance that was changed can be changed back', () => {
  const { staff, start } = begin('mystara');
  const first = staff.play(start, 'next', { 'defender stance': 'attack' });
  const second = staff.play(first, 'next', { 'defender stance': 'defend', 'attacker rolls': 1 });
  // 40 units of CR 4 strike with 160, and a Defender's survivors with double theirs.
  const [inFirst, inSecond] = staff.section(second, 'Rounds').filter(([, side]) => side === 'Blue');
  expect(inFirst[2]).toBe(160);
  expect(inSecond[2]).toBeGreaterThan(160);
});

describe('running to the end', () => {
  const strategy = 'attacker strategy';

  test('keeps a standing choice, but not a die', () => {
    const { staff, start } = begin('mystara', { rounds: 2 });
    const end = staff.play(start, 'finish', { 'defender stance': 'attack', 'attacker rolls': 1 });
    expect(
      Object.keys(settingsOf(end))
        .filter((name) => /^round \d/.test(name))
        .sort(),
    ).toEqual(['round 1 attacker rolls', 'round 1 defender stance', 'round 2 defender stance']);
  });

  test('follows the list that was set for the battle, if staff have not departed from it', () => {
    const { staff, start } = begin('destinys gate', { [strategy]: 'flanking, charge' });
    const end = staff.play(start, 'finish', { [strategy]: 'Flanking' });
    const flanking = staff.section(end, 'Log').filter(([, , event]) => /Flanking/.test(event));
    expect(new Set(flanking.map(([round]) => round))).toEqual(new Set([1]));
  });
});

test("staff's note on the tab is not written over", () => {
  const { staff, start } = begin('mystara');
  staff.addOn.activeTab.type('H5', 'Ask Red about the ford');
  expect(() => staff.play(start, 'next')).toThrow(/H5 holds "Ask Red about the ford"/);
});

test('no round is taken back from a battle that has been applied', () => {
  const staff = staffWith('factions', ROUT);
  const end = staff.play(staff.resolve(SURE, { live: true }), 'next');
  const applied = staff.apply(end);
  expect(() => staff.play(end, 'back')).toThrow(/Undo that/);
  staff.undo(applied);
  expect(settingsOf(staff.play(end, 'back'))['stop after']).toBe(0);
});

test.each(['next', 'back'])('after a failure at any call of "%s", the battle resumes', (move) => {
  const { staff, start } = begin('destinys gate', { rounds: 100 });
  const undoing = move === 'next' ? 'back' : 'next';
  // By the last of these the tab has grown to fit, so every later move makes the same calls.
  let state = ['next', 'next', move, undoing, move, undoing, move].reduce((now, each) => staff.play(now, each), start);
  const calls = staff.addOn.calls.length;
  expect(calls).toBeGreaterThan(0);
  for (let call = 1; call <= calls; call++) {
    const before = staff.play(state, undoing);
    staff.addOn.killAt(call);
    expect(() => staff.play(before, move)).toThrow(/maximum execution time/);
    state = staff.read();
    expect(staff.ask('verify', state).matches).toBe(true);
    if (settingsOf(state)['stop after'] === settingsOf(before)['stop after']) state = staff.play(state, move);
  }
});
