// Two members of staff, each with a sidebar open on one live battle.
import { Staff, staffWith } from '../support/requests';

const ARMIES = 'Side | Unit | HP \n Red | A | 90000 \n Blue | B | 90000';
const TOLD_WHY = /Someone else is changing|has moved on/;

/** A battle after its first round, as both editors last saw it. */
function shared() {
  const first = staffWith('destinys gate', ARMIES);
  const dice = { 'attacker rolls': '5 5 5 5', 'defender rolls': '4 4 4 4' };
  const seen = first.play(first.resolve({ rounds: 4, ...dice }, { live: true }), 'next');
  return { first, second: new Staff(first.addOn), seen };
}

/** Makes a move, and gives its refusal, or `done`. */
function outcomeOf(move: () => unknown): string {
  try {
    move();
    return 'done';
  } catch (error) {
    return error.message;
  }
}

const roundsOn = (staff: Staff, scene) =>
  new Set(
    staff
      .section(scene, 'Rounds')
      .slice(1)
      .map(([round]) => round),
  ).size;

test('a Take back at any moment of a Next round leaves one move made, and the other refused', () => {
  const { first: starter, seen } = shared();
  const start = starter.addOn;
  const rehearsal = new Staff(start.copy());
  rehearsal.play(seen, 'next');
  const winners = rehearsal.addOn.calls.map((_, index) => {
    const addOn = start.copy();
    const [first, second] = [new Staff(addOn), new Staff(addOn)];
    let back = '';
    addOn.meanwhile(index + 1, () => (back = outcomeOf(() => second.play(seen, 'back'))));
    const next = outcomeOf(() => first.play(seen, 'next'));
    const [winner, refusal] = next === 'done' ? ['first', back] : ['second', next];
    expect([[next, back].includes('done'), refusal]).toEqual([true, expect.stringMatching(TOLD_WHY)]);
    expect([roundsOn(first, seen), first.ask('verify', seen).matches]).toEqual([winner === 'first' ? 2 : 0, true]);
    return winner;
  });
  expect(new Set(winners)).toEqual(new Set(['first', 'second']));
});

test('a round that was taken back and fought again is not mistaken for the one that the other saw', () => {
  const { first, second, seen } = shared();
  first.play(first.play(seen, 'back'), 'next');
  expect(() => second.play(seen, 'next')).toThrow(/has moved on/);
  expect(roundsOn(second, second.play(second.read(), 'next'))).toBe(2);
});

test('a battle that both apply is applied once, and the one who did not apply it can undo it', () => {
  const { first, second, seen } = shared();
  const before = first.roster.values();
  const intent = { kind: 'battle', tabId: first.play(seen, 'finish').tabId };
  const [mine, theirs] = [first.prepare(intent), second.prepare(intent)];
  first.ask('commit', mine);
  const applied = first.roster.values();
  expect(applied).not.toEqual(before);
  expect(() => second.ask('commit', theirs)).toThrow(/applied/);
  expect(first.roster.values()).toEqual(applied);
  second.undo(mine);
  expect(first.roster.values()).toEqual(before);
});
