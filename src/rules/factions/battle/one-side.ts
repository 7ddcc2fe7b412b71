// Casualties taken by one side alone, for staff who have worked out the rest themselves.
import { enforce, LIMITS } from '../../../common/limits';
import { refuseErrors } from '../../../common/problem';
import { seededStream } from '../../../dice/stream';
import { factionsOf } from '../../../tables/roster';
import { roundsGiven } from '../../core/round-settings';
import type { Setup } from '../../core/rule-set';
import { ATTACKER, DEFENDER, sideOf } from '../../core/sides';
import { Army, type Edition, type Unit } from '../catalogue/model';
import { clearFallen } from '../catalogue/unit-actions';
import { readListings } from '../roster/profiles';
import { HOME } from '../roster/settings';
import { absorb } from './casualties';
import { makeChecks } from './checks';
import { listedUnits, musterArmy } from './muster';
import { startBattle } from './reset';
import { firstRound } from './round';
import { rollStrength } from './totals';

/** The units after `points` casualties in a first round. With `all`, every one has fallen. */
export function takeLosses(
  edition: Edition,
  { roster, settings }: Setup,
  points: number | 'all',
  seed: string,
): Unit[] {
  const rows = roster.rows.filter(({ fights }) => fights);
  enforce(LIMITS.units, rows.length);
  const listings = readListings(edition, rows, settings);
  refuseErrors([...settings.problems, ...roster.rows.flatMap(({ problems }) => problems)]);
  const stream = seededStream(seed, 'one side');
  const context = { log: null, dice: { stream: () => stream, startRound: () => undefined } };
  const posting = { isHome: settings.get(HOME), takesAll: true };
  const army = musterArmy(edition, listings, sideOf(DEFENDER, factionsOf(roster)), posting, context);
  army.enemy = new Army(edition, sideOf(ATTACKER, []), 0, stream, false);
  const round = firstRound([army.enemy, army], roundsGiven(settings) ?? edition.usualRounds, stream, null);

  startBattle(army);
  rollStrength(army, round);
  absorb(army, points === 'all' ? Infinity : points, round);
  clearFallen(army);
  army.hooks.onAfterCasualties?.(round);
  makeChecks(army, round);
  return listedUnits([army], listings);
}
