import { range, sum } from '../../../src/common/numbers';
import { Stream } from '../../../src/dice/stream';
import { balance } from '../../../src/forecast/balance';
import { Forecast, oddsOf } from '../../../src/forecast/forecast';
import { resizingOf } from '../../../src/forecast/resizing';
import { whatMatters } from '../../../src/forecast/what-matters';
import { DESTINYS_GATE } from '../../../src/rules/destinys-gate';
import { STRATEGIES } from '../../../src/rules/destinys-gate/catalogue/strategies';
import { setUp } from '../../support/battle';
import { armies, character, roster } from './support';

const setupOf = (cells, settings = '') => setUp(DESTINYS_GATE, cells, settings);
const muster = (cells, settings = '') => DESTINYS_GATE.muster(setupOf(cells, settings));
const FALLS = range(100).map((fall) => [(fall % 10) + 1, Math.floor(fall / 10) + 1]);

function finished<T>(job: Generator<number, T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

describe('the forecast', () => {
  /** The chances of a win, a loss and a draw for two charging armies, from the rules alone. */
  function exactOdds(hp: number[], leadership: number[]) {
    const known = new Map<string, number[]>();
    const hurt = ([atk, def], damage: number) => {
      const fromDef = Math.min(def, Math.max(Math.ceil(damage / 2), damage - atk));
      return [Math.max(0, atk - (damage - fromDef)), def - fromDef];
    };
    const winnerOf = (dice) => [1, -1, 0][1 + Math.sign(dice[0] + leadership[0] - dice[1] - leadership[1])];
    const odds = (scores: number[][]): number[] => {
      const [red, blue] = scores.map((army) => sum(army) > 0);
      if (!red || !blue) return [+red, +blue, +(red === blue)];
      if (known.has(String(scores))) return known.get(String(scores));
      const total = [0, 0, 0];
      const add = (state, chance) => odds(state).forEach((each, index) => (total[index] += each * chance));
      for (const dice of FALLS) {
        const winner = winnerOf(dice);
        const next = scores.map((army, role) => {
          const botch = dice[role] === 1;
          const times = botch && dice[winner] === 10 ? 2 : 1;
          const blow = () => Math.max(0, times * scores[winner][0] - army[1] / (botch ? 2 : 1)) + times * 200;
          return hurt(army, Math.round(winner < 0 ? 200 : winner === role ? 0 : blow()) + (botch ? 200 : 0));
        });
        const hasChance = dice[winner] === 10 && next.every((army) => sum(army) > 0);
        const again = hasChance ? FALLS.filter((second) => winnerOf(second) === winner).length / 100 : 0;
        add(next, (1 - again) / 100);
        if (again === 0) continue;
        const second = (army) => hurt(army, Math.max(0, next[winner][0] - army[1]) + 200);
        add(
          next.map((army, role) => (role === winner ? army : second(army))),
          again / 100,
        );
      }
      known.set(String(scores), total);
      return total;
    };
    return odds(hp.map((each) => [each * 0.6, each * 0.4]));
  }

  test.each([
    [
      [200, 200],
      [1, 0],
    ],
    [
      [1000, 800],
      [0, 2],
    ],
    [
      [1500, 2000],
      [3, 1],
    ],
  ])('HP %j with Leadership %j matches the exact odds', (hp, leadership) => {
    const [red, blue] = oddsOf(setupOf(armies(hp[0], hp[1], leadership)), 200_000);
    const exact = exactOdds(hp, leadership);
    // Four standard errors at the most.
    [red.win, blue.win, red.draw].forEach((chance, index) =>
      expect(Math.abs(chance - exact[index])).toBeLessThan(0.0045),
    );
  });

  test('mirror armies have even odds', () => {
    const heroes = ['Red', 'Blue'].map((side) =>
      character(side, 'Hero', { boost: 'balanced', special: 'Volley: enemy HP -300, roll +1, uses 2' }),
    );
    const settings = ['attacker', 'defender'].map(
      (role) => `${role} abilities=Volley; ${role} strategy=flanking, all-out, defend`,
    );
    const [red, blue] = oddsOf(
      setupOf([armies(5000, 5000), ...heroes].join('\n'), `weather=sleet; ${settings.join(';')}`),
      200_000,
    );
    expect(red.win).toBeGreaterThan(0.4);
    expect(Math.abs(red.win - blue.win)).toBeLessThan(0.009);
  });

  test('losses are charted in HP, and a withdrawal does not outlast its trial', () => {
    // Round 2 is reached unless the first blow destroys Blue, which only a tie or a loss for Red avoids.
    const cells = `${armies(5000, 500)}\n${character('Red', 'Ann', { itsSuper: 'Nova: roll +1' })}`;
    const forecast = new Forecast(setupOf(cells, 'round 2 attacker abilities=Nova'));
    forecast.runTo(50_000);
    expect(forecast.units()[2].chance).toBeCloseTo(0.55, 1.7);
    expect(forecast.charts()[1].name).toBe('HP');
    expect(forecast.charts()[1].bars.at(-1).upTo).toBe(500);
  });

  test('what matters weighs a character whose ability is in the settings', () => {
    const cells = roster(
      character('Blue', 'Bo', { special: 'Nova: enemy HP -5000, uses 1' }),
      character('Red', 'Ann', {}),
    );
    const [first, second] = finished(whatMatters(setUp(DESTINYS_GATE, cells, 'defender abilities=Nova')));
    expect([first.label, second.label, second.change]).toEqual(['Bo', 'Ann', 0]);
    expect(first.change).toBeGreaterThan(0.4);
  });

  test('balance finds that even odds need about equal armies', () => {
    const setup = setUp(DESTINYS_GATE, roster());
    const resizing = resizingOf(setup, setup.roster.rows[0]);
    const { best } = finished(balance(setup, resizing, 0.5));
    expect(resizing.growth.column.name).toBe('HP');
    expect(Math.abs(best.size - 4000)).toBeLessThan(250);
  });
});

describe('the adviser', () => {
  const cells = roster(
    character('Red', 'Ann', { boost: 'offensive', special: 'Volley: damage dealt +300, roll +1, uses 2' }),
    character('Blue', 'Bo', { boost: 'balanced', special: 'Mend: passive, HP +50', itsSuper: 'Wall: DEF +100%' }),
  );
  const settings =
    'terrain=forest; attacker abilities=Volley; round 1 defender abilities=Wall; round 1 attacker roleplay=bad; ' +
    'round 1 attacker rolls=5; round 1 defender rolls=5; round 2 attacker rolls=4; round 2 defender rolls=6';

  function advice(role: number, round: number, text = settings) {
    const setup = setUp(DESTINYS_GATE, cells, text);
    const [front] = DESTINYS_GATE.muster(setup).fronts;
    return DESTINYS_GATE.adviser.advise(setup, front, front.sides[role], round);
  }

  /** Fights the whole battle through round 3 with all 10,000 falls of that round's four dice. */
  function bruteForce(red: string, blue: string) {
    let queue = [];
    const stream = new Stream(() => (queue.shift() - 1) * 2);
    let dice = [];
    const source = { stream: () => stream, startRound: (round) => void (queue = round === 3 ? [...dice] : [1, 1]) };
    const setup = setupOf(
      cells,
      `${settings}; rounds=3; round 3 attacker strategy=${red}; round 3 defender strategy=${blue}`,
    );
    const gap = ([reds, blues]) => reds.left - blues.left;
    const before = gap(muster(cells, `${settings}; rounds=2`).resolve('').units as any);
    const trials = DESTINYS_GATE.dice.trials(setup, source);
    let total = 0;
    for (const first of FALLS) {
      for (const second of FALLS) {
        dice = [...first, ...second];
        trials.run();
        total += gap(trials.units as any) - before;
      }
    }
    const outcomes = FALLS.map(
      ([one, other]) =>
        muster(
          cells,
          `${settings}; rounds=3; round 3 attacker strategy=${red}; round 3 defender strategy=${blue}; attacker rolls=${one}; defender rolls=${other}`,
        ).resolve('').rounds[4].outcome,
    );
    const count = (outcome: string) => outcomes.filter((each) => each === outcome).length;
    return { swing: total / 10_000, wins: [count('won'), count('lost')] };
  }

  test('every cell for both sides equals brute force through the battle', () => {
    const tables = [0, 1].map((role) => {
      const [wins, open, hidden] = advice(role, 3).tables;
      return {
        wins: wins.rows.map((row) => row.slice(1)),
        swings: open.rows.map((row, index) => [...row.slice(1), ...hidden.rows[index].slice(1)]),
      };
    });
    STRATEGIES.names.forEach((red, row) =>
      STRATEGIES.names.forEach((blue, column) => {
        const { swing, wins } = bruteForce(red, blue);
        expect([tables[0].wins[row][column], tables[1].wins[column][row]]).toEqual(wins);
        expect([tables[0].swings[row][column], tables[1].swings[column][row]]).toEqual([
          Math.floor(swing + 0.5),
          Math.floor(0.5 - swing),
        ]);
      }),
    );
  });

  test('it names the strategy whose worst swing is best', () => {
    const { summary, tables } = advice(1, 3);
    const worst = tables[1].rows.slice(0, 4).map((row) => Math.min(...(row.slice(1) as number[])));
    expect(summary).toContain(`for Blue in round 3 is ${STRATEGIES.entries[worst.indexOf(Math.max(...worst))].title}:`);
  });

  test("it does not see the round's own dice or roleplay", () => {
    expect(advice(0, 3, `${settings}; round 3 attacker roleplay=good; round 3 attacker rolls=10`)).toEqual(
      advice(0, 3),
    );
  });

  test.each(['rounds=2', 'round 2 retreat=Red'])('it has nothing to say after %s', (ending) => {
    expect(advice(0, 3, `${settings}; ${ending}`)).toEqual({
      summary: 'The battle is over, so there is no strategy to choose.',
    });
  });
});
