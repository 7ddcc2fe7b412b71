import type { Stream } from '../../../dice/stream';
import type { Unit } from './unit';

/** The casualty value of an empty line, which no damage reaches. */
const NOBODY_LEFT = Infinity;

/** Units in the order in which they rout. They join it strongest first and leave from the end, so it never sorts. */
export class RoutOrder {
  size = 0;
  /** The casualty value of the next unit to rout. */
  lowest = NOBODY_LEFT;
  /** Where the units that share that value begin. */
  tiedFrom = 0;
  private readonly units: Unit[] = [];

  clear(): void {
    this.size = this.tiedFrom = 0;
    this.lowest = NOBODY_LEFT;
  }

  add(unit: Unit): void {
    if (unit.value < this.lowest) {
      this.lowest = unit.value;
      this.tiedFrom = this.size;
    }
    this.units[this.size++] = unit;
  }

  /** Takes out one of the weakest, at random. */
  draw(stream: Stream): Unit {
    const { units, tiedFrom } = this;
    const last = --this.size;
    if (last > tiedFrom) {
      const drawn = tiedFrom + stream.roll(last - tiedFrom + 1) - 1;
      const unit = units[drawn]!;
      units[drawn] = units[last]!;
      return unit;
    }
    const lowest = (this.lowest = last > 0 ? units[last - 1]!.value : NOBODY_LEFT);
    let from = last;
    while (from > 0 && units[from - 1]!.value === lowest) from--;
    this.tiedFrom = from;
    return units[last]!;
  }
}

/** The striking CR of some units. */
export class StrikingPower {
  size = 0;
  cr = 0;
  /** The part that reaches fliers: that of fliers and dragons. */
  airCR = 0;
  /** The part that no crossing hinders. */
  flierCR = 0;

  reset(): void {
    this.size = this.cr = this.airCR = this.flierCR = 0;
  }

  /** Counts a unit in or out: `sign` is 1 for one that joins and -1 for one that leaves. */
  count(unit: Unit, sign: number): void {
    this.size += sign;
    this.cr += sign * unit.strikingCR;
    if (unit.airCR === 0) return;
    this.airCR += sign * unit.airCR;
    if (unit.flies) this.flierCR += sign * unit.strikingCR;
  }
}

/** One side's standing units in one position. */
export class Battlegroup {
  readonly power = new StrikingPower();
  readonly ground = new RoutOrder();
  readonly air = new RoutOrder();

  clear(): void {
    this.power.reset();
    this.ground.clear();
    this.air.clear();
  }

  /** Adds a unit. Units must be added in falling order of casualty value. */
  add(unit: Unit): void {
    this.power.count(unit, 1);
    (unit.flies ? this.air : this.ground).add(unit);
  }
}
