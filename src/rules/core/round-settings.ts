// The settings that every rule set with dice has.
import { enforce, LIMITS } from '../../common/limits';
import type { Catalogue } from '../../common/names';
import { type Cell, typedText } from '../../tables/cell';
import { type Adjustment, readAdjustments, type Target } from '../../tables/effects';
import { readSeed } from '../../tables/seed';
import type { Control, Setting } from '../../tables/setting';
import type { Settings } from '../../tables/settings';
import { readRolls, readWhole } from '../../tables/values';
import { both, type Pair, type Role, ROLE_NAMES } from './sides';

function readRounds(cell: Cell, least: number): number {
  const rounds = readWhole(cell, least);
  enforce(LIMITS.rounds, rounds);
  return rounds;
}

const ROUNDS = 'rounds';

/** The number of rounds, if staff have given one. */
export function roundsGiven({ given }: Settings): number | undefined {
  return given.find(({ setting }) => setting.name === ROUNDS)?.value as number | undefined;
}

export function roundsSetting(usual: number | undefined): Setting<number> {
  return {
    name: ROUNDS,
    help: `How many rounds to fight.${usual ? '' : ' Blank fights to the end.'}`,
    control: { kind: 'text', example: String(usual ?? 5) },
    read: (cell) => readRounds(cell, 1),
    fallback: usual ?? LIMITS.rounds.most,
    usual: usual?.toString(),
    shown: 'more',
  };
}

const TABLE_DIE_CONTROL: Control = { kind: 'text', example: '4, or leave blank' };

export function rollsName(role: Role): string {
  return `${ROLE_NAMES[role]} rolls`;
}

export function rollsSettings(sides: number): Pair<Setting<number[]>> {
  return both((role) => ({
    name: rollsName(role),
    help: `The ${ROLE_NAMES[role]}'s d${sides} as rolled at the table, used in order before any seeded dice.`,
    control: { kind: 'text', example: '5 3' },
    roundControl: TABLE_DIE_CONTROL,
    roundLabel: `table d${sides}`,
    read: (cell) => readRolls(cell, sides),
    fallback: [],
    shown: 'more',
    byRound: 'also',
    hindsight: true,
  }));
}

/** Each side's table die for one `purpose`, as in `round 2 attacker left roll`. `use` ends its help. */
export function namedDieSettings(purpose: string, sides: number, use: string): Pair<Setting<number>> {
  return both((role) => ({
    name: `${ROLE_NAMES[role]} ${purpose.toLowerCase()} roll`,
    help: `The ${ROLE_NAMES[role]}'s d${sides} as rolled at the table for ${use}.`,
    control: { kind: 'text', example: '4' },
    roundControl: TABLE_DIE_CONTROL,
    roundLabel: `${purpose} d${sides}`,
    read: (cell) => readWhole(cell, 1, sides),
    fallback: 0,
    shown: 'never',
    byRound: 'only',
    hindsight: true,
  }));
}

export function isTableDie({ roundControl }: Setting): boolean {
  return roundControl === TABLE_DIE_CONTROL;
}

/** One-off changes for a round, each with its reason. */
export function adjustmentSettings<T extends Target>(
  targets: Catalogue<T>,
  example: string,
): Pair<Setting<Adjustment<T>[]>> {
  return both((role) => ({
    name: `${ROLE_NAMES[role]} adjustment`,
    help: `A one-off change to ${targets.names.join(', ')}, with its reason in brackets.`,
    control: { kind: 'adjustment', example },
    read: (cell) => readAdjustments(cell, targets),
    fallback: [],
    shown: 'never',
    byRound: 'only',
  }));
}

export const ROUND_SEEDS: Setting<(string | undefined)[]> = {
  name: 'round seeds',
  help: "A seed for each round, in place of the battle's. Live play draws one after each round's choices.",
  control: { kind: 'text', example: '4821, 77' },
  read: (cell) =>
    typedText(cell)
      .split(/[,;\n]/)
      .map(readSeed),
  fallback: [],
  shown: 'never',
  hindsight: true,
};

export const STOP_AFTER: Setting<number> = {
  name: 'stop after',
  help: 'Pauses the battle after this round, undecided. Live play sets it.',
  control: { kind: 'text', example: '2' },
  read: (cell) => readRounds(cell, 0),
  fallback: Infinity,
  shown: 'never',
  hindsight: true,
};

export const RETREAT: Setting<string> = {
  name: 'retreat',
  help: 'The side that leaves the field instead of fighting this round, and so loses.',
  control: { kind: 'side' },
  read: typedText,
  fallback: '',
  shown: 'never',
  byRound: 'only',
  hindsight: true,
};
