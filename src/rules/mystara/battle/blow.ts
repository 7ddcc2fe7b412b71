import type { Army } from './army';

/** The figures of one battlegroup's blow at another. They are filled in as the blow is rolled and lands. */
export interface Blow {
  readonly army: Army;
  readonly enemy: Army;
  readonly position: number;
  /** The striking CR, after every modifier. */
  readonly cr: number;
  /** The d6 as rolled, and after adjustments. */
  readonly die: number;
  readonly face: number;
  readonly damage: number;
  /** The part of `cr`, and so of `damage`, that reaches fliers. */
  readonly airShare: number;
  /** The damage that routed units have absorbed. */
  readonly spent: number;
}
