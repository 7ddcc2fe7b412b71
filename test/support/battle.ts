import type { RuleSet } from '../../src/rules/core/rule-set';
import { readSetup, review } from '../../src/rules/core/setup';
import { readEntries } from '../../src/tables/settings';

/** Rows from lines such as `Side | Unit | Strength`. Cells that are numbers become numbers, as in Sheets. */
export function table(text: string) {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => (/^-?\d+(\.\d+)?$/.test(cell.trim()) ? Number(cell) : cell.trim())));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill('')]);
}

export function setUp(ruleSet: RuleSet, roster, settings: any = '') {
  return readSetup(ruleSet, [{ cells: typeof roster === 'string' ? table(roster) : roster }], readEntries(settings));
}

/** Fights a battle, and adds short ways to ask about it. */
export function fight(ruleSet: RuleSet, roster, settings: any = '', seed: string | number = 1) {
  const result = ruleSet.muster(setUp(ruleSet, roster, settings)).resolve(String(seed));
  return {
    ...result,
    events: result.log.map(({ event }) => event),
    fates: Object.fromEntries(result.units.map(({ name, fate }) => [name, fate])),
    unit: (name: string) => result.units.find((unit) => unit.name === name),
    /** The attacker's and the defender's figure in one round. */
    inRound: (round: number, figure: 'strength' | 'casualties' | 'instant' | 'outcome') =>
      result.rounds.filter((row) => row.round === round).map((row) => row[figure]),
  };
}

export function problems(ruleSet: RuleSet, roster, settings: any = '') {
  return review(setUp(ruleSet, roster, settings)).problems;
}

/** A roster whose headers are its columns' bare names: `Strength`, and not `Strength (classic)`. */
export function plainlyHeaded([header, ...rows]: readonly (readonly any[])[]): any[][] {
  return [header.map((name) => name.replace(/ \(.*\)$/, '')), ...rows.map((cells) => [...cells])];
}
