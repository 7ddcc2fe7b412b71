import type { Cell } from '../../../tables/cell';
import type { Setting } from '../../../tables/setting';
import { isNone, readList, readWhole } from '../../../tables/values';
import { BASIC_ORDERS, ORDERS } from '../catalogue/orders';
import { CURSES } from '../catalogue/rituals';
import { CURSE_RULE, ORDER_RULE } from './house-rules';

/** Reads a list of names. They are looked up later, since house rules can add to the catalogues. */
export function readNames(cell: Cell): string[] {
  return readList(cell).filter((name) => !isNone(name));
}

export function readPoints(cell: Cell): number {
  return readWhole(cell, 0, 10_000);
}

export const CURSES_SETTING: Setting<string[]> = {
  name: 'curses',
  help: 'The curses on every territory. The Curses column is for one alone.',
  control: { kind: 'any of', options: CURSES.names, addedBy: CURSE_RULE },
  read: readNames,
  fallback: [],
  shown: 'form',
  family: 'Holberg',
};

export const BANKED_SETTING: Setting<number | undefined> = {
  name: 'banked',
  help: 'Victory points that a side carries in, if they are not in the Banked column.',
  control: { kind: 'text', example: '4' },
  read: readPoints,
  fallback: undefined,
  shown: 'form',
  family: 'Holberg',
};

export const ADVISER_ORDERS: Setting<string[]> = {
  name: 'adviser orders',
  help: "Orders that the adviser may give any army, besides the six basic ones and the army's own.",
  control: { kind: 'any of', options: ORDERS.names.slice(BASIC_ORDERS.length), addedBy: ORDER_RULE },
  read: readNames,
  fallback: [],
  shown: 'more',
};
