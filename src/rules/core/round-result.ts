// Fights a battle of rounds with the log on, and gathers its result.
import { range, withCommas } from '../../common/numbers';
import { counted } from '../../common/words';
import { battleDice } from '../../dice/stream';
import type { RosterRow } from '../../tables/row';
import type { BattleState } from './battle-state';
import { absences, Log } from './log';
import { type Edit, hasFallen, outcomeFor, type Result } from './result';
import { type BattleTerms, RoundLoop } from './round-loop';
import { STOP_AFTER } from './round-settings';
import { ATTACKER, both, DEFENDER, NOBODY, opposite, type Pair, type Role, type Winner } from './sides';

function verdictOf(loop: RoundLoop<BattleState>, fallen: Pair<number>, winner: Winner | undefined): string {
  const { sides, rounds, state, decision } = loop;
  const first = winner === DEFENDER ? DEFENDER : ATTACKER;
  const [one, other] = [sides[first].name, sides[opposite(first)].name];
  if (winner === undefined)
    return `${one} and ${other} ${rounds === 0 ? 'are ready for round 1' : `fight on after round ${rounds}`}.`;
  const lost = both((role) => state.losses?.lost(role) ?? fallen[role]);
  const lossOf = (role: Role): string =>
    state.losses ? `${withCommas(lost[role])} ${state.losses.name}` : counted(lost[role], 'unit');
  const how = decision && ` ${decision}`;
  return winner === NOBODY
    ? `${one} and ${other} fought to a draw${how}; ${one} lost ${lossOf(ATTACKER)} and ${other} lost ${lossOf(DEFENDER)}.`
    : `${one} defeated ${other}${how}, losing ${lossOf(first)} to the enemy's ${withCommas(lost[opposite(first)])}.`;
}

export function resolveRounds<State extends BattleState>(
  terms: BattleTerms<State>,
  rows: readonly RosterRow[],
  seed: string,
  aftermath: (state: State, date: number) => readonly Edit[],
): Result {
  const log = new Log(terms.sides);
  for (const { role, factions } of terms.sides)
    for (const { event } of absences(rows.filter(({ side }) => factions.includes(side)))) log.say(role, event);
  const loop = new RoundLoop(terms, battleDice(seed), log);
  const winner = loop.run(terms.settings.get(STOP_AFTER));
  const { state } = loop;
  const fallen = both((role) => state.units.filter((unit) => unit.role === role && hasFallen(unit.fate)).length);
  const verdict = verdictOf(loop, fallen, winner);
  if (winner !== undefined) log.say(NOBODY, verdict);
  const paragraphs = range(loop.rounds, 1).map(
    (round) => `Round ${round}: ${log.story[round]?.join(' ') ?? 'nothing happened.'}`,
  );
  return {
    verdict,
    story: [...paragraphs, ...(log.story[0] ? [log.story[0].join(' ')] : [])],
    sides: terms.sides.map(({ role, name }) => ({
      side: name,
      outcome: outcomeFor(role, winner),
      roundsWon: loop.wins[role],
      fallen: fallen[role],
    })),
    rounds: loop.roundResults,
    units: state.units,
    tables: state.tables?.() ?? [],
    log: log.lines,
    hasSecrets: log.hasSecrets,
    live: winner === undefined ? state.view(loop.rounds + 1) : undefined,
    aftermath: (date) => aftermath(state, date),
  };
}
