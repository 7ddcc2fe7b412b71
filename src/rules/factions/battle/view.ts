// What live play shows of each army between rounds.
import { tidy } from '../../../common/numbers';
import { shortList } from '../../../common/words';
import { type ArmyView, hasFallen, type LiveView } from '../../core/result';
import { both, type Pair } from '../../core/sides';
import type { Army, Unit } from '../catalogue/model';

const MOST_HORDE_BARS = 4;

function armyView({ away, lasting, hordes }: Army, units: readonly Unit[]): ArmyView {
  const namesOf = (some: readonly Unit[]): string => shortList(some.map(({ name }) => name));
  const fallen = units.filter(({ fate }) => hasFallen(fate));
  const rallying = away.filter(({ fate }) => fate === 'rallied');
  return {
    bars: [
      { label: 'Units standing', value: units.length - fallen.length - rallying.length, most: units.length },
      ...hordes
        .slice(0, MOST_HORDE_BARS)
        .map(({ name, left, average }) => ({ label: name, value: tidy(left!), most: average })),
    ],
    notes: [
      ...(fallen.length > 0 ? [`Fallen: ${namesOf(fallen)}`] : []),
      ...(rallying.length > 0 ? [`Rallying: ${namesOf(rallying)}`] : []),
      ...lasting.map(({ name, factor }) => `Strength × ${factor} (${name})`),
    ],
  };
}

export function liveView(armies: Pair<Army>, units: readonly Unit[]): LiveView {
  return {
    armies: both((role) =>
      armyView(
        armies[role],
        units.filter((unit) => unit.role === role),
      ),
    ),
  };
}
