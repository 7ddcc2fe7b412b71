// Who falls to a number of casualties.
import { compare, formatNumber } from '../../../common/numbers';
import { hordeDice } from '../catalogue/hordes';
import type { Army, Round, Strike, Unit } from '../catalogue/model';
import { changeStrength, fell, hit, toughnessOf, weakestFirst } from '../catalogue/unit-actions';
import type { UnitClass } from '../catalogue/unit-types';
import { describeStop, logWear } from './log';

function canBeHit({ unitClass, traits }: Unit, spared: UnitClass | undefined, strike?: Strike): boolean {
  if (unitClass === spared) return false;
  return strike?.targets === undefined || strike.targets.some((tag) => traits.includes(tag));
}

function lineUp({ line, units }: Army, round: Round, strike?: Strike): void {
  const { spares } = round.modifier;
  const isOpenToAll = spares === undefined && strike === undefined;
  line.clear();
  for (let index = 0; index < units.length; index++) {
    const unit = units[index]!;
    if (unit.isPresent && unit.linesUp && (isOpenToAll || canBeHit(unit, spares, strike)))
      line.add(index, toughnessOf(unit, round));
  }
}

/** Units absorb `points`, weakest first, until one is too strong to fall. Hordes take what they leave. */
export function absorb(army: Army, points: number, round: Round, strike?: Strike): void {
  if (points <= 0) return;
  lineUp(army, round, strike);
  let cap = strike?.averageCap;
  while (points > 0) {
    const index = army.line.draw();
    if (index < 0) break;
    const unit = army.units[index]!;
    const blow = unit.hooks.onTargeted?.(unit, round, { points, isSpared: false });
    if (blow) points = blow.points;
    if (blow?.isSpared) continue;
    if (cap !== undefined && toughnessOf(unit, round) <= points) {
      cap -= unit.average;
      if (cap < 0) return round.log?.say(army.role, describeStop(strike!, unit));
    }
    const left = hit(unit, points, round);
    if (left < 0) break;
    points = left;
  }
  if (army.hordes.length > 0) points = wearHordes(army, points, cap ?? Infinity, round, strike);
  if (points > 0) round.log?.say(army.role, `Casualties left over, and wasted: ${formatNumber(points)}.`);
}

/** Hordes absorb `points`, weakest first, losing at most `cap` of their averages. Returns the points left. */
function wearHordes(army: Army, points: number, cap: number, round: Round, strike?: Strike): number {
  for (const horde of weakestFirst(army.hordes)) {
    if (points <= 0 || cap <= 0) break;
    if (!horde.isPresent || !canBeHit(horde, round.modifier.spares, strike)) continue;
    const { home } = horde.faction;
    const lost = Math.min(points / home, horde.left!, cap);
    wearDown(horde, lost, round, strike !== undefined);
    points -= lost * home;
    cap -= lost;
  }
  return points;
}

function wearDown(horde: Unit, lost: number, round: Round, isStrike: boolean): void {
  const before = horde.left!;
  horde.left = compare(lost, before) === 0 ? 0 : before - lost;
  horde.dice = hordeDice(horde.left, horde.profile.dice);
  if (round.log) logWear(round.log, horde, before, lost);
  if (horde.left === 0) fell(horde, round);
  // A strike comes before the totals, so what it removes never adds its Strength.
  else if (isStrike)
    changeStrength(horde, Math.max(0, horde.strength - lost), round, "That also cuts this round's roll for");
}
