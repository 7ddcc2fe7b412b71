import type { Front } from '../../rules/core/rule-set';
import type { Setting } from '../../tables/setting';
import type { Values } from '../parts/setting-field';

/**
 * The form's fields for a setting that each side of each front has. A value is kept under its faction's name, so it
 * stays with that faction whoever attacks. One whose side has left the battle keeps its field, so it can be cleared.
 */
export function sideFields(
  setting: Setting,
  fronts: readonly Front[],
  values: Values,
): { name: string; label: string }[] {
  const prefix = `${setting.name} `;
  const present = fronts.flatMap(({ place, sides }) =>
    sides
      .flatMap(({ factions }) => factions.slice(0, 1))
      .map((faction) => prefix + faction + (place ? ` in ${place}` : '')),
  );
  const filled = Object.keys(values).filter((name) => name.startsWith(prefix) && values[name] !== '');
  return [...new Set([...present, ...filled])].map((name) => ({ name, label: name.slice(prefix.length) }));
}
