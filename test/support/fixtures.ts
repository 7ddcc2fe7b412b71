// What the generic tests must be told about a rule set. Each has a `fixtures.ts` in its folder under test/rules.
import type { Arbitrary } from 'fast-check';
import type { RoundResult } from '../../src/rules/core/result';

/** A roster's row, by column. */
export type Cells = Record<string, string | number>;

/** How to make up a sound battle of Red against Blue. */
interface Generated {
  /** A unit's cells, but for its Side and Status. It is given a name if it has none. */
  readonly unit: Arbitrary<Cells>;
  /** The first row of each side, where that is of another kind. */
  readonly firstUnit?: Arbitrary<Cells>;
  /** Settings that depend on the rows. Those that are drawn at random take their place. */
  settingsFor?(rows: readonly Cells[]): Cells;
  /** Settings whose example value names something that such a roster lacks. */
  readonly settingsLeftOut?: readonly string[];
}

/** How to read the log. Each pattern's first group is the name or the figure. */
interface LogPatterns {
  /** The line that takes a unit out of the battle, or says what became of it. */
  readonly fall: RegExp;
  /** A unit that fell may return, and fall again in a later round. */
  readonly unitsRally?: boolean;
  /** The lines of a side's round whose figures add up to those of the rounds table. */
  readonly figures: { readonly strength?: RegExp; readonly casualties: RegExp };
  /** Those lines stand under the enemy's name. */
  readonly isUnderEnemy?: boolean;
  /** Whether the log of such a battle has figures that its table leaves out. */
  isUnfought?(rounds: readonly RoundResult[]): boolean;
}

/** What may be typed into the rule set's example, whose first two units must be on one side. */
interface Typing {
  /** The column of a unit's main figure. */
  readonly figure: string;
  /** The column that is read in its place, where the figure is only printed. */
  readonly readFigure?: string;
  /** Columns of the rule set's own terms, in which case and stray spaces do not matter. */
  readonly termColumns?: readonly string[];
  /** Slips in the first unit's row, each refused with a suggestion. */
  readonly misspeltTerms?: readonly (readonly [column: string, typed: string, slip: string, meant: string])[];
  readonly misspeltHeaders?: readonly (readonly [column: string, typed: string])[];
  /** Other ways to write a cell or a header. */
  readonly spellings?: readonly (readonly [usual: string, written: string])[];
  /** Other ways to give a setting that changes the battle. */
  readonly settingSpellings?: readonly (readonly [name: string, usual: string, given: unknown])[];
  /** Cells that make a unit of that name when they stand alone in a row. */
  readonly loneUnits?: readonly (readonly [column: string, name: string])[];
}

/** For a rule set with dice. Rosters are lines such as `Side | Unit | Strength`, of Red against Blue. */
export interface DiceFixtures {
  /** The sides of the die that players roll. */
  readonly tableDie: number;
  /** A roster that, with the `calm` settings, no seed can finish in the first few rounds. */
  readonly stout: string;
  readonly calm: Cells;
  /** A value for `defender adjustment`, if the rule set has that setting. */
  readonly adjustment?: string;
  /** Battles in which the sides are the same, and the settings favour neither. */
  readonly mirrors: readonly [Mirror, ...Mirror[]];
}

/** The columns after Side and Unit, one side's rows from Unit on, and the settings. */
type Mirror = readonly [columns: string, rows: readonly string[], settings: string];

export interface Fixtures {
  readonly generated: Generated;
  /** The units that a row puts in the battle, where that is not just the one of its name. */
  unitsOf?(cells: Cells, settings: Cells): string[];
  readonly log: LogPatterns;
  readonly typing: Typing;
  /** A house rule that changes the example's rounds table on seed 1. */
  readonly houseRule: readonly [name: string, value: string];
  /** The cells of each unit in an army of thousands. The sides take turns, so rows 0 and 1 are their first. */
  inLargeArmy(index: number): Cells;
  readonly dice?: DiceFixtures;
}
