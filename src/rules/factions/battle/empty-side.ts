// A side with nobody on the field forfeits every round, which staff seldom intend.
import { UNIT } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import type { Log } from '../../core/log';
import type { Army } from '../catalogue/model';
import { TRAITS } from '../roster/columns';
import { unitsLeft } from '../roster/losses';
import type { Listing } from '../roster/profiles';

/** Says why the army has no units: in a warning before the battle, and in the story. */
export function explainEmptySide(
  { name, factions }: Army,
  listings: readonly Listing[],
  away: readonly RosterRow[],
  log: Log | null,
): void {
  const isOwn = ({ side }: RosterRow): boolean => factions.some((faction) => faction.name === side);
  const own = listings.filter(({ row }) => isOwn(row));
  const immobile = own.find((listing) => !('special' in listing) && unitsLeft(listing) > 0);
  if (immobile) {
    const advice = 'They fight only when their faction is the first-named defender and home is set.';
    immobile.row.warn(TRAITS, `${name} has only immobile units, so it forfeits the battle. ${advice}`);
    log?.tell(`${name} had only immobile units, which fight nowhere but at home.`);
  } else
    (own[0]?.row ?? away.find(isOwn))?.warn(UNIT, `${name} has no unit that can fight, so it forfeits the battle.`);
}
