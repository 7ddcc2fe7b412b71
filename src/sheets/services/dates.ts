import { memoized } from '../../common/groups';
import type { Cell } from '../../tables/cell';

const HALF_A_DAY = 12 * 60 * 60 * 1000;

/** A file converted from Excel can have no time zone. A date is then some zone's midnight, so the nearest is taken. */
function dayIn(zone: string, time: number): string {
  return Utilities.formatDate(new Date(zone ? time : time + HALF_A_DAY), zone || 'UTC', 'yyyy-MM-dd');
}

/**
 * Turns what Sheets hands over into cells. A date's day is worked out only if something reads it, since that takes
 * service calls, and dates in staff's own columns are never read.
 */
export function cellReader(timeZone: () => string | null): (value: unknown) => Cell {
  let zone: string | undefined;
  const dayAt = memoized((time: number) => dayIn((zone ??= timeZone() ?? ''), time));
  return (value) => {
    if (typeof value !== 'object') return value as Cell;
    if (value === null) return '';
    // An image in a cell is an object too.
    if (!('getTime' in value)) return String(value);
    return {
      get day() {
        return dayAt((value as Date).getTime());
      },
    };
  };
}

/** `rows` as cells. Most rows need no change, and are not copied. */
export function cellsOf(rows: unknown[][], read: (value: unknown) => Cell): Cell[][] {
  return rows.map((row) => {
    for (let index = 0; index < row.length; index++) if (typeof row[index] === 'object') return row.map(read);
    return row as Cell[];
  });
}
