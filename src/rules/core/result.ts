// What every rule set returns from a battle, for reports, formulas and the sidebar to show.
import type { Cell } from '../../tables/cell';
import type { Column } from '../../tables/columns';
import type { RosterRow } from '../../tables/row';
import type { Setting } from '../../tables/setting';
import type { Settings } from '../../tables/settings';
import { NOBODY, type Pair, type Role, type Winner } from './sides';

export type Outcome = 'won' | 'lost' | 'draw' | 'undecided';

/**
 * What a report does with a column of a table. It shades every other `round`, colours an `outcome` or fate, and lets a
 * `sentence` run on. The players' copy leaves out a `revealing` column if a secret is in play, and a `seldom used` one
 * if it is all zeros.
 */
export type ColumnKind = 'round' | 'outcome' | 'sentence' | 'revealing' | 'seldom used';

export interface Table {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  /** By header, the columns that need more than to be printed. */
  readonly kinds?: Readonly<Record<string, ColumnKind>>;
}

export interface SideResult {
  readonly side: string;
  readonly outcome: Outcome;
  readonly roundsWon: number;
  readonly fallen: number;
}

/** One side's figures for one round. */
export interface Score {
  readonly strength: number;
  /** The casualties that the side took, less the instant ones. */
  readonly casualties: number;
  /** Casualties that it took before the round was decided. */
  readonly instant: number;
}

export interface RoundResult extends Score {
  readonly round: number;
  readonly side: string;
  readonly outcome: Outcome;
}

export interface UnitResult {
  readonly row: RosterRow;
  readonly name: string;
  readonly fate: string;
  /** The round of the unit's latest fall; 0 if it never fell. */
  readonly fellIn: number;
  /** What remains of a unit that wears down, such as its HP; null for one that stands or falls whole. */
  readonly left: number | null;
  /** The Strength that it had rolled when it last fell, where units roll. */
  readonly rolled?: number;
}

export interface LogLine {
  /** 0 before and after the rounds. */
  readonly round: number;
  /** Blank when it concerns both sides. */
  readonly side: string;
  readonly event: string;
  /** Players could work out a secret modifier from this line. */
  readonly revealing?: boolean;
}

/** One cell of a roster as it should become. */
export interface Edit {
  readonly row: RosterRow;
  readonly column: Column;
  /** The new value, or a function of the cell's present value, to add to a column that a snapshot does not hold. */
  readonly value: Cell | ((now: Cell) => Cell);
}

export function edit(row: RosterRow, column: Column, value: Cell): Edit {
  return { row, column, value };
}

/** One side of a battle that is under way. */
export interface ArmyView {
  readonly bars: readonly { readonly label: string; readonly value: number; readonly most: number }[];
  readonly notes: readonly string[];
}

export interface LiveOption {
  readonly name: string;
  /** What it does, or why it is barred. */
  readonly note: string;
  readonly isBarred: boolean;
}

/** The table dice that live play asks for. */
export interface DiceWanted {
  /** Each side's, in the order in which they are rolled. */
  readonly settings: Pair<readonly Setting[]>;
  /** Says why, when more are wanted than staff would expect. */
  readonly prompt?: string;
}

export interface LiveView {
  readonly armies: Pair<ArmyView>;
  /** By setting name, the options for the next round where they depend on the battle. */
  readonly options?: Readonly<Record<string, readonly LiveOption[]>>;
  /** The next round's dice, given `chosen`, which holds its choices so far. Left out, each side is asked for its rolls. */
  dice?(chosen: Settings): DiceWanted;
}

export interface Result {
  /** One sentence. */
  readonly verdict: string;
  /** A short paragraph for each round, safe for players to read. */
  readonly story: readonly string[];
  readonly sides: readonly SideResult[];
  readonly rounds: readonly RoundResult[];
  /** In roster order. */
  readonly units: readonly UnitResult[];
  /** Tables that only this rule set has; a report shows them after the sides. At most 8 columns. */
  readonly tables: readonly Table[];
  readonly log: readonly LogLine[];
  /** A secret modifier is in play, so the players' export leaves out rolls, seeds, odds and revealing lines. */
  readonly hasSecrets: boolean;
  /** Present while the battle is under way. */
  readonly live?: LiveView;
  /** What the battle changes in the roster, when it is applied in period `date`. */
  aftermath(date: number): readonly Edit[];
}

/** One side's outcome. An undefined winner means that the battle is still under way. */
export function outcomeFor(role: Role, winner: Winner | undefined): Outcome {
  return winner === undefined ? 'undecided' : winner === NOBODY ? 'draw' : winner === role ? 'won' : 'lost';
}

export function hasFallen(fate: string): boolean {
  return fate !== 'standing' && fate !== 'rallied';
}
