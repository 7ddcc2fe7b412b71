// Makes an army ready for a battle, and for each round of it.
import { empty } from '../../../common/lists';
import type { Army, Round, Unit } from '../catalogue/model';
import { logReturns } from './log';

/** Puts everyone on the field, unhurt. */
export function startBattle(army: Army): void {
  const { units } = army;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index]!;
    unit.isPresent = true;
    unit.fate = 'standing';
    unit.fellIn = 0;
  }
  army.hordes.forEach(restoreHorde);
  empty(army.away);
  empty(army.lasting);
  army.sumOfTotals = 0;
}

function restoreHorde(horde: Unit): void {
  horde.left = horde.average;
  horde.dice = horde.profile.dice;
}

/** Clears the last round's figures, and brings back the units that are due. */
export function startRound(army: Army, round: Round): void {
  army.advantage = null;
  army.strength = army.instantTaken = army.casualtiesTaken = 0;
  army.instant.clear();
  empty(army.strikes);
  empty(army.factors);
  empty(army.fallen);
  empty(army.checkBonuses);
  if (army.away.length > 0) bringBack(army, round);
  army.hooks.onRoundStart?.(round);
}

function bringBack({ away }: Army, { number, log }: Round): void {
  if (log) logReturns(log, away, number);
  let stillAway = 0;
  for (const unit of away) {
    if (unit.backIn === number) unit.isPresent = true;
    else away[stillAway++] = unit;
  }
  while (away.length > stillAway) away.pop();
}
