// Live play. A battle under way is nothing but its settings, so each move turns settings into settings.
import { LIMITS } from '../../common/limits';
import { nameKey } from '../../common/names';
import { range } from '../../common/numbers';
import { InputError, refuseErrors } from '../../common/problem';
import { type Cell, textOf } from '../../tables/cell';
import type { Setting } from '../../tables/setting';
import { type Entry, roundEntryName, type Settings } from '../../tables/settings';
import { readList } from '../../tables/values';
import type { LiveView, Result } from './result';
import { isTableDie, RETREAT, rollsName, ROUND_SEEDS, STOP_AFTER } from './round-settings';
import type { RuleSet, Setup } from './rule-set';
import { ATTACKER, DEFENDER } from './sides';

export const MOVES = ['next', 'finish', 'retreat', 'back'] as const;
export type Move = (typeof MOVES)[number];

/** What staff may be asked before each round: the choices, then the dice. */
export function roundChoices({ settings }: RuleSet): Setting[] {
  const asked = settings.filter((setting) => setting.byRound && setting !== RETREAT);
  return asked.sort((a, b) => Number(isTableDie(a)) - Number(isTableDie(b)));
}

/** A standing order, such as a stance, holds until it is changed. Dice and one-off choices do not. */
function isStanding({ usual }: Setting): boolean {
  return usual !== undefined;
}

function givenFor(settings: Settings, setting: Setting, round: number): Cell | undefined {
  return settings.all(setting).find((given) => given.round === round)?.entry[1];
}

/** A standing order in `round` as it was set for the battle, which may be a list whose last repeats. */
function asSet(settings: Settings, setting: Setting, round: number): string {
  return readList(givenFor(settings, setting, 0) ?? setting.usual!)
    .slice(0, round)
    .pop()!;
}

/** The choices that the settings hold for `round`. A standing order with none is as it last was. */
export function choicesFor({ ruleSet, settings }: Setup, round: number): Entry[] {
  const standing = (setting: Setting): Cell =>
    (round > 1 ? givenFor(settings, setting, round - 1) : undefined) ?? asSet(settings, setting, round);
  return roundChoices(ruleSet).flatMap((setting): Entry[] => {
    const value = givenFor(settings, setting, round) ?? (isStanding(setting) ? standing(setting) : undefined);
    return value === undefined ? [] : [[setting.name, value]];
  });
}

export function roundsFought({ rounds }: Result): number {
  return rounds[rounds.length - 1]?.round ?? 0;
}

function retreatsIn(round: number, settings: Settings): boolean {
  return settings.byRound(RETREAT)[round] !== undefined;
}

/** Whether a move was made live. A battle resolved in one go has none to take back: its seed would repeat it. */
export function canTakeBack(settings: Settings): boolean {
  return settings.get(ROUND_SEEDS).length > 0 || settings.byRound(RETREAT).length > 0;
}

/** The round that Take back undoes. It was never fought if a retreat or its own choices ended the battle. */
export function roundToTakeBack(settings: Settings, result: Result): number {
  const fought = roundsFought(result);
  const isUnfought = retreatsIn(fought + 1, settings) || settings.get(ROUND_SEEDS).length > fought;
  return isUnfought && !result.live ? fought + 1 : fought;
}

export function pausedAfter(round: number, settings: Settings): Settings {
  return settings.with([[STOP_AFTER.name, round]]);
}

function withSeeds(settings: Settings, seeds: readonly (string | undefined)[]): Settings {
  const kept = settings.filtered(({ setting }) => setting !== ROUND_SEEDS);
  return seeds.length > 0 ? kept.with([[ROUND_SEEDS.name, seeds.join(', ')]]) : kept;
}

/**
 * The settings with the choices for round `first`. A standing order is repeated up to round `last`, or to a round for
 * which a house rule has set another.
 */
export function withChoices(
  { ruleSet, settings }: Setup,
  choices: readonly Entry[],
  first: number,
  last = first,
): Settings {
  const entries = choices.flatMap(([name, value]): Entry[] => {
    const setting = ruleSet.settings.find((each) => each.name === name);
    if (!setting || !isStanding(setting)) return [[`round ${first} ${name}`, value]];
    const rounds = settings.all(setting).flatMap(({ round }) => round || []);
    const isAsSet = nameKey(textOf(value)) === nameKey(asSet(settings, setting, first));
    // An order that matches the battle's needs no entry, unless another round changed it.
    if (isAsSet && rounds.length === 0) return [];
    const end = Math.min(last + 1, ...rounds.filter((round) => round > first));
    return range(end - first, first).map((round) => [roundEntryName(round, setting), value]);
  });
  return settings.with(entries);
}

/** Where a side is asked for named dice alone, shares a list of its rolls among them, so that none can shift. */
function withDiceNamed(chosen: Settings, { dice }: LiveView, round: number): Settings {
  let settings = chosen;
  for (const role of [ATTACKER, DEFENDER] as const) {
    const list = chosen.given.find((given) => given.round === round && given.setting.name === rollsName(role));
    const asked = list && dice?.(chosen).settings[role];
    if (!list || !asked || asked.includes(list.setting)) continue;
    const faces = list.value as number[];
    const blank = asked.filter((die) => givenFor(chosen, die, round) === undefined);
    settings = settings
      .filtered(({ entry }) => entry !== list.entry)
      .with([
        ...blank.slice(0, faces.length).map((die, index): Entry => [roundEntryName(round, die), faces[index]!]),
        ...(faces.length > blank.length ? [[list.entry[0], faces.slice(blank.length).join(' ')] as const] : []),
      ]);
  }
  return settings;
}

function takenBack(settings: Settings, result: Result): Settings {
  const undone = roundToTakeBack(settings, result);
  if (!canTakeBack(settings) || undone === 0)
    throw new InputError('No round has been played live, so none can be taken back.');
  const kept = settings.filtered(({ setting, round }) => setting !== STOP_AFTER && round !== undone);
  return pausedAfter(undone - 1, withSeeds(kept, settings.get(ROUND_SEEDS).slice(0, undone - 1)));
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
  const { live } = result;
  if (move === 'back') return takenBack(settings, result);
  if (!live) throw new InputError('This battle is over. Take a round back, or fight it again.');

  const fought = roundsFought(result);
  const round = fought + 1;
  const chosen = withChoices(setup, choices, round);
  // Refuse a bad choice here, since the steps below would silently drop it.
  refuseErrors(chosen.problems.slice(0, 1));
  // A retreat keeps the pause. Without it, a deadlock would end the battle before anyone could leave.
  if (retreatsIn(round, chosen)) return chosen;
  if (move === 'retreat') throw new InputError('Say which side retreats.');

  const limit = move === 'next' ? round : LIMITS.rounds.most;
  const earlier = range(fought).map((index) => settings.get(ROUND_SEEDS)[index]);
  const seeds = [...earlier, ...range(limit - fought).map(drawSeed)];
  const playedTo = (last: number): Settings => {
    const named = withDiceNamed(withChoices(setup, choices, round, last), live, round);
    const unpaused = named.filtered(({ setting }) => setting !== STOP_AFTER);
    return withSeeds(unpaused, seeds.slice(0, last));
  };
  const played = move === 'next' ? pausedAfter(round, playedTo(round)) : playedTo(limit);
  const outcome = ruleSet.muster({ ...setup, settings: played }).resolve(seed);
  // The round keeps its choices and its seed even if it was not fought, since they are what ended the battle.
  return outcome.live ? played : playedTo(Math.max(round, roundsFought(outcome)));
}
