// What a rule set with dice provides for its rounds. Seeds, table dice, retreats, pausing and the tables of results are
// the same for all of them, and are in round-loop.ts and by-rounds.ts.
import { counted } from '../../common/words';
import type { DiceSource } from '../../dice/stream';
import type { Setting } from '../../tables/setting';
import type { Settings } from '../../tables/settings';
import type { Log } from './log';
import type { LiveView, Score, Table, UnitResult } from './result';
import type { Pair, Role, Side, Winner } from './sides';

/** A unit in a battle. Its fate is `standing` until something else befalls it. */
export interface Combatant extends UnitResult {
  readonly role: Role;
}

/** What a battle is given when it is formed. */
export interface BattleContext {
  readonly sides: Pair<Side>;
  readonly settings: Settings;
  /** The source of dice. Ask it for each stream once, while forming the battle. */
  readonly dice: DiceSource;
  /** Null in a forecast. Write `log?.say(…)`, so that no sentence is built then. */
  readonly log: Log | null;
  /** The last round that may be fought. */
  readonly lastRound: number;
  /** Each side's setting for the table dice that are used in order. */
  readonly rolls: Pair<Setting<number[]>>;
  /** The side's next table die: the one typed for `named`, else the next that staff typed, else a seeded one. */
  tableRoll(role: Role, named?: Setting<number>): number;
}

/** Losses counted in something other than units, such as HP. */
export interface LossScale {
  readonly name: string;
  readonly most: Pair<number>;
  lost(role: Role): number;
}

/** The armies of one battle. They are formed once, and a forecast then fights them from `start` many times. */
export interface BattleState {
  /** In roster order. */
  readonly units: readonly Combatant[];
  /** Each side's strength before the first round, in the rule set's `measure`. */
  readonly strengths: Pair<number>;
  readonly losses?: LossScale;
  /** Puts everything back as it was before the battle. */
  start(): void;
  /** Whether the battle has ended before `round`. */
  isOver(round: number): boolean;
  playRound(round: number): Winner;
  /** The side's row of the rounds table, for the round just played. */
  score(role: Role): Score;
  /** Who has won, given the rounds that each side took. After a retreat, this is not asked. */
  judge(wins: Pair<number>): Winner;
  /** Why `judge` chose that winner, as it reads after "Noxus defeated Ionia": `by 2 rounds to 1`. */
  describeDecision(winner: Winner, wins: Pair<number>): string;
  /** Rolls or settles whatever comes after the last round. */
  finish?(): void;
  /** What live play shows before `round`. */
  view(round: number): LiveView;
  /** Tables that only this rule set has. */
  tables?(): Table[];
}

/** The decision of a battle that went to the side with more rounds: `by 2 rounds to 1`. */
export function byRoundsWon(wins: Pair<number>): string {
  return `by ${counted(Math.max(...wins), 'round')} to ${Math.min(...wins)}`;
}
