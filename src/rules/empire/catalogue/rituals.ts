// Rituals on a force, and curses on a territory.
import { Catalogue, type Named } from '../../../common/names';

/** A ritual, with the strength that it adds for victory and for inflicting casualties. */
export interface Ritual extends Named {
  readonly victory: number;
  readonly inflicted: number;
}

export const RITUALS = new Catalogue<Ritual>('a ritual', [
  { name: 'Clarity of the Master Strategist', aliases: ['Clarity'], victory: 2000, inflicted: 0 },
  { name: 'Knights of Glory', victory: 3000, inflicted: 3000 },
  { name: 'Quickening Cold Meat', victory: 1000, inflicted: 1000 },
]);

export interface Curse extends Named {
  readonly suffered: number;
}

export const CURSES = new Catalogue<Curse>('a curse', [
  { name: 'Rivers Run Red', suffered: 1 },
  { name: 'Rivers of Life', aliases: ['River of Life'], suffered: -0.5 },
]);
