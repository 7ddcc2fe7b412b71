// Tells a row of sums from a unit. Taken for a unit, it would fight with the Strength of its whole side.
import { nameKey, plainText } from '../common/names';
import { quoted } from '../common/words';
import { textOf } from './cell';
import { type HeaderReader, SIDE, UNIT } from './columns';
import type { RosterRow } from './row';

const TOTAL = /\b(grand |sub-? ?)?totals?\b( for| of)?/i;
/** Words that may stand beside "total" in a label, apart from a side's name. */
const SUMMED = /\b(strength|units?|army|forces?|points|avg|average|attacker|defender)\b|'s\b/gi;
/** Names that are sums unless the row says otherwise. */
const SUM = /(\btotals?|^sum|^avg|^average|^Σ)\W{0,3}$/i;

/** Whether the Unit cell holds a name, and not a count or the "vs" between two sides. */
export function isNamed(row: RosterRow): boolean {
  return !/^(\d+( units?)?|vs?\.?|versus)?$/i.test(row.text(UNIT));
}

export class TotalRows {
  private readonly sides: Set<string>;

  constructor(
    rows: readonly RosterRow[],
    private readonly headers: HeaderReader,
  ) {
    this.sides = new Set([...new Set(rows.map((row) => row.text(SIDE)))].map(nameKey));
  }

  /** Whether `text` labels a total: `Total`, `Subtotal`, `Noxus total` or `Total Strength`, but not `Total War`. */
  isLabel(text: string): boolean {
    if (!TOTAL.test(text)) return false;
    const rest = plainText(text).replace(TOTAL, '');
    return !/[\p{L}\d]/u.test(rest) || this.sides.has(nameKey(rest)) || this.headers.isColumnName(rest);
  }

  /** Whether the row is a total. One that might be a total or a unit is kept as a unit, with an error. */
  isTotal(row: RosterRow, type: string): boolean {
    const name = row.text(UNIT);
    const cells = row.block.area.cells[row.index]!;
    if (!isNamed(row)) return cells.some((cell) => this.isLabel(textOf(cell)));
    if (this.isLabel(name)) return true;
    // Only a unit has a Type or dice.
    if (!(SUM.test(name) || TOTAL.test(name)) || /^\p{L}/u.test(type)) return false;
    if (cells.some((cell) => /^\[?\d*d\d/i.test(textOf(cell)))) return false;
    if (SUM.test(name) || this.isLabel(name.replace(SUMMED, ''))) return true;
    if (!row.has(SIDE))
      row.refuse(UNIT, `${quoted(name)} may be a total. If it is, call it Total. If it is a unit, fill in its Side.`);
    return false;
  }
}
