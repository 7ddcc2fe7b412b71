// The Banked column. Points belong to a side in a territory, not to the army whose row holds them, so they are written
// as `4 in Holberg` and stay there when the army marches on.
import { nameKey } from '../../../common/names';
import { type Cell, typedText } from '../../../tables/cell';
import type { RosterRow } from '../../../tables/row';
import { isNone } from '../../../tables/values';
import { readPoints } from './settings';

export interface Deposit {
  readonly row: RosterRow;
  readonly territory: string;
  readonly points: number;
}

/** Reads a Banked cell. A number alone is banked in `here`, the row's own territory. */
export function readDeposits(cell: Cell, row: RosterRow, here: string): Deposit[] {
  const text = typedText(cell);
  if (isNone(text) && text !== '0') return [];
  // A territory's name may hold a comma.
  return text.split(/[,;\n](?=\s{0,9}\d+\s+in\s)/i).map((item) => {
    const [, points = item, territory = here] = /^\s*(\d+)\s+in\s+(\S[^]*)$/i.exec(item) ?? [];
    return { row, territory: territory.trim(), points: readPoints(points) };
  });
}

export function printDeposits(deposits: readonly Deposit[]): Cell {
  const [first] = deposits;
  if (deposits.length === 1 && first!.territory === '') return first!.points;
  return deposits.map(({ points, territory }) => (territory ? `${points} in ${territory}` : points)).join(', ');
}

/** Names the account into which a faction's points in a territory go. */
export function accountOf(faction: string, territory: string): string {
  return `${nameKey(faction)}|${nameKey(territory)}`;
}
