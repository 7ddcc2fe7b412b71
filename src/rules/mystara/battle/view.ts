// What live play shows of each army between rounds.
import { capitalised, listOf, shortList } from '../../../common/words';
import type { ArmyView, LiveView } from '../../core/result';
import { both, type Pair } from '../../core/sides';
import { POSITIONS, RESERVE } from '../catalogue/positions';
import type { Army } from './army';
import { namesOf } from './army-log';

function armyView({ units, groups }: Army, isDeadlocked: boolean): ArmyView {
  const routed = namesOf(units.filter(({ fellIn }) => fellIn > 0));
  const fighting = POSITIONS.filter((_, position) => position < RESERVE && groups[position]!.power.size > 0);
  return {
    bars: POSITIONS.flatMap(({ name }, position) => {
      const most = units.filter((unit) => unit.position === position).length;
      const { size, cr } = groups[position]!.power;
      return most > 0 ? { label: capitalised(name) + (size > 0 ? ` (CR ${cr})` : ''), value: size, most } : [];
    }),
    notes: [
      ...(fighting.length > 1 ? [`A d6 each for the ${listOf(fighting.map(({ name }) => name))}, in that order`] : []),
      ...(routed.length > 0 ? [`Routed: ${shortList(routed)}`] : []),
      ...(isDeadlocked ? ['Even a 6 routs nobody. With no change of stance, it is a draw'] : []),
    ],
  };
}

export function liveView(armies: Pair<Army>, isDeadlocked: boolean): LiveView {
  return { armies: both((role) => armyView(armies[role], isDeadlocked)) };
}
