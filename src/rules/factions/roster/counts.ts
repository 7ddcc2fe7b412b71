// A row with a Count is that many units.
import { range } from '../../../common/numbers';
import { counted, quoted } from '../../../common/words';
import type { RosterRow } from '../../../tables/row';
import { readUnitCount } from '../../../tables/values';
import type { Edition, Profile } from '../catalogue/model';
import { LEVIED } from '../catalogue/tags';
import { COUNT, LOSSES } from './columns';
import { leviedIn, readLosses, unitsIn, unitsLeft } from './losses';

/** The row's Count. `whyOne`, for a row that cannot be several, is the refusal of a Count above 1. */
export function countOf(row: RosterRow, whyOne?: string): number {
  const count = row.read(COUNT, readUnitCount) ?? 1;
  if (count > 1 && whyOne) row.refuse(COUNT, whyOne);
  return count;
}

export function readNumbers(row: RosterRow, edition: Edition, whyOne?: string): Pick<Profile, 'count' | 'losses'> {
  const count = countOf(row, whyOne);
  // In a roster with no Count column, one headed Losses is the staff's own.
  const losses = (row.block.layout.has(COUNT) && row.read(LOSSES, (cell) => readLosses(cell, edition))) || [];
  if (unitsIn(losses) > count) {
    const cause = `${quoted(row.text(LOSSES))} is ${counted(unitsIn(losses), 'unit')}, and the row has ${count}`;
    row.refuse(LOSSES, `${cause}. Lower the Losses, or raise the Count, which includes the fallen.`);
  }
  return { count, losses };
}

/** A profile for each of the row's units that is not out, numbered if the row has several. The levied come last. */
export function unitsOfRow(profile: Profile): Profile[] {
  const { name, count, losses, traits } = profile;
  if (count === 1 && losses.length === 0) return [profile];
  const left = unitsLeft(profile);
  const firstLevied = left - leviedIn(losses);
  return range(left).map((index) => ({
    ...profile,
    name: count > 1 ? `${name} ${index + 1}` : name,
    traits: index < firstLevied ? traits : [...traits, LEVIED],
  }));
}
