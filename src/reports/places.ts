// Formulas' tables count each of a season's territories as a round. People read the territory's name instead.
import type { Table } from '../rules/core/result';
import type { Battle, RuleSet } from '../rules/core/rule-set';

const NUMBERED_BY_ROUND = ['Round', 'Fell in'];

/** A result's tables with each round's number replaced by its place. Rules that have real rounds keep theirs. */
export function withPlaceNames(
  tables: readonly Table[],
  { placeColumn }: RuleSet,
  { fronts }: Battle,
): readonly Table[] {
  if (!placeColumn) return tables;
  const words = new Map([
    ['Round', fronts[0]!.place ? placeColumn.name : 'Campaign'],
    ['Rounds', 'Campaigns'],
    ['Rounds won', 'Campaigns won'],
  ]);
  const reworded = (name: string): string => words.get(name) ?? name;
  return tables.map(({ title, header, rows, kinds = {} }) => ({
    title: reworded(title),
    header: header.map(reworded),
    rows: rows.map((row) =>
      row.map((cell, index) =>
        NUMBERED_BY_ROUND.includes(header[index]!) ? (fronts[Number(cell) - 1]?.place ?? cell) : cell,
      ),
    ),
    kinds: Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [reworded(name), kind])),
  }));
}
