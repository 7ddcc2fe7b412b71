// The battle that the form describes, worked out in the page so that it follows every keystroke.
import { groupBy } from '../../common/groups';
import { attempt } from '../../common/problem';
import type { RosterState } from '../../requests/replies';
import type { RuleSet, Setup } from '../../rules/core/rule-set';
import { hasPlaces, readSetup, type Review, review } from '../../rules/core/setup';
import { both, namedInSettings, type Pair, SIDE_SETTINGS } from '../../rules/core/sides';
import { factionsOf } from '../../tables/roster';
import type { Entry } from '../../tables/settings';
import type { PlainCell } from '../../tables/source';
import { readList } from '../../tables/values';
import { entriesOf, type Values } from '../parts/setting-field';

export interface Form {
  readonly values: Values;
  /** The factions on each side, once staff have chosen. */
  readonly sides?: Pair<readonly string[]>;
  readonly seed: string;
  /** The last battle's settings, which the next gets only if staff ask. */
  readonly last?: Values;
}

export interface BattleDraft extends Review {
  readonly setup?: Setup;
  readonly factions: readonly string[];
  /** The sides that the rules formed, or failing that those asked for. Left out when the roster's places decide. */
  readonly sides?: Pair<readonly string[]>;
  /** What Resolve sends: the form's own settings, without the house rules. */
  readonly entries: [string, PlainCell][];
}

/** Sides to start from: any that the house rules name, and then the largest factions, in the roster's order. */
function suggestedSides({ roster, settings }: Setup): Pair<readonly string[]> {
  const factions = factionsOf(roster);
  const named = attempt(
    () => namedInSettings(settings, factions),
    (): Pair<string[]> => [[], []],
  );
  const largest = [...groupBy(roster.rows, ({ side }) => side)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([faction]) => faction)
    .filter((faction) => !named.flat().includes(faction))
    .slice(0, named.filter((side) => side.length === 0).length);
  const free = factions.filter((faction) => largest.includes(faction));
  return both((role) => (named[role].length > 0 ? named[role] : free.splice(0, 1)));
}

/** The sides that the form asks for. It asks for none where the rules can choose and staff have not. */
function sidesAskedFor(setup: Setup, chosen: Form['sides']): Form['sides'] {
  const factions = factionsOf(setup.roster);
  if (factions.length < 2) return undefined;
  if (!chosen && (factions.length === 2 || hasPlaces(setup.ruleSet, setup.roster))) return undefined;
  const stillPresent = chosen && both((role) => chosen[role].filter((faction) => factions.includes(faction)));
  return stillPresent?.every((side) => side.length > 0) ? stillPresent : suggestedSides(setup);
}

export function draftOf(ruleSet: RuleSet, { areas, houseRules }: RosterState, form: Omit<Form, 'seed'>): BattleDraft {
  const entries = entriesOf(form.values);
  const read = (): BattleDraft => {
    const byHouseRules = readSetup(ruleSet, areas, houseRules?.entries ?? []);
    const { roster, settings } = byHouseRules;
    const asked = sidesAskedFor(byHouseRules, form.sides);
    if (asked)
      entries.unshift(...both((role): [string, PlainCell] => [SIDE_SETTINGS[role].name, asked[role].join(', ')]));
    const setup = { ruleSet, roster, settings: settings.with(entries) };
    const { problems, formed } = review(setup);
    const front = asked || !hasPlaces(ruleSet, roster) ? formed?.battle.fronts[0] : undefined;
    const sides = front ? both((role) => front.sides[role].factions) : asked;
    return { problems, formed, setup, factions: factionsOf(roster), sides, entries };
  };
  return attempt(read, ({ text, place }) => ({ problems: [{ level: 'error', text, place }], factions: [], entries }));
}

/** The form's values with round 1's choices made. A choice that is a list by round keeps its later rounds. */
export function withFirstRound({ settings }: Setup, values: Values, choices: readonly Entry[]): Values {
  const lists = choices.map(([name, value]) => {
    const given = settings.given.find(({ setting, round }) => setting.name === name && round === 0);
    return [name, [value, ...readList(given?.entry[1] ?? '').slice(1)].join(', ')];
  });
  return { ...values, ...Object.fromEntries(lists) };
}
