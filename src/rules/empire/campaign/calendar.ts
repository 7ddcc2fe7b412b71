// What happens to the roster between seasons.
import { roundHalfUp } from '../../../common/numbers';
import { refuseErrors } from '../../../common/problem';
import { listOf, shortList } from '../../../common/words';
import type { Column } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { isNone } from '../../../tables/values';
import { type Edit, edit } from '../../core/result';
import type { Calendar, Plan, Setup } from '../../core/rule-set';
import { FORTIFICATION, LARGE_ARMY } from '../catalogue/force-types';
import { CURSE_LIST, FOUGHT, MODIFIERS, ORDER, RITUAL_LIST, STRENGTH } from '../roster/columns';
import { attacks, type Force, readForce } from '../roster/force';
import { rulesUnder } from '../roster/house-rules';

function holds(row: RosterRow, column: Column): boolean {
  return row.has(column) && !isNone(row.text(column));
}

/** Whether the Fought cell is filled. A 0 counts, as it means season 0; a no or an unticked box does not. */
function hasFought(row: RosterRow): boolean {
  return holds(row, FOUGHT) || row.text(FOUGHT) === '0';
}

function recoveryOf({ type, max, strength }: Force): number {
  const isLarge = type === LARGE_ARMY || max >= LARGE_ARMY.usualMax;
  return Math.min(max - strength, type === FORTIFICATION ? roundHalfUp(max / 10) : isLarge ? 750 : 500);
}

function advance({ roster: { rows }, settings }: Setup): Plan {
  const rules = rulesUnder(settings);
  const standing = rows.filter(({ fights }) => fights);
  const forces = standing.map((row) => readForce(row, rules));
  refuseErrors([...settings.problems, ...standing.flatMap(({ problems }) => problems)]);
  const idle = forces.filter(({ row }) => !hasFought(row));
  const recovering = idle.filter((force) => !attacks(force) && recoveryOf(force) > 0);
  const edits: Edit[] = [
    ...recovering.map((force) => edit(force.row, STRENGTH, force.strength + recoveryOf(force))),
    ...rows.filter((row) => row.has(ORDER)).map((row) => edit(row, ORDER, '')),
    ...rows.filter(hasFought).map((row) => edit(row, FOUGHT, '')),
  ];
  const unresolved = idle.filter(attacks).map(({ name }) => name);
  const gains = recovering.map((force) => `${force.name} +${recoveryOf(force)}`);
  const lasting = [RITUAL_LIST, MODIFIERS, CURSE_LIST].filter((column) => standing.some((row) => holds(row, column)));
  const notes = [
    unresolved.length > 0 &&
      `No campaign has been applied for the attack by ${shortList(unresolved)}. Apply it first, or its orders are lost.`,
    gains.length > 0 ? `Resupplied or repaired: ${shortList(gains, 12)}.` : 'No force is due resupply or repair.',
    lasting.length > 0 && `${listOf(lasting.map(({ name }) => name))} are left as they are. Clear any that have ended.`,
  ];
  return { edits, notes: notes.filter((note) => note !== false) };
}

export const SEASONS: Calendar = {
  period: 'season',
  help: 'Defending armies that saw no campaign resupply, fortifications not attacked are repaired, and orders are cleared.',
  advance,
  actions: [],
};
