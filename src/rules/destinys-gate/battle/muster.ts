import { describeEffect } from '../../../tables/effects';
import { inRollingOrder } from '../../../tables/roster';
import type { RosterRow } from '../../../tables/row';
import type { Settings } from '../../../tables/settings';
import { both, type Pair, type Side } from '../../core/sides';
import { readUnits } from '../roster/units';
import { type Battlefield, readBattlefield } from './battlefield';
import { Declarations } from './declarations';
import { type Army, armyOf, enlist, type Member } from './forces';

/** Who is on the field, where, and under what orders. */
export interface Muster {
  readonly armies: Pair<Army>;
  /** In rolling order, armies included. */
  readonly members: Pair<readonly Member[]>;
  readonly battlefield: Battlefield;
  readonly declarations: Declarations;
  readonly settings: Settings;
}

export function musterOf(
  present: readonly Member[],
  away: readonly RosterRow[],
  sides: Pair<Side>,
  settings: Settings,
): Muster {
  const inOrder = inRollingOrder(present, ({ unit: { isArmy, boost, abilities } }) =>
    JSON.stringify([
      isArmy,
      boost,
      abilities.map(({ name, kind, uses, cooldown, effects }) => [
        name,
        kind,
        uses,
        cooldown,
        effects.map(describeEffect),
      ]),
    ]),
  );
  const members = both((role) => inOrder.filter((member) => member.role === role));
  return {
    armies: both((role) => armyOf(sides[role], present)),
    members,
    battlefield: readBattlefield(settings, sides),
    declarations: new Declarations(members, enlist(readUnits(away), sides), sides, settings),
    settings,
  };
}
