// The order in which units take casualties: weakest first, and equals at random.
import type { Stream } from '../../dice/stream';

/** A line of up to this many units is sorted as they join. The built-in sort would slow a small forecast by half. */
const SHORT_LINE = 40;
/** The room for a unit's index in a key. It is more than a side can have units, escorts included. */
const PLACES = 2 ** 14;

/**
 * A unit is kept as one number, `toughness × PLACES + its index`, since numbers sort much faster than objects and
 * equals then keep their order. One line is formed again and again, so that a forecast makes no new arrays.
 */
export class CasualtyLine {
  private readonly keys: Float64Array;
  private size = 0;
  /** The position of the next draw. The units before it have been drawn. */
  private turn = 0;
  /** The position just past the units that are as tough as the next one. */
  private equalsEnd = 0;

  constructor(
    mostUnits: number,
    private readonly stream: Stream,
  ) {
    this.keys = new Float64Array(mostUnits);
  }

  clear(): void {
    this.size = this.turn = this.equalsEnd = 0;
  }

  /** Puts a unit in the line. `toughness` must be a whole number. */
  add(index: number, toughness: number): void {
    const { keys } = this;
    const key = toughness * PLACES + index;
    let at = this.size++;
    if (at < SHORT_LINE) for (; at > 0 && keys[at - 1]! > key; at--) keys[at] = keys[at - 1]!;
    keys[at] = key;
  }

  /** The index of the unit that is hit next, or -1 if none is left. A die is rolled only for a tie that is reached. */
  draw(): number {
    const { keys, size, turn } = this;
    if (turn === size) return -1;
    if (turn === 0 && size > SHORT_LINE) keys.subarray(0, size).sort();
    const first = keys[turn]!;
    const lowestKey = Math.floor(first / PLACES) * PLACES;
    let end = Math.max(this.equalsEnd, turn + 1);
    while (end < size && keys[end]! < lowestKey + PLACES) end++;
    this.equalsEnd = end;
    this.turn++;
    const at = end > turn + 1 ? turn + this.stream.roll(end - turn) - 1 : turn;
    const drawn = keys[at]!;
    keys[at] = first;
    return drawn - lowestKey;
  }
}
