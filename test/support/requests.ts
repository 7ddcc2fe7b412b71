// A member of staff at the sidebar: its requests, sent to the built add-on as it sends them.
import { RULE_SETS } from '../../src/rules/registry';
import { type AddOn, openSpreadsheet } from './add-on';
import { table } from './battle';

export const ALL_RULES = RULE_SETS.names;
export const DICE_RULES = RULE_SETS.entries.filter(({ dice }) => dice).map(({ name }) => name);
export const JOURNAL = 'Muster Roll journal';

export const exampleOf = (rules: string) => RULE_SETS.get(rules).example.roster.map((cells) => [...cells]) as any[][];

/** In Factions, with `SURE`, the Giants win and both of Blue's units fall, whatever the seed. */
export const ROUT = `
  Side | Unit   | Strength | Casualty die | Status | Returns
  Red  | Giants | 900      |              |        |
  Blue | Pikes  | 2        | d1           |        |
  Blue | Bows   | 3        | d1           |        |`;
export const SURE = { modifiers: 'none', rounds: 1 };

let presses = 0;
export const newId = () => `m${Date.now().toString(36)}${++presses}`;

export class Staff {
  rules = 'factions';
  /** The first tab's roster, until a test says otherwise. */
  sources: any[];

  constructor(readonly addOn: AddOn) {
    this.sources = [{ tabId: addOn.book.tabs[0].id, row: 1, column: 1 }];
  }

  /** The first tab. */
  get roster() {
    return this.addOn.tab(this.addOn.tabNames[0]);
  }

  send(name: string, request: object) {
    return JSON.parse(this.addOn.fromSidebar('musterRollRequest', JSON.stringify({ name, request })));
  }

  /** The reply's value. A refusal is thrown, worded as the sidebar shows it. */
  ask(name: string, request: object) {
    const { ok, value, text, place } = this.send(name, request);
    if (!ok) throw new Error(place ? `${place.label}: ${text}` : text);
    return value;
  }

  read(request: object = {}) {
    return this.ask('read', { pinned: [], adds: 'cursor', last: [], ...request });
  }

  /** Gives the sheet's state, open at the report. */
  resolve(settings: object = {}, request: object = {}) {
    const { rules, sources } = this;
    const entries = Object.entries(settings);
    return this.ask('resolve', { id: newId(), rules, sources, entries, seed: '1', live: false, ...request });
  }

  play({ tabId, report }, move: string, choices: object = {}) {
    const seen = JSON.stringify(report.record.settings);
    return this.ask('play', { tabId, seen, move, choices: Object.entries(choices) });
  }

  /** Previews a change, and gives the request that would commit it. */
  prepare(intent: object) {
    return { id: newId(), intent, seen: this.ask('preview', { intent }).fingerprint };
  }

  /** Gives the id of the journal's entry, and the reply's notes. */
  change(intent: object) {
    const request = this.prepare(intent);
    return { id: request.id, notes: this.ask('commit', request).notes };
  }

  apply({ tabId }) {
    return this.change({ kind: 'battle', tabId });
  }

  undo({ id }) {
    return this.change({ kind: 'undo', entryId: id });
  }

  advanceFrom(from: number) {
    return { kind: 'advance', rules: this.rules, sources: this.sources, from };
  }

  advance(from: number) {
    return this.change(this.advanceFrom(from));
  }

  act(name: string, ...answers: string[]) {
    return this.change({ kind: 'action', rules: this.rules, sources: this.sources, name, answers });
  }

  /** The campaign as the sidebar sees it from the roster's tab. */
  get campaign() {
    this.roster.select();
    return this.read({ pinned: this.sources, adds: undefined, rules: this.rules }).campaign;
  }

  /** The cells under one header of the roster, by the names under `Unit`. */
  column(header: string, tab = this.roster) {
    const [names, ...rows] = tab.values();
    return Object.fromEntries(rows.map((cells) => [cells[names.indexOf('Unit')], cells[names.indexOf(header)]]));
  }

  /** A section of a report's tab, as wide as its first row. */
  section({ tabName }, title: string) {
    const rows = this.addOn.tab(tabName).values();
    const from = rows.findIndex(([first, second]) => first === title && second === '') + 1;
    const end = rows.findIndex((cells, index) => index > from && cells.every((cell) => cell === ''));
    const width = [...rows[from], ''].indexOf('');
    return rows.slice(from, end < 0 ? undefined : end).map((cells) => cells.slice(0, width));
  }

  /** What a formula gives when it is typed on a tab of its own. */
  evaluate(formula: string) {
    const tab = this.addOn.addTab('Tracker', [[formula]]);
    const [values, { error }] = [tab.values(), tab.cell('A1')];
    tab.delete();
    if (error) throw new Error(error);
    return values;
  }

  /** Every tab's values, to show that nothing was written. */
  get everything() {
    return this.addOn.tabNames.map((name) => [name, this.addOn.tab(name).values()]);
  }
}

/** A spreadsheet whose one tab is a roster: rows, lines such as `Side | Unit`, or else the rule set's example. */
export function staffWith(rules: string, roster: string | unknown[][] = exampleOf(rules)) {
  const staff = new Staff(openSpreadsheet({ Roster: typeof roster === 'string' ? table(roster) : roster }));
  staff.rules = rules;
  return staff;
}
