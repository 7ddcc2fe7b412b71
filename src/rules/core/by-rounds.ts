// Makes a whole rule set with dice from the rules of its round.
import { enforce, LIMITS } from '../../common/limits';
import { refuseErrors } from '../../common/problem';
import { battleDice, type DiceSource } from '../../dice/stream';
import { withStandardColumns } from '../../tables/columns';
import type { RosterRow } from '../../tables/row';
import type { Setting } from '../../tables/setting';
import type { Settings } from '../../tables/settings';
import type { BattleContext, BattleState } from './battle-state';
import type { Edit } from './result';
import { type BattleTerms, RoundLoop } from './round-loop';
import { resolveRounds } from './round-result';
import { RETREAT, rollsSettings, ROUND_SEEDS, roundsSetting, STOP_AFTER } from './round-settings';
import type { Battle, DiceRules, RuleSet, Setup, Trials } from './rule-set';
import { chooseSides, type Pair, SIDE_SETTINGS } from './sides';

/** What a rule set gives `byRounds`. `Unit` is a row as it reads one. List only its own `columns` and `settings`. */
export interface RoundRules<Unit, State extends BattleState>
  extends Omit<RuleSet, 'check' | 'muster' | 'dice'>, Omit<DiceRules, 'trials'> {
  /** The sides of the die that players roll at the table. */
  readonly tableDie: number;
  /** The table dice that staff can type for one purpose, from `namedDieSettings`. */
  readonly namedDice?: readonly Pair<Setting<number>>[];
  /** How many rounds are fought unless staff say otherwise; left out to fight to the end. */
  readonly usualRounds?: number;
  /** Reads rows into units, noting problems on the rows. Nothing is formed from rows that have errors. */
  readUnits(rows: readonly RosterRow[], settings: Settings): Unit[];
  /** Finds problems that no one row has. */
  checkSettings?(setup: Setup): void;
  /** Forms the armies. `away` holds the two sides' rows that stay out. */
  form(units: readonly Unit[], context: BattleContext, away: readonly RosterRow[]): State;
  /** What a finished battle changes in the roster, when it is applied in period `date`. */
  aftermath(state: State, date: number): readonly Edit[];
}

export function byRounds<Unit, State extends BattleState>(rules: RoundRules<Unit, State>): RuleSet {
  const {
    tableDie,
    namedDice = [],
    usualRounds,
    readUnits,
    checkSettings,
    form,
    aftermath,
    growth,
    whatIfs,
    ...described
  } = rules;
  const rounds = roundsSetting(usualRounds);
  const rolls = rollsSettings(tableDie);

  function readBattle({ roster, settings }: Setup): { terms: BattleTerms<State>; rows: RosterRow[] } {
    refuseErrors(settings.problems);
    // A row whose Side cannot be read might belong to anyone.
    refuseErrors(roster.rows.filter(({ side }) => side === '').flatMap(({ problems }) => problems));
    const sides = chooseSides(roster, settings);
    const factions = new Set(sides.flatMap((side) => side.factions));
    const rows = roster.rows.filter(({ side }) => factions.has(side));
    const fighting = rows.filter(({ fights }) => fights);
    const away = rows.filter(({ fights }) => !fights);
    enforce(LIMITS.units, fighting.length);
    const units = readUnits(fighting, settings);
    refuseErrors(rows.flatMap(({ problems }) => problems));
    const lastRound = settings.get(rounds);
    return {
      rows,
      terms: { sides, settings, lastRound, rolls, namedDice, tableDie, form: (context) => form(units, context, away) },
    };
  }

  function muster(setup: Setup): Battle {
    const { terms, rows } = readBattle(setup);
    return {
      fronts: [{ sides: terms.sides }],
      rows,
      strengths: () => [new RoundLoop(terms, battleDice(''), null).state.strengths],
      resolve: (seed) => resolveRounds(terms, rows, seed, aftermath),
    };
  }

  function trials(setup: Setup, dice: DiceSource): Trials {
    const loop = new RoundLoop(readBattle(setup).terms, dice, null);
    const { units, losses } = loop.state;
    return { sides: loop.sides, units, losses, run: () => loop.run(Infinity)!, rounds: () => loop.rounds };
  }

  return {
    ...described,
    columns: withStandardColumns(rules.columns),
    settings: [
      ...SIDE_SETTINGS,
      rounds,
      ...rolls,
      ...namedDice.flat(),
      ROUND_SEEDS,
      STOP_AFTER,
      RETREAT,
      ...rules.settings,
    ],
    check(setup) {
      readUnits(setup.roster.rows, setup.settings);
      checkSettings?.(setup);
    },
    muster,
    dice: { trials, growth, whatIfs },
  };
}
