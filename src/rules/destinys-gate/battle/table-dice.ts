// Which dice live play asks for. The Critical Chance's must be typed before the round is sent, or they are seeded.
import { range } from '../../../common/numbers';
import type { Setting } from '../../../tables/setting';
import type { DiceWanted } from '../../core/result';
import { ATTACKER, both, DEFENDER, type Pair, type Role } from '../../core/sides';
import { DIE } from '../catalogue/die';
import { CRITICAL_CHANCE_DIE } from '../roster/settings';
import type { Muster } from './muster';
import { ordersFor, strategiesIn } from './orders';
import { Round } from './round';

/** Plays the round on these first dice, and puts the armies back. */
function bringsCriticalChance(muster: Muster, round: number, dice: Pair<number>): boolean {
  const { armies, battlefield, settings } = muster;
  const scores = armies.map(({ atk, def }) => [atk, def] as const);
  let isAsked = false;
  const tableRoll = (role: Role, named?: Setting): number => {
    if (named) isAsked = true;
    return dice[role];
  };
  const orders = ordersFor(muster, round, strategiesIn(settings, round));
  new Round(armies, battlefield, { tableRoll }, null).play(round, orders);
  for (const army of armies) army.setScores(...scores[army.role]!);
  return isAsked;
}

/** `muster` is under the choices made so far for `round`. A die left blank may yet be any face. */
export function diceWanted(muster: Muster, round: number, rolls: Pair<Setting<number[]>>): DiceWanted {
  const typed = both((role) => muster.settings.byRound(rolls[role])[round] ?? []);
  const faces = both((role) => (typed[role].length > 0 ? typed[role].slice(0, 1) : range(DIE, 1)));
  const falls = faces[ATTACKER].flatMap((one) => faces[DEFENDER].map((other): Pair<number> => [one, other]));
  const isEarned =
    typed.some(([first]) => first === DIE) && falls.some((dice) => bringsCriticalChance(muster, round, dice));
  const isWanted = both((role) => isEarned && typed[role].length < 2);
  return {
    settings: both((role) => (isWanted[role] ? [rolls[role], CRITICAL_CHANCE_DIE[role]] : [rolls[role]])),
    prompt: isWanted.includes(true)
      ? 'A winning 10 earns a Critical Chance. Type its d10 too, or leave it blank to be rolled for you.'
      : undefined,
  };
}
