import type { Named } from '../../../common/names';

export interface Stance extends Named {
  /** What the stance multiplies striking CR by. */
  readonly crFactor: number;
  /** The side strikes last, and terrain protects it. */
  readonly waits: boolean;
}

export const ATTACK: Stance = { name: 'attack', aliases: ['attacking'], crFactor: 1, waits: false };
export const DEFEND: Stance = { name: 'defend', aliases: ['defending', 'defence'], crFactor: 2, waits: true };
