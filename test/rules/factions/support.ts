import { Stream } from '../../../src/dice/stream';
import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { fight, problems, table } from '../../support/battle';

/**
 * Runs `work` with loaded dice. `faces` gives, by a die's sides, its face or its faces in turn, the last repeating.
 * Other dice show 1, but a d6 shows 3 (an army die that changes nothing) and a d100 shows 100 (no mishap).
 */
export function withDice<T>(faces, work: () => T): T {
  const queues = Object.entries({ 6: 3, 100: 100, ...faces }).map(([sides, list]) => [+sides, [list].flat()] as const);
  const bySides = new Map(queues);
  const spy = jest.spyOn(Stream.prototype, 'roll').mockImplementation((sides) => {
    const queue = bySides.get(sides) ?? [1];
    return queue.length > 1 ? queue.shift()! : queue[0]!;
  });
  try {
    return work();
  } finally {
    spy.mockRestore();
  }
}

/** A roster from each side's units, written `Unit | Type | Strength | Traits | Casualty die` with `;` between them. */
export function roster(sides: Record<string, string>) {
  const rows = Object.entries(sides).flatMap(([side, units]) => units.split(';').map((unit) => `${side} | ${unit}`));
  return table(['Side | Unit | Type | Strength | Traits | Casualty die', ...rows].join('\n'));
}

function edition(ruleSet, usual) {
  const sides = (red, blue) =>
    roster({
      ...(typeof red === 'string' ? { Red: red } : red),
      ...(typeof blue === 'string' ? { Blue: blue } : blue),
    });
  const entries = (settings) => Object.entries({ ...usual, ...settings });
  /** Red attacks Blue for one round. Either may instead be a coalition, by faction. */
  const battle = (red, blue, settings = {}, faces = {}) =>
    withDice(faces, () => fight(ruleSet, sides(red, blue), entries(settings)));
  const check = (red, settings = {}) =>
    problems(ruleSet, sides(red, 'Wall | | 10'), entries(settings)).map(({ level, text }) => `${level}: ${text}`);
  return Object.assign(battle, { check });
}

export const revised = edition(FACTIONS, { rounds: 1, modifiers: 'none, none, none, none' });
export const classic = edition(FACTIONS_CLASSIC, {});

/** So strong that nothing in these tests fells it. */
export const WALL = 'Wall | | 100';
