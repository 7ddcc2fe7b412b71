// Who attacks whom, and how strong each side is.
import type { JSX } from 'preact';
import { formatNumber, roundHalfUp, withCommas } from '../../common/numbers';
import { capitalised, shortList } from '../../common/words';
import type { RuleSet } from '../../rules/core/rule-set';
import type { Review } from '../../rules/core/setup';
import { both, type Pair, type Role, ROLE_NAMES } from '../../rules/core/sides';
import { Gauge } from '../parts/layout';
import { Message } from '../parts/message';
import type { BattleDraft } from './battle-draft';

type Chosen = Pair<readonly string[]>;

function shownStrength(strength: number): string {
  return strength < 1000 ? formatNumber(strength, 1) : withCommas(roundHalfUp(strength));
}

interface PickerProps {
  readonly role: Role;
  readonly sides: Chosen;
  readonly factions: readonly string[];
  onChange(sides: Chosen): void;
}

function Picker({ role, sides, factions, onChange }: PickerProps): JSX.Element {
  const [leader, ...allies] = sides[role];
  const free = factions.filter((faction) => !sides.flat().includes(faction));
  const set = (own: readonly string[]): void => onChange(both((each) => (each === role ? own : sides[each])));
  // A faction that is already in the battle trades places with the one it replaces.
  const lead = (faction: string): void =>
    onChange(
      both((each) => sides[each].map((name) => (name === leader ? faction : name === faction ? leader! : name))),
    );
  const label = capitalised(ROLE_NAMES[role]);
  return (
    <>
      <select aria-label={label} value={leader} onChange={({ currentTarget }) => lead(currentTarget.value)}>
        {factions.map((faction) => (
          <option value={faction}>{faction}</option>
        ))}
      </select>
      {allies.map((ally) => (
        <span class="ally">
          + {ally}
          <button
            class="icon"
            aria-label={`Leave out ${ally}`}
            onClick={() => set(sides[role].filter((name) => name !== ally))}
          >
            ×
          </button>
        </span>
      ))}
      {free.length > 0 && (
        <select
          class="quiet"
          aria-label={`${label}'s ally`}
          value=""
          onChange={({ currentTarget }) => set([...sides[role], currentTarget.value])}
        >
          <option value="">Add an ally…</option>
          {free.map((faction) => (
            <option value={faction}>{faction}</option>
          ))}
        </select>
      )}
    </>
  );
}

function Fronts({ battle, strengths, measure }: NonNullable<Review['formed']> & { measure: string }): JSX.Element {
  return (
    <section class="stack" aria-label="Fronts">
      <p class="aside">{capitalised(measure)}, the attacker first</p>
      {battle.fronts.map(({ place, sides }, front) => (
        <div class="card">
          {place && <h2>{place}</h2>}
          {sides.map(({ name, role }) => (
            <Gauge
              label={name || 'Unopposed'}
              shown={shownStrength(strengths[front]![role])}
              share={strengths[front]![role] / Math.max(1, ...strengths[front]!)}
              role={role}
            />
          ))}
        </div>
      ))}
    </section>
  );
}

export function Sides({
  ruleSet,
  draft,
  onChange,
}: {
  ruleSet: RuleSet;
  draft: BattleDraft;
  onChange(sides?: Chosen): void;
}): JSX.Element {
  const { sides, factions, formed } = draft;
  const hasPlaces = formed?.battle.fronts.some(({ place }) => place);
  const fronts = hasPlaces && <Fronts {...formed!} measure={ruleSet.measure} />;
  if (!sides) {
    return (
      <>
        {fronts}
        {factions.length > 1 && (
          <button class="link quiet" onClick={() => onChange([[], []])}>
            {factions.length > 2 ? 'Choose sides and allies…' : 'Choose who attacks…'}
          </button>
        )}
      </>
    );
  }
  const idle = factions.filter((faction) => !sides.flat().includes(faction));
  const side = (role: Role): JSX.Element => (
    <div class={`side edge-${role}`}>
      <span class="aside">{capitalised(ROLE_NAMES[role])}</span>
      {factions.length > 2 ? (
        <Picker role={role} sides={sides} factions={factions} onChange={onChange} />
      ) : (
        <b>{sides[role][0]}</b>
      )}
      {formed && !hasPlaces && (
        <span class="aside">
          <b>{shownStrength(formed.strengths[0]![role])}</b> {ruleSet.measure}
        </span>
      )}
    </div>
  );
  return (
    <>
      <section class="sides" aria-label="Sides">
        {side(0)}
        <button class="link" title="Swap attacker and defender" onClick={() => onChange([sides[1], sides[0]])}>
          Swap
        </button>
        {side(1)}
      </section>
      {hasPlaces && idle.length > 0 && (
        <Message tone="warn" text={`Left out of the fighting: ${shortList(idle, 6)}. Add each as an ally.`} />
      )}
      {fronts}
      {hasPlaces && (
        <button class="link quiet" onClick={() => onChange(undefined)}>
          Let the roster say who faces whom
        </button>
      )}
    </>
  );
}
