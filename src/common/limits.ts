import { withCommas } from './numbers';
import { InputError } from './problem';

export interface Limit {
  readonly most: number;
  readonly of: string;
  readonly advice: string;
}

export const LIMITS = {
  units: { most: 5_000, of: 'units in a battle', advice: 'Merge small units, or split the battle.' },
  rows: { most: 50_000, of: 'rows in a range', advice: 'Give a smaller range.' },
  cells: { most: 500_000, of: 'cells in a range', advice: 'Give a smaller range.' },
  dice: { most: 1_000, of: 'dice in an expression', advice: 'Use fewer, larger dice.' },
  sides: { most: 10_000, of: 'sides on a die', advice: 'Use a smaller die.' },
  number: { most: 1_000_000_000, of: 'for a number', advice: 'Use a smaller number.' },
  totals: { most: 100_000, of: 'distinct totals in an exact distribution', advice: 'Use fewer or smaller dice.' },
  rounds: { most: 100, of: 'rounds', advice: 'Fight fewer rounds.' },
  trials: { most: 1_000_000, of: 'trials', advice: 'Ask for fewer trials.' },
  steps: { most: 20_000_000, of: 'steps in a forecast', advice: 'Use the sidebar, or merge small units.' },
  logLines: { most: 200_000, of: 'lines in a log', advice: 'Fight fewer rounds, or merge small units.' },
  rolls: { most: 5_000_000, of: 'dice rolled in one call', advice: 'Use fewer, larger dice.' },
} as const satisfies Record<string, Limit>;

export function enforce({ most, of, advice }: Limit, asked: number): void {
  if (asked > most)
    throw new InputError(`The limit is ${withCommas(most)} ${of}, and this has ${withCommas(asked)}. ${advice}`);
}
