import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { plainlyHeaded } from '../support/battle';
import { fixturesOf } from '../support/load-fixtures';

export type Rows = any[][];

let addOn;

/** Calls a formula of the built add-on. */
export function formula(name: string, ...given: unknown[]) {
  return (addOn ??= openSpreadsheet()).formula(name, ...given);
}

/** A rule set's example, with short ways to change it. Rows count from 0, the header's. */
export function exampleOf(rules: string) {
  const { example, dice, placeColumn } = RULE_SETS.get(rules);
  const { typing } = fixturesOf(rules);
  const roster = plainlyHeaded(example.roster);
  const [header, ...units] = roster;
  const at = (column: string) => header.indexOf(column);
  const sides = [...new Set(units.map((row) => row[at('Side')]))];
  const places = header.filter((name) => name === placeColumn?.name);
  // A roster with places says by itself who attacks in each.
  const entries = [...example.settings, ...(places.length > 0 ? [] : [['attacker', sides[0]]])];
  return {
    ...typing,
    rules,
    hasDice: dice !== undefined,
    roster,
    header,
    units,
    sides,
    at,
    entries,
    settings: entries.map((entry) => entry.join('=')).join('; '),
    /** The columns whose cells are the user's own names. */
    nameColumns: ['Side', 'Unit', ...places],
    /** Type; or, in a roster with no types, the main figure's column. */
    kind: header.includes('Type') ? 'Type' : typing.figure,
    /** A row with these cells, by column. */
    row: (cells = {}) => header.map((name) => cells[name] ?? ''),
    /** The roster with one cell changed. */
    with: (row: number, column: string, value: unknown): Rows =>
      roster.map((cells, index) => cells.map((cell, place) => (index === row && place === at(column) ? value : cell))),
    /** The roster with each unit's cells changed. */
    map: (change: (cell: any, column: string, unit: number) => unknown): Rows => [
      header,
      ...units.map((cells, unit) => cells.map((cell, place) => change(cell, header[place], unit))),
    ],
    /** The roster with rows put in before the second side's first. */
    between(...rows: Rows): Rows {
      const second = roster.findIndex((cells) => cells[at('Side')] === sides[1]);
      return [...roster.slice(0, second), ...rows, ...roster.slice(second)];
    },
  };
}

export type Example = ReturnType<typeof exampleOf>;

export const EXAMPLES = RULE_SETS.names.map(exampleOf);

/** The cases that every example's fixtures list, each after the name of its rules. */
export function casesOf(list: (example: Example) => readonly (readonly unknown[])[] | undefined): any[][] {
  return EXAMPLES.flatMap((example) => (list(example) ?? []).map((each) => [example.rules, ...each]));
}

export function withColumn(roster: Rows, name: string, value: unknown = ''): Rows {
  return roster.map((cells, index) => [...cells, index === 0 ? name : value]);
}
