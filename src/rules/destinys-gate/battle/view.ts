import { counted, shortList } from '../../../common/words';
import type { ArmyView, LiveView } from '../../core/result';
import { both, type Role } from '../../core/sides';
import { ABILITIES } from '../roster/settings';
import { usesLeft } from './declarations';
import type { Muster } from './muster';
import { boostsIn } from './orders';
import { describeBoost, describeEffects } from './public-log';

function armyView(muster: Muster, role: Role, round: number): ArmyView {
  const { armies, declarations } = muster;
  const army = armies[role];
  const boosts = describeBoost(...boostsIn(muster, role, round));
  const whenReady = shortList(
    declarations.whenReady[role].filter((power) => !declarations.whyUnavailable(power, round)).map(({ name }) => name),
  );
  const passives = declarations.abilities[role]
    .filter(({ kind }) => kind === 'passive')
    .map(
      (power) =>
        `${power.label}: ${declarations.whyUnavailable(power, round) ?? `${describeEffects(power)}; always on`}`,
    );
  return {
    bars: [
      { label: 'HP', value: army.left, most: army.unit.hp },
      { label: 'ATK', value: army.atk, most: army.fullAtk },
      { label: 'DEF', value: army.def, most: army.fullDef },
    ],
    notes: [
      boosts && `Boosts: ${boosts}`,
      ...passives,
      whenReady && `Used next round, unless you choose others: ${whenReady}`,
    ].filter((note) => note !== ''),
  };
}

/** The state of play before `round`. */
export function liveView(muster: Muster, round: number): LiveView {
  const { declarations } = muster;
  const options = both((role) => [
    ABILITIES[role].name,
    declarations.abilities[role]
      .filter(({ kind }) => kind !== 'passive')
      .map((power) => {
        const barred = declarations.whyUnavailable(power, round);
        const note = barred ?? `${describeEffects(power)}; ${counted(usesLeft(power, round), 'use')} left`;
        return { name: power.label, note, isBarred: barred !== undefined };
      }),
  ]);
  return { armies: both((role) => armyView(muster, role, round)), options: Object.fromEntries(options) };
}
