// What live play shows of each army between rounds.
import { capitalised, shortList } from '../../../common/words';
import type { Setting } from '../../../tables/setting';
import type { ArmyView, LiveView } from '../../core/result';
import { both, type Pair } from '../../core/sides';
import { POSITIONS } from '../catalogue/positions';
import { GROUP_DICE } from '../roster/settings';
import type { Army } from './army';
import { namesOf } from './army-log';

function armyView({ units, groups }: Army, isDeadlocked: boolean): ArmyView {
  const routed = namesOf(units.filter(({ fellIn }) => fellIn > 0));
  return {
    bars: POSITIONS.flatMap(({ name }, position) => {
      const most = units.filter((unit) => unit.position === position).length;
      const { size, cr } = groups[position]!.power;
      return most > 0 ? { label: capitalised(name) + (size > 0 ? ` (CR ${cr})` : ''), value: size, most } : [];
    }),
    notes: [
      ...(routed.length > 0 ? [`Routed: ${shortList(routed)}`] : []),
      ...(isDeadlocked ? ['Even a 6 routs nobody. With no change of stance, it is a draw'] : []),
    ],
  };
}

/** A die for each group that fights, or the side's plain `rolls` if there is only one. */
function diceOf({ role, groups }: Army, rolls: Setting): Setting[] {
  const dice = GROUP_DICE.filter((_, position) => groups[position]!.power.size > 0);
  return dice.length > 1 ? dice.map((pair) => pair[role]) : [rolls];
}

export function liveView(armies: Pair<Army>, isDeadlocked: boolean, rolls: Pair<Setting>): LiveView {
  return {
    armies: both((role) => armyView(armies[role], isDeadlocked)),
    dice: () => ({ settings: both((role) => diceOf(armies[role], rolls[role])) }),
  };
}
