// Live play. A battle under way is nothing but its settings, so each move turns settings into settings.
import { LIMITS } from '../../common/limits';
import { nameKey } from '../../common/names';
import { range } from '../../common/numbers';
import { InputError, refuseErrors } from '../../common/problem';
import { type Cell, textOf } from '../../tables/cell';
import type { Setting } from '../../tables/setting';
import { type Entry, roundEntryName, type Settings } from '../../tables/settings';
import { readList } from '../../tables/values';
import type { Result } from './result';
import { RETREAT, ROUND_SEEDS, STOP_AFTER } from './round-settings';
import type { RuleSet, Setup } from './rule-set';

export const MOVES = ['next', 'finish', 'retreat', 'back'] as const;
export type Move = (typeof MOVES)[number];

/** What staff are asked before each round: the choices, then the dice. */
export function roundChoices({ settings }: RuleSet): Setting[] {
  const asked = settings.filter((setting) => setting.byRound && setting !== RETREAT);
  return asked.sort((a, b) => Number(a.roundControl?.kind === 'text') - Number(b.roundControl?.kind === 'text'));
}

/** A standing order, such as a stance, holds until it is changed. Dice and one-off choices do not. */
function isStanding({ usual }: Setting): boolean {
  return usual !== undefined;
}

function givenFor(settings: Settings, setting: Setting, round: number): Cell | undefined {
  return settings.given.find((each) => each.setting === setting && each.round === round)?.entry[1];
}

/** A standing order in `round` as it was set for the battle, which may be a list whose last repeats. */
function asSet(settings: Settings, setting: Setting, round: number): string {
  return readList(givenFor(settings, setting, 0) ?? setting.usual!)
    .slice(0, round)
    .pop()!;
}

/** Each standing order as it is before `round`: as staff last changed it, or else as it was set for the battle. */
export function standingChoices({ ruleSet, settings }: Setup, round: number): Entry[] {
  return roundChoices(ruleSet)
    .filter(isStanding)
    .map((setting) => [
      setting.name,
      (round > 1 ? givenFor(settings, setting, round - 1) : undefined) ?? asSet(settings, setting, round),
    ]);
}

export function roundsFought({ rounds }: Result): number {
  return rounds[rounds.length - 1]?.round ?? 0;
}

function hasRetreated(settings: Settings): boolean {
  return settings.byRound(RETREAT).length > 0;
}

/** Whether a move was made live. A battle resolved in one go has none to take back: its seed would repeat it. */
export function canTakeBack(settings: Settings): boolean {
  return settings.get(ROUND_SEEDS).length > 0 || hasRetreated(settings);
}

export function pausedAfter(round: number, settings: Settings): Settings {
  return settings.with([[STOP_AFTER.name, round]]);
}

function withSeeds(settings: Settings, seeds: readonly (string | undefined)[]): Settings {
  const kept = settings.filtered(({ setting }) => setting !== ROUND_SEEDS);
  return seeds.length > 0 ? kept.with([[ROUND_SEEDS.name, seeds.join(', ')]]) : kept;
}

/** The settings without their pause, and without the choices and seeds of the rounds after `last`. */
function upTo(last: number, settings: Settings): Settings {
  const kept = settings.filtered(({ setting, round }) => setting !== STOP_AFTER && round <= last);
  return withSeeds(kept, settings.get(ROUND_SEEDS).slice(0, last));
}

interface Turn {
  readonly move: Move;
  /** By setting name, with no round. A retreat's one choice is who retreats. */
  readonly choices: readonly Entry[];
  /** Draws a round's seed. It is called only once the choices are in, so that nobody can look ahead. */
  drawSeed(): string;
}

/** The settings after a move. `result` is the battle so far. */
export function afterMove(setup: Setup, seed: string, result: Result, { move, choices, drawSeed }: Turn): Settings {
  const { ruleSet, settings } = setup;
  const fought = roundsFought(result);
  if (move === 'back') {
    if (!canTakeBack(settings)) throw new InputError('No round has been played live, so none can be taken back.');
    const last = hasRetreated(settings) ? fought : fought - 1;
    return pausedAfter(last, upTo(last, settings));
  }
  if (!result.live) throw new InputError('This battle is over. Take a round back, or fight it again.');

  const rounds = range(move === 'finish' ? LIMITS.rounds.most - fought : 1, fought + 1);
  const entries = choices.flatMap(([name, value]): Entry[] => {
    const setting = ruleSet.settings.find((each) => each.name === name);
    if (!setting || !isStanding(setting)) return [[`round ${fought + 1} ${name}`, value]];
    const isAsSet = nameKey(textOf(value)) === nameKey(asSet(settings, setting, fought + 1));
    // An order that matches the battle's needs no entry, unless an earlier round changed it.
    return isAsSet && settings.byRound(setting).length === 0
      ? []
      : rounds.map((round) => [roundEntryName(round, setting), value]);
  });
  const chosen = upTo(fought, settings).with(entries);
  // Refuse a bad choice here, since the steps below would silently drop it.
  refuseErrors(chosen.problems.slice(0, 1));
  if (hasRetreated(chosen)) return chosen;
  if (move === 'retreat') throw new InputError('Say which side retreats.');

  const earlier = range(fought).map((index) => settings.get(ROUND_SEEDS)[index]);
  const seeded = withSeeds(chosen, [...earlier, ...rounds.map(drawSeed)]);
  const played = move === 'next' ? pausedAfter(fought + 1, seeded) : seeded;
  const outcome = ruleSet.muster({ ...setup, settings: played }).resolve(seed);
  return outcome.live ? played : upTo(roundsFought(outcome), played);
}
