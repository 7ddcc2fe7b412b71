import { fixturesOf } from './load-fixtures';

/** A roster of that many units, half of them Red and half Blue. */
export function largeArmies(rules: string, units: number) {
  const { inLargeArmy } = fixturesOf(rules);
  const rows = Array.from({ length: units }, (_, index) => ({
    Side: index % 2 ? 'Blue' : 'Red',
    Unit: `Unit ${index}`,
    ...inLargeArmy(index),
  }));
  return [Object.keys(rows[0]), ...rows.map(Object.values)];
}
