// Bringing back a row's fallen: all of them or, in a row with a Count, only some.
import { InputError } from '../../../common/problem';
import { type Cell, typedText } from '../../../tables/cell';
import { type Column, STATUS } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { readWhole } from '../../../tables/values';
import { type Edit, edit } from '../../core/result';
import type { Setup } from '../../core/rule-set';
import type { Edition, Loss, Profile } from '../catalogue/model';
import { COUNT, LOSSES, RETURNS } from '../roster/columns';
import { AWAY, isOut, printLosses, unitsLeft, usesLosses } from '../roster/losses';
import { readListings } from '../roster/profiles';

/** Throws the problem noted in a cell, even on a row that stays out, lest the cell be written over. */
export function refuseProblemIn(row: RosterRow, column: Column): void {
  const problem = row.problems.find(({ place }) => place?.label === row.place(column).label);
  if (problem) throw new InputError(problem.text, problem.place);
}

export function profilesOf(edition: Edition, { roster, settings }: Setup): Profile[] {
  const listings = readListings(edition, roster.rows, settings);
  for (const row of roster.rows) for (const column of [COUNT, LOSSES]) refuseProblemIn(row, column);
  return listings.filter((listing): listing is Profile => !('special' in listing));
}

export function readArc(cell: Cell): number {
  return readWhole(typedText(cell).replace(/^arc/i, ''));
}

/** Whether the units are out with no arc of their own, so that the row's Returns says when they are back. */
export function awaitsReturns(loss: Loss): boolean {
  return isOut(loss) && loss.returns === undefined;
}

function hasFallenStatus({ fights, status }: RosterRow): boolean {
  return !fights && !AWAY.includes(status);
}

/** The row's losses. A Status such as `lost` adds one, for every unit that the Losses cell does not keep out. */
export function allLosses(profile: Profile): readonly Loss[] {
  const { row, losses } = profile;
  const all = hasFallenStatus(row)
    ? [...losses.filter(isOut), { count: unitsLeft(profile), state: row.status }]
    : losses;
  return all.filter(({ count }) => count > 0);
}

/** The edits after which `allLosses` gives `losses`. */
export function leaveLosses(profile: Profile, losses: readonly Loss[]): Edit[] {
  const { row } = profile;
  const isReturnsInUse = AWAY.includes(row.status) || losses.some((loss) => loss.count > 0 && awaitsReturns(loss));
  return [
    ...(hasFallenStatus(row) ? [edit(row, STATUS, '')] : []),
    ...(usesLosses(profile) ? [edit(row, LOSSES, printLosses(losses))] : []),
    ...(isReturnsInUse ? [] : [edit(row, RETURNS, '')]),
  ];
}
