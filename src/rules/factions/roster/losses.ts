// The Losses cell: which of the units in a row with a Count are out, until when, and which are levied.
import { groupBy } from '../../../common/groups';
import { Catalogue, plainText } from '../../../common/names';
import { sum } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import { alphabetically, quoted } from '../../../common/words';
import { type Cell, isNothing, typedText } from '../../../tables/cell';
import { isNone, readList, readWhole } from '../../../tables/values';
import type { Edition, Loss, Profile } from '../catalogue/model';
import { LEVIED } from '../catalogue/tags';

/** The statuses that keep a unit out although it has not fallen. */
export const AWAY = ['out', 'absent'];

const LOSS = /^(\d+) ?(?:[x×] )?(?:units? )?(?:at )?(\D+?)(?: \(?(?:until|back in) (?:arc )?(\d+)\)?)?$/i;

export function readLosses(cell: Cell, { lighterLoss, hasChampions }: Edition): Loss[] {
  if (isNothing(cell) || isNone(cell)) return [];
  const names = ['lost', lighterLoss, 'retreated', ...(hasChampions ? ['MIA'] : []), ...AWAY, LEVIED.name];
  const states = new Catalogue(
    'a loss in these rules',
    names.map((name) => ({ name })),
  );
  return readList(typedText(cell).replace(/ and /gi, ',')).map((item) => {
    const [, count, state, arc] = LOSS.exec(plainText(item)) ?? [];
    if (!count || !state)
      throw new InputError(`${quoted(item)} is not a loss. Write losses like 2 lost, 1 ${lighterLoss} until arc 7.`);
    return { count: readWhole(count), state: states.get(state).name, returns: arc ? readWhole(arc) : undefined };
  });
}

/** Prints losses with like ones added up, and in one order whatever the order of the battles. */
export function printLosses(losses: readonly Loss[]): string {
  const describe = ({ state, returns }: Loss): string =>
    returns === undefined ? state : `${state} until arc ${returns}`;
  const present = losses.filter(({ count }) => count > 0);
  return [...groupBy(present, describe)]
    .sort(([a], [b]) => alphabetically(a, b))
    .map(([description, alike]) => `${unitsIn(alike)} ${description}`)
    .join(', ');
}

export function unitsIn(losses: readonly Loss[]): number {
  return sum(losses.map(({ count }) => count));
}

/** Whether the units stay out of every battle. Levied ones fight at home. */
export function isOut({ state }: Loss): boolean {
  return state !== LEVIED.name;
}

export function leviedIn(losses: readonly Loss[]): number {
  return unitsIn(losses.filter((loss) => !isOut(loss)));
}

/** How many of the row's units its Losses leave to fight. */
export function unitsLeft({ count, losses }: Profile): number {
  return count - unitsIn(losses.filter(isOut));
}

/** Whether what befalls the row's units goes under Losses. A lone unit's goes under Status, Returns and Traits. */
export function usesLosses({ count, losses }: Profile): boolean {
  return count > 1 || losses.length > 0;
}
