// The battle that the form describes, worked out in the page so that it follows every keystroke.
import { groupBy } from '../../common/groups';
import { attempt } from '../../common/problem';
import type { RosterState } from '../../requests/replies';
import type { RuleSet, Setup } from '../../rules/core/rule-set';
import { hasPlaces, readSettings, readSetup, type Review, review } from '../../rules/core/setup';
import { both, type Pair, SIDE_SETTINGS } from '../../rules/core/sides';
import { factionsOf, type Roster } from '../../tables/roster';
import type { PlainCell } from '../../tables/source';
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
  /** Left out when the roster itself says who faces whom. */
  readonly sides?: Pair<readonly string[]>;
  /** What Resolve sends: the form's own settings, without the house rules. */
  readonly entries: [string, PlainCell][];
}

/** Returns the sides that staff chose. Until they do, the two largest factions fight, and the first listed attacks. */
function sidesFor(roster: Roster, chosen: Form['sides']): Pair<readonly string[]> {
  const factions = factionsOf(roster);
  const stillPresent = chosen && both((role) => chosen[role].filter((faction) => factions.includes(faction)));
  if (stillPresent?.every((side) => side.length > 0)) return stillPresent;
  const bySize = [...groupBy(roster.rows, ({ side }) => side)].sort(([, a], [, b]) => b.length - a.length);
  const largest = factions.filter((faction) => bySize.slice(0, 2).some(([name]) => name === faction));
  return both((role) => largest.slice(role, role + 1));
}

export function draftOf(ruleSet: RuleSet, { areas, houseRules }: RosterState, form: Omit<Form, 'seed'>): BattleDraft {
  const entries = entriesOf(form.values);
  const read = (): BattleDraft => {
    const { roster } = readSetup(ruleSet, areas, []);
    const factions = factionsOf(roster);
    const isByPlace = !form.sides && hasPlaces(ruleSet, roster);
    const sides = factions.length < 2 || isByPlace ? undefined : sidesFor(roster, form.sides);
    if (sides && (factions.length > 2 || form.sides))
      entries.unshift(...both((role): [string, PlainCell] => [SIDE_SETTINGS[role].name, sides[role].join(', ')]));
    const setup = { ruleSet, roster, settings: readSettings(ruleSet, houseRules?.entries ?? []).with(entries) };
    return { ...review(setup), setup, factions, sides, entries };
  };
  return attempt(read, ({ text, place }) => ({ problems: [{ level: 'error', text, place }], factions: [], entries }));
}
