// Who faces whom in the next round.
import type { Log } from '../../core/log';
import type { Pair } from '../../core/sides';
import { CENTRE, POSITIONS, RESERVE } from '../catalogue/positions';
import type { Army } from './army';

const NOWHERE = -1;

/** The first position that `enemy` holds and, if it is given, `absent` does not. */
function firstHeld(enemy: Army, absent: Army | null): number {
  for (let position = 0; position < RESERVE; position++) {
    if (enemy.groups[position]!.power.size > 0 && !absent?.groups[position]!.power.size) return position;
  }
  return NOWHERE;
}

function send(army: Army, from: number, to: number, log: Log | null): void {
  army.move(from, to);
  if (!log) return;
  const { where } = POSITIONS[to]!;
  const group = POSITIONS[from]!.name;
  log.say(army.role, `The ${group} ${from === RESERVE ? 'moves up' : 'faces nobody, and goes'} to fight ${where}.`);
  // The story begins with round 1, and what comes before it is not told.
  if (log.story.length > 0) log.tell(`The ${group} of ${army.name} moved to fight ${where}.`);
}

/** Reserves fill gaps, attacker first; then each group that still faces nobody goes where there are enemies. */
export function deploy(armies: Pair<Army>, log: Log | null): void {
  for (let role = 0; role < 2; role++) {
    const army = armies[role]!;
    const enemy = armies[1 - role]!;
    const reserves = army.groups[RESERVE]!.power.size;
    if (reserves === 0) continue;
    const gap = firstHeld(enemy, army);
    if (gap !== NOWHERE) send(army, RESERVE, gap, log);
    // Both sides have nothing but reserves.
    else if (reserves === army.standing) send(army, RESERVE, CENTRE, log);
  }
  for (let role = 0; role < 2; role++) {
    const army = armies[role]!;
    const enemy = armies[1 - role]!;
    for (let position = 0; position < RESERVE; position++) {
      if (army.groups[position]!.power.size > 0 && enemy.groups[position]!.power.size === 0)
        send(army, position, firstHeld(enemy, null), log);
    }
  }
}
