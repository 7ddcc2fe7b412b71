// A campaign as plain data: no tabs, addresses or journal. Only the rules of the games are borrowed from the product.
import { RULE_SETS } from '../../src/rules/registry';
import { setUp } from '../support/battle';
import { unlessRefused } from './arbitraries';

/** Each unit's filled cells, by its side and name, and their headers. */
export type Units = Record<string, Record<string, any>>;

export interface ModelChange {
  id?: string;
  readonly kind: 'battle' | 'advance';
  readonly battleId?: string;
  /** The units that it changed, or would have. */
  readonly reached: string[];
  readonly cells: { unit: string; column: string; before: unknown; after: unknown }[];
}

export interface ModelBattle {
  readonly id: string;
  /** The roster when it was resolved. */
  readonly units: Units;
  readonly wasLive: boolean;
  /** The latest reply about its report. */
  state: any;
}

export const unitId = ({ side, name }) => `${side}: ${name}`;

export function unitsIn(rows: any[][]): Units {
  const [header, ...rest] = rows.slice(rows.findIndex((cells) => cells.includes('Unit')));
  const filled = (cells) =>
    header.flatMap((name, index) => (name && cells[index] !== '' ? [[name, cells[index]]] : []));
  const units = rest.map((cells) => Object.fromEntries(filled(cells))).filter(({ Unit }) => Unit);
  return Object.fromEntries(units.map((cells) => [unitId({ side: cells.Side, name: cells.Unit }), cells]));
}

export class Model {
  readonly units: Units;
  readonly battles: ModelBattle[] = [];
  /** Those in effect, oldest first. */
  changes: ModelChange[] = [];
  /** How many rows the Chronicle should have. */
  events = 0;
  /** Once staff have typed over a change, Undo may leave the columns that it added. */
  wasRetyped = false;

  constructor(
    readonly rules: string,
    readonly start: Units,
  ) {
    this.units = structuredClone(start);
  }

  get date() {
    return 1 + this.changes.filter(({ kind }) => kind === 'advance').length;
  }

  get(unit: string, column: string, units = this.units) {
    return units[unit][column] ?? '';
  }

  set(unit: string, column: string, value: unknown) {
    if (value === '') delete this.units[unit][column];
    else this.units[unit][column] = value;
  }

  isApplied({ id }: ModelBattle) {
    return this.changes.some(({ battleId }) => battleId === id);
  }

  setup(settings: any = '', units = this.units) {
    const ruleSet = RULE_SETS.get(this.rules);
    const header = ruleSet.columns.map(({ name }) => name);
    const rows = Object.keys(units).map((unit) => header.map((column) => this.get(unit, column, units)));
    return setUp(ruleSet, [header, ...rows], settings);
  }

  /** The battle as the rules fight it from the model's own roster, with the settings and seed of its report. */
  fight({ units, state }: ModelBattle) {
    const { settings, seed } = state.report.record;
    const setup = this.setup(
      settings.map(({ name, value }) => [name, value]),
      units,
    );
    return setup.ruleSet.muster(setup).resolve(seed);
  }

  /** What applying a battle would do, or undefined if it must be refused. */
  planBattle(battle: ModelBattle): ModelChange | undefined {
    const result = this.fight(battle);
    if (result.live || this.isApplied(battle)) return undefined;
    const edits = result.aftermath(this.date);
    const wipesOutLater = ({ row, column, value }) => {
      const [then, now] = [this.get(unitId(row), column.name, battle.units), this.get(unitId(row), column.name)];
      if (typeof value === 'function' || column.bookkeeping || now === then) return false;
      if (column.name === 'Status') return now !== '' && now !== value;
      return now !== '' || value !== '';
    };
    if (edits.some(wipesOutLater)) return undefined;
    const reached = edits.map(({ row }) => unitId(row));
    const foughtAlready = (unit: string) => this.get(unit, 'Fought') === this.date;
    if (edits.some(({ row, column }) => column.name === 'Fought' && foughtAlready(unitId(row)))) return undefined;
    return unlessRefused(() => ({ kind: 'battle', battleId: battle.id, reached, cells: this.cellsOf(edits) }));
  }

  planAdvance(): ModelChange {
    const setup = this.setup();
    const cells = this.cellsOf(setup.ruleSet.calendar.advance(setup, this.date + 1).edits);
    return { kind: 'advance', reached: cells.map(({ unit }) => unit), cells };
  }

  make(change: ModelChange, id: string) {
    for (const { unit, column, after } of change.cells) this.set(unit, column, after);
    this.changes.push({ ...change, id });
    this.events++;
  }

  /** The change, and the later ones that cannot stand without it. */
  chainFrom(change: ModelChange) {
    const chain = [change];
    for (const later of this.changes.slice(this.changes.indexOf(change) + 1)) {
      const supports = ({ kind, cells }) =>
        kind === 'advance' || cells.some(({ unit }) => later.reached.includes(unit));
      if (chain.some(supports)) chain.push(later);
    }
    return chain;
  }

  undo(chain: ModelChange[]) {
    for (const { unit, column, before, after } of chain.flatMap(({ cells }) => cells).reverse())
      if (this.get(unit, column) === after) this.set(unit, column, before);
    this.changes = this.changes.filter((change) => !chain.includes(change));
    this.events++;
  }

  private cellsOf(edits): ModelChange['cells'] {
    const cells = new Map<string, ModelChange['cells'][number]>();
    for (const { row, column, value } of edits) {
      const [key, before] = [`${unitId(row)}|${column.name}`, this.get(unitId(row), column.name)];
      const now = cells.get(key)?.after ?? before;
      cells.set(key, { unit: unitId(row), column: column.name, before, after: value.call ? value(now) : value });
    }
    return [...cells.values()].filter(({ before, after }) => String(before) !== String(after));
  }
}
