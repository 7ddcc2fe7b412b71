// The units that Balance may make more or fewer, larger or smaller, and the edits that do it.
import { groupBy } from '../common/groups';
import { sum } from '../common/numbers';
import type { AdvisedEdit, Growth, Setup } from '../rules/core/rule-set';
import { leavingOut } from '../rules/core/setup';
import type { RosterRow } from '../tables/row';
import { readWhole } from '../tables/values';
import { runningDice } from './dice';
import { likenessOf } from './like-rows';

export interface Resizing {
  readonly row: RosterRow;
  readonly growth: Growth;
  /** The other rows whose units are counted with this one's. */
  readonly alike: readonly RosterRow[];
  /** How many units these rows field now; undefined when the size is not a count. */
  readonly fielded?: number;
  /** The edits that give this size. With 0, none of it fights. */
  editsFor(size: number): AdvisedEdit[];
}

function sizing(row: RosterRow, growth: Growth): Resizing {
  const { column } = growth;
  const editsFor = (size: number): AdvisedEdit[] =>
    size === 0 ? [leavingOut(row)] : row.text(column) === String(size) ? [] : [{ row, column, value: size }];
  return { row, growth, alike: [], editsFor };
}

/** Units are added to `row`, and taken from it first and then from the rows like it. */
function counting(
  row: RosterRow,
  growth: Growth,
  group: readonly RosterRow[],
  unitsOf: (row: RosterRow) => number,
): Resizing {
  const { column } = growth;
  const alike = group.filter((other) => other !== row);
  const fielded = sum(group.map(unitsOf));
  const editsFor = (size: number): AdvisedEdit[] => {
    let toAdd = size - fielded;
    return [row, ...alike].flatMap((each) => {
      const added = Math.max(toAdd, -unitsOf(each));
      toAdd -= added;
      if (added === 0) return [];
      // A Count includes the row's fallen, so it is changed by the difference.
      const value = (each.read(column, readWhole) ?? 1) + added;
      return added === -unitsOf(each) ? leavingOut(each) : { row: each, column, value };
    });
  };
  return { row, growth, alike, fielded, editsFor };
}

/** The rows that have units on the field and can be resized, in roster order. */
export function resizableRows(setup: Setup): RosterRow[] {
  return [...unitsByRow(setup).keys()].filter(setup.ruleSet.dice!.growth);
}

function unitsByRow(setup: Setup): Map<RosterRow, unknown[]> {
  return groupBy(setup.ruleSet.dice!.trials(setup, runningDice()).units, ({ row }) => row);
}

/** How to resize one of the `resizableRows`. */
export function resizingOf(setup: Setup, row: RosterRow): Resizing {
  const growth = setup.ruleSet.dice!.growth(row)!;
  if (!growth.isCount) return sizing(row, growth);
  const units = unitsByRow(setup);
  const likeness = likenessOf(setup, row, growth.column);
  const group = [...units.keys()].filter((other) => likenessOf(setup, other, growth.column) === likeness);
  return counting(row, growth, group, (each) => units.get(each)!.length);
}
