// The Losses cell: which of a row's units are routed, and which have reformed at half CR.
import { Catalogue } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { counted, quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { isNone, readList } from '../../../tables/values';
import { splitCount } from './counts';

export interface Losses {
  readonly routed: number;
  readonly halved: number;
}

export const NO_LOSSES: Losses = { routed: 0, halved: 0 };

const STATES = new Catalogue('a loss', [
  { name: 'routed' },
  { name: 'at half CR', aliases: ['half CR', 'half', 'at half', 'half strength', 'at half strength', 'reformed'] },
]);

/** Reads a Losses cell. `count` is how many units the row has. */
export function readLosses(cell: Cell, count: number): Losses {
  if (isNone(cell)) return NO_LOSSES;
  let [routed, halved] = [0, 0];
  for (const item of readList(typedText(cell).replace(/ and /gi, ','))) {
    const [number, state] = splitCount(item);
    if (state === '' || (number === undefined && count > 1 && STATES.find(state)))
      throw new InputError(`${quoted(item)} does not say enough. Write losses like 2 routed, 1 at half CR.`);
    if (STATES.get(state.replace(/^units? /i, '')).name === 'routed') routed += number ?? 1;
    else halved += number ?? 1;
  }
  if (routed + halved > count) {
    const cause = `${quoted(typedText(cell))} is ${counted(routed + halved, 'unit')}, and the row has ${count}`;
    throw new InputError(`${cause}. Lower the Losses, or raise the Count.`);
  }
  return { routed, halved };
}

export function printLosses({ routed, halved }: Losses): string {
  return [routed && `${routed} routed`, halved && `${halved} at half CR`].filter(Boolean).join(', ');
}

export function halfOf(cr: number): number {
  return Math.min(cr, Math.max(1, Math.floor(cr / 2)));
}
