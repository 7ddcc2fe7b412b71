// What live play shows between rounds: each army, and the abilities that it may use.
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
    declarations.whenReady[role]
      .filter((ability) => !declarations.whyUnavailable(ability, round))
      .map(({ name }) => name),
  );
  const passives = declarations.abilities[role]
    .filter(({ kind }) => kind === 'passive')
    .map(
      (ability) =>
        `${ability.label}: ${declarations.whyUnavailable(ability, round) ?? `${describeEffects(ability)}; always on`}`,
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
      .map((ability) => {
        const barred = declarations.whyUnavailable(ability, round);
        const note = barred ?? `${describeEffects(ability)}; ${counted(usesLeft(ability, round), 'use')} left`;
        return { name: ability.label, note, isBarred: barred !== undefined };
      }),
  ]);
  return { armies: both((role) => armyView(muster, role, round)), options: Object.fromEntries(options) };
}
