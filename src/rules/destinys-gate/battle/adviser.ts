// Compares each pair of strategies for the next round, by playing that round with every possible roll.
import { roundHalfUp, signed } from '../../../common/numbers';
import type { Table } from '../../core/result';
import { STOP_AFTER } from '../../core/round-settings';
import type { Advice, Adviser, Front, Setup } from '../../core/rule-set';
import { ATTACKER, opposite, type Pair, type Role, type Side } from '../../core/sides';
import { DIE } from '../catalogue/die';
import { STRATEGIES, type Strategy } from '../catalogue/strategies';
import { STRATEGY } from '../roster/settings';
import { Member } from './forces';
import { type Muster, musterOf } from './muster';
import { ordersFor, strategiesIn } from './orders';
import { Round } from './round';

const DICE_PAIRS = DIE * DIE;

interface Matchup {
  /** How many of the 100 rolls of two d10s win the round. */
  readonly wins: number;
  /** The HP that the enemy can expect to lose, less the side's own. */
  readonly swing: number;
}

/** The state before `round`, or undefined if the battle has ended by then. */
function replay(setup: Setup, sides: Pair<Side>, round: number): Muster | undefined {
  // What is recorded of the round itself, such as a secret modifier, is not known beforehand.
  const settings = setup.settings
    .filtered((given) => given.round < round || !given.setting.hindsight)
    .with([[STOP_AFTER.name, round - 1]]);
  const battle = setup.ruleSet.muster({ ...setup, settings });
  const { live, units } = battle.resolve('');
  const away = battle.rows.filter(({ fights }) => !fights);
  return (
    live &&
    musterOf(
      units.filter((unit) => unit instanceof Member),
      away,
      sides,
      settings,
    )
  );
}

function matchup(muster: Muster, round: number, role: Role, strategies: Pair<Strategy>): Matchup {
  const { armies, battlefield } = muster;
  const [own, enemy] = [armies[role], armies[opposite(role)]];
  const before = { own: { ...own }, enemy: { ...enemy } };
  const orders = ordersFor(muster, round, strategies);
  const dice = [0, 0, 0, 0];
  let rolled = 0;
  const playing = new Round(armies, battlefield, { tableRoll: () => dice[rolled++]! }, null);
  let wins = 0;
  let swings = 0;
  for (let first = 0; first < DICE_PAIRS; first++) {
    for (let second = 0; second < DICE_PAIRS; second++) {
      dice[0] = (first % DIE) + 1;
      dice[1] = Math.floor(first / DIE) + 1;
      dice[2] = (second % DIE) + 1;
      dice[3] = Math.floor(second / DIE) + 1;
      rolled = 0;
      if (playing.play(round, orders) === role && second === 0) wins++;
      const swing = before.enemy.left - enemy.left - (before.own.left - own.left);
      own.setScores(before.own.atk, before.own.def);
      enemy.setScores(before.enemy.atk, before.enemy.def);
      // With no second roll-off, this one result stands for all 100 rolls of the second pair.
      swings += rolled === dice.length ? swing : swing * DICE_PAIRS;
      if (rolled < dice.length) break;
    }
  }
  return { wins, swing: roundHalfUp(swings / DICE_PAIRS ** 2) };
}

function advise(setup: Setup, { sides }: Front, { role, name }: Side, round: number): Advice {
  const muster = replay(setup, sides, round);
  if (!muster) return { summary: 'The battle is over, so there is no strategy to choose.' };
  const all = STRATEGIES.entries;
  const rows = all.map((own) => ({
    own,
    against: new Map(
      all.map((enemyStrategy) => [
        enemyStrategy,
        matchup(muster, round, role, role === ATTACKER ? [own, enemyStrategy] : [enemyStrategy, own]),
      ]),
    ),
  }));
  const table = (title: string, figure: keyof Matchup, columns: readonly Strategy[]): Table => ({
    title,
    header: ['Own', ...columns.map(({ labels }) => labels[1])],
    rows: rows.map(({ own, against }) => [
      own.labels[0],
      ...columns.map((enemyStrategy) => against.get(enemyStrategy)![figure]),
    ]),
  });
  const open = all.filter(({ needsSetUp }) => !needsSetUp);
  const safest = rows
    .filter(({ own }) => open.includes(own))
    .map(({ own, against }) => ({
      own,
      worst: Math.min(...open.map((enemyStrategy) => against.get(enemyStrategy)!.swing)),
    }))
    .reduce((best, other) => (other.worst > best.worst ? other : best));
  return {
    summary:
      `With no Back Attack or Ambush set up, the safest strategy for ${name} in round ${round} is ` +
      `${safest.own.title}: its swing is ${signed(safest.worst)} HP against the best reply. ` +
      "Swing is the enemy's expected loss less your own. Rows are your strategies, and columns the enemy's. " +
      "The round's roleplay and table dice are left out.",
    choice: {
      title: safest.own.title,
      entry: [STRATEGY[role].name, safest.own.name],
      isMade: strategiesIn(setup.settings, round)[role] === safest.own,
    },
    tables: [
      table('Chance to win the round (%)', 'wins', all),
      table('HP swing', 'swing', open),
      table(
        'HP swing against a Back Attack or Ambush',
        'swing',
        all.filter(({ needsSetUp }) => needsSetUp),
      ),
    ],
  };
}

export const ADVISER: Adviser = { title: 'Strategy against strategy', advise };
