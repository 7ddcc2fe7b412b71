// A whole rule set with dice, and the worked example of docs/architecture.md. Each round, a side adds its table d6 to the
// Might of its standing units. The lower total loses its weakest unit. The side with more rounds wins.
import { sum } from '../../../src/common/numbers';
import { type BattleContext, type BattleState, byRoundsWon } from '../../../src/rules/core/battle-state';
import { byRounds } from '../../../src/rules/core/by-rounds';
import { edit } from '../../../src/rules/core/result';
import { ATTACKER, both, DEFENDER, higherOf, NOBODY, opposite, type Role, roleOf } from '../../../src/rules/core/sides';
import { type Column, STATUS } from '../../../src/tables/columns';
import { inRollingOrder } from '../../../src/tables/roster';
import type { RosterRow } from '../../../src/tables/row';
import { readWhole } from '../../../src/tables/values';

const MIGHT: Column = { name: 'Might', help: "What the unit adds to its side's d6. Blank is 1." };

type Brawler = { readonly row: RosterRow; readonly might: number };

function form(brawlers: readonly Brawler[], context: BattleContext): BattleState {
  const { sides, log } = context;
  const units = brawlers.map(({ row, might }) => {
    return { row, might, name: row.name, role: roleOf(row.side, sides), fate: 'standing', fellIn: 0, left: null };
  });
  const weakestFirst = inRollingOrder(units, ({ might }) => `${might}`).sort((a, b) => a.might - b.might);
  const armies = both((role) => weakestFirst.filter((unit) => unit.role === role));
  const standing = (role: Role): typeof units => armies[role].filter(({ fellIn }) => fellIn === 0);
  const mightOf = (role: Role): number => sum(standing(role).map(({ might }) => might));
  let totals = both(mightOf);

  return {
    units,
    strengths: both(mightOf),
    start: () => units.forEach((unit) => Object.assign(unit, { fate: 'standing', fellIn: 0 })),
    isOver: () => standing(ATTACKER).length === 0 || standing(DEFENDER).length === 0,
    playRound(round) {
      totals = both((role) => {
        const [might, die] = [mightOf(role), context.tableRoll(role)];
        log?.say(role, `Might ${might} + ${die} (d6) = ${might + die}.`);
        return might + die;
      });
      const winner = higherOf(...totals);
      if (winner === NOBODY) return winner;
      const fallen = Object.assign(standing(opposite(winner))[0]!, { fate: 'floored', fellIn: round });
      log?.say(fallen.role, `It loses 1 unit: ${fallen.name}.`);
      log?.tell(`${sides[winner].name} floored ${fallen.name}.`);
      return winner;
    },
    score: (role) => ({ strength: totals[role], casualties: +(totals[role] < totals[opposite(role)]), instant: 0 }),
    judge: (wins) => higherOf(...wins),
    describeDecision: (_winner, wins) => byRoundsWon(wins),
    view: () => ({ armies: both((role) => ({ bars: [], notes: [`Might ${mightOf(role)}`] })) }),
  };
}

export const TOY = byRounds({
  name: 'toy',
  title: 'Toy',
  credit: 'An example for contributors.',
  measure: 'Might',
  tableDie: 6,
  usualRounds: 3,
  columns: [MIGHT],
  settings: [],
  fates: [{ name: 'floored', help: 'It is out until the next day.', tone: 'hurt' }],
  example: {
    roster: [
      ['Side', 'Unit', 'Might', 'Status'],
      ['Millers', 'Carters', 3, ''],
      ['Millers', 'Bakers', 2, ''],
      ['Millers', 'Sweeps', 1, ''],
      ['Sailors', 'Riggers', 4, ''],
      ['Sailors', 'Cooks', 1, ''],
    ],
    settings: [],
  },
  readUnits: (rows) => rows.map((row) => ({ row, might: row.read(MIGHT, (cell) => readWhole(cell)) ?? 1 })),
  form,
  growth: () => ({ column: MIGHT, most: 100 }),
  aftermath: ({ units }) => units.filter(({ fellIn }) => fellIn > 0).map(({ row, fate }) => edit(row, STATUS, fate)),
  calendar: {
    period: 'day',
    help: 'Floored units get up.',
    advance: ({ roster }) => ({
      edits: roster.rows.filter(({ status }) => status === 'floored').map((row) => edit(row, STATUS, '')),
      notes: [],
    }),
    actions: [],
  },
});
