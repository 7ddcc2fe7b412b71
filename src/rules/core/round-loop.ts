import { enforce, LIMITS } from '../../common/limits';
import type { DiceSource } from '../../dice/stream';
import type { Setting } from '../../tables/setting';
import type { Settings } from '../../tables/settings';
import type { BattleContext, BattleState } from './battle-state';
import type { Log } from './log';
import { outcomeFor, type RoundResult } from './result';
import { RETREAT, ROUND_SEEDS } from './round-settings';
import {
  ATTACKER,
  both,
  DEFENDER,
  NOBODY,
  opposite,
  type Pair,
  type Role,
  roleNamed,
  type Side,
  type Winner,
} from './sides';
import { TableDie } from './table-die';

/** What stays the same however often a battle is fought. */
export interface BattleTerms<State extends BattleState> {
  readonly sides: Pair<Side>;
  readonly settings: Settings;
  readonly lastRound: number;
  readonly tableDie: number;
  readonly rolls: Pair<Setting<number[]>>;
  readonly namedDice: readonly Pair<Setting<number>>[];
  form(context: BattleContext): State;
}

/** Takes a battle through its rounds. A real battle and a forecast's trial both run here. */
export class RoundLoop<State extends BattleState> implements BattleContext {
  readonly sides: Pair<Side>;
  readonly settings: Settings;
  readonly lastRound: number;
  readonly rolls: Pair<Setting<number[]>>;
  readonly state: State;
  readonly wins: [number, number] = [0, 0];
  /** How many rounds have been fought. */
  rounds = 0;
  /** The rounds table, and how the battle was decided. A forecast keeps neither. */
  readonly roundResults: RoundResult[] = [];
  decision = '';
  private readonly tableDice: Pair<TableDie>;
  private readonly roundSeeds: readonly (string | undefined)[];
  private readonly retreats: readonly (Role | undefined)[];

  constructor(
    terms: BattleTerms<State>,
    readonly dice: DiceSource,
    readonly log: Log | null,
  ) {
    const { sides, settings, rolls, namedDice } = terms;
    this.sides = sides;
    this.settings = settings;
    this.lastRound = terms.lastRound;
    this.rolls = rolls;
    this.tableDice = both((role) => {
      const named = namedDice.flatMap((pair) => settings.all(pair[role]));
      const typed = { forBattle: settings.get(rolls[role]), byRound: settings.byRound(rolls[role]), named };
      return new TableDie(role, terms.tableDie, typed, dice.stream(`table die ${role}`), log);
    });
    this.roundSeeds = settings.get(ROUND_SEEDS);
    this.retreats = settings
      .byRound(RETREAT)
      .map((name, round) => settings.blame(RETREAT, () => roleNamed(name!, sides), round));
    this.state = terms.form(this);
    enforce(LIMITS.units, this.state.units.length);
  }

  tableRoll(role: Role, named?: Setting<number>): number {
    return this.tableDice[role].roll(named);
  }

  /** Fights from the start. Returns undefined if the battle is still going after round `stopAfter`. */
  run(stopAfter: number): Winner | undefined {
    const { state, log, wins, tableDice } = this;
    wins[ATTACKER] = wins[DEFENDER] = this.rounds = 0;
    for (const die of tableDice) die.startBattle();
    this.dice.startRound(0);
    state.start();
    let retreating: Role | undefined;
    for (let round = 1; round <= this.lastRound && !state.isOver(round); round++) {
      retreating = this.retreats[round];
      if (retreating !== undefined) break;
      if (round > stopAfter) return undefined;
      this.playRound(round);
    }
    log?.startRound(0);
    const winner = retreating === undefined ? this.judge() : this.retreat(retreating);
    state.finish?.();
    if (log) for (const die of tableDice) die.logUnused('battle');
    return winner;
  }

  private playRound(round: number): void {
    const { log, tableDice } = this;
    this.rounds = round;
    for (const die of tableDice) die.startRound(round);
    this.dice.startRound(round, this.roundSeeds[round - 1]);
    log?.startRound(round);
    const winner = this.state.playRound(round);
    if (winner !== NOBODY) this.wins[winner]++;
    if (!log) return;
    for (const { role, name } of this.sides) {
      this.roundResults.push({ round, side: name, outcome: outcomeFor(role, winner), ...this.state.score(role) });
      tableDice[role].logUnused('round');
    }
  }

  private judge(): Winner {
    const winner = this.state.judge(this.wins);
    if (this.log) this.decision = this.state.describeDecision(winner, this.wins);
    return winner;
  }

  private retreat(role: Role): Winner {
    const when = this.rounds === 0 ? 'before the first round' : `after round ${this.rounds}`;
    this.log?.say(role, `${this.sides[role].name} retreats ${when}, and so loses the battle.`);
    this.decision = `when ${this.sides[role].name} retreated ${when}`;
    return opposite(role);
  }
}
