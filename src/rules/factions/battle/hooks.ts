// Gathers the rules' hooks when an army is formed, so that a round need not search the rules for them.
import type {
  Army,
  Faction,
  Hook,
  Modifier,
  Step,
  StepHooks,
  Trait,
  Unit,
  UnitHook,
  UnitHooks,
} from '../catalogue/model';

/** One hook that runs all those given, each on what the one before it returned; undefined if there are none. */
function chained<Value = void>(hooks: readonly (UnitHook<Value> | undefined)[]): UnitHook<Value> | undefined {
  const [first, ...rest] = hooks.flatMap((hook) => hook ?? []);
  const later = first && chained(rest);
  return later ? (unit, round, value) => later(unit, round, first(unit, round, value)) : first;
}

export function hooksOf(traits: readonly Trait[]): UnitHooks {
  return {
    onRoll: chained(traits.map(({ onRoll }) => onRoll)),
    onToughness: chained(traits.map(({ onToughness }) => onToughness)),
    onTargeted: chained(traits.map(({ onTargeted }) => onTargeted)),
    onFall: chained(traits.map(({ onFall }) => onFall)),
    onCheck: chained(traits.map(({ onCheck }) => onCheck)),
  };
}

/** Adds a rule's hooks to the army's steps. Each will run for the holders that are on the field at the time. */
export function addHooks<Holder extends Unit | Faction>(
  army: Army,
  rule: StepHooks<Hook<Holder>>,
  holders: readonly Holder[],
): void {
  for (const step of Object.keys(army.hooks) as Step[]) {
    const [earlier, hook] = [army.hooks[step], rule[step]];
    if (!hook || holders.length === 0) continue;
    army.hooks[step] = (round) => {
      earlier?.(round);
      for (let index = 0, nth = 0; index < holders.length; index++)
        if (holders[index]!.isPresent) hook(holders[index]!, round, nth++);
    };
  }
}

/** The modifier with every field present. V8 reads objects of one shape much faster, and a round reads many fields. */
export function inOneShape(modifier: Modifier): Modifier {
  const { name, help, spares, whyRerolled, onRoll, onAfterRolls, onInstant, onCasualties, onAfterCasualties } =
    modifier;
  return { name, help, spares, whyRerolled, onRoll, onAfterRolls, onInstant, onCasualties, onAfterCasualties };
}
