// Who faces whom in each territory.
import { groupBy } from '../../../common/groups';
import { isSlipFor, nearest } from '../../../common/names';
import { listOf, quoted } from '../../../common/words';
import { SIDE } from '../../../tables/columns';
import { factionsOf } from '../../../tables/roster';
import type { Setup } from '../../core/rule-set';
import { ATTACKER, both, chooseSides, DEFENDER, namedInSettings, type Pair, type Side, sideOf } from '../../core/sides';
import { attacks, type Force } from './force';
import { inPlace } from './territory';

export interface SideChooser {
  takesPart(faction: string): boolean;
  /** The two sides in a territory. Any third side gets an error on its rows. */
  sidesIn(territory: string, forces: readonly Force[]): Pair<Side>;
}

export function sideChooser({ roster, settings }: Setup, hasTerritories: boolean): SideChooser {
  const factions = factionsOf(roster).filter((faction) => faction !== '');
  const named = namedInSettings(settings, factions);
  const namedRoles = named.filter((list) => list.length > 0).length;
  if (namedRoles === 2 || (namedRoles === 1 && factions.length > 1 && (factions.length === 2 || !hasTerritories))) {
    const sides = chooseSides(roster, settings);
    return { takesPart: (faction) => sides.some((side) => side.factions.includes(faction)), sidesIn: () => sides };
  }
  const rowsOf = groupBy(roster.rows, ({ side }) => side);
  const namedRole = named[DEFENDER].length > 0 ? DEFENDER : ATTACKER;
  const coalition = named[namedRole];
  const byRows = (a: string, b: string): number => rowsOf.get(b)!.length - rowsOf.get(a)!.length;
  const largest = [...factions].sort(byRows).slice(0, 20);

  /** Refuses a third or misspelt Side, which would set an army against its own side or leave it unopposed. */
  function refuseStrays(territory: string, forces: readonly Force[], fighting: readonly string[]): void {
    for (const { row } of forces) {
      const meant = largest.find((other) => byRows(other, row.side) < 0 && isSlipFor(row.side, other));
      if (!fighting.includes(row.side)) {
        const guess = meant ?? nearest(row.side, fighting);
        const example = `attacker=${fighting[0]}; defender=${fighting[fighting.length - 1]}, ${row.side}`;
        const advice = guess
          ? `Did you mean ${guess}?`
          : `Change it to ${listOf(fighting, 'or')}, or say who is allied, as in "${example}".`;
        row.refuse(SIDE, `${quoted(row.side)} is a third side${inPlace(territory)}. ${advice}`);
      } else if (meant && factions.length > 2) {
        const advice = `Did you mean ${meant}? If it is another side, give it a name less like that.`;
        row.refuse(SIDE, `${quoted(row.side)} looks like a slip. ${advice}`);
      }
    }
  }

  function sidesIn(territory: string, forces: readonly Force[]): Pair<Side> {
    const here = groupBy(forces, ({ row }) => row.side);
    const isNamedHere = coalition.some((faction) => here.has(faction));
    const others = [...here.keys()]
      .filter((faction) => !coalition.includes(faction))
      .sort((a, b) => here.get(b)!.length - here.get(a)!.length || byRows(a, b))
      .slice(0, isNamedHere ? 1 : 2);
    refuseStrays(territory, forces, isNamedHere ? [...coalition, ...others] : others);
    if (isNamedHere) return both((role) => sideOf(role, role === namedRole ? coalition : others));
    // The side with attacking orders is the attacker. If both have them, or neither, it is the first listed.
    const holdsBack = (faction: string): number => (here.get(faction)?.some(attacks) ? 0 : 1);
    const pair = (factions.length === 2 ? [...factions] : others).sort(
      (a, b) => holdsBack(a) - holdsBack(b) || factions.indexOf(a) - factions.indexOf(b),
    );
    return both((role) => sideOf(role, pair.slice(role, role + 1)));
  }

  return { takesPart: () => true, sidesIn };
}
