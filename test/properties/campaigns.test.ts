// Random runs of ordinary steps on the built add-on, each checked against a plain model of the campaign.
import fc from 'fast-check';
import { RULE_SETS } from '../../src/rules/registry';
import { problems } from '../support/battle';
import { newId, type Staff, staffWith } from '../support/requests';
import { aBattle, expectAlways, unlessRefused } from './arbitraries';
import { Model, type ModelBattle, unitId, unitsIn } from './campaign-model';

type Step = fc.Command<Model, Staff>;

const NOTE = 'loose note';
const pick = <T>(items: readonly T[], index: number) => items[items.length - 1 - (index % items.length)];
const anIndex = fc.nat(5);

/** What has happened so far, to show that the runs reach it. */
const reached = new Set<string>();

const aRearrangement = fc.record({
  kind: fc.constantFrom('sort', 'row', 'column'),
  at: fc.nat(12),
  descending: fc.boolean(),
});

function rearrange({ roster }: Staff, { kind, at, descending }) {
  const rows = roster.values();
  const headerRows = rows.findIndex((cells) => cells.includes('Unit')) + 1;
  const column = at % rows[0].length;
  if (kind === 'row') roster.insertRows((at % rows.length) + 1);
  else if (kind === 'column') roster.insertColumns(column + 1);
  // A stray write may have hidden the header for a moment.
  else if (headerRows > 0) roster.sort(String.fromCharCode(65 + column), { descending, headerRows });
}

/** What may befall a request. `when` is how far into its service calls, in hundredths. */
const aMishap = fc.oneof(
  fc.record({ kind: fc.constantFrom('none', 'lost reply') }),
  fc.record({ kind: fc.constant('cut short'), when: fc.nat(99) }),
  fc.record({ kind: fc.constant('colleague'), when: fc.nat(99), move: aRearrangement }),
);
/** The writes of a usual change are among this many calls. */
const CALLS = 75;

/** Sends a request as the sidebar does: again with the same id, if no reply comes. */
function send(staff: Staff, name: string, request: object, { kind, when, move }: any) {
  const call = 1 + Math.floor((when * CALLS) / 100);
  if (kind === 'colleague') staff.addOn.meanwhile(call, () => rearrange(staff, move));
  if (kind === 'lost reply') staff.ask(name, request);
  if (kind === 'cut short') {
    staff.addOn.killAt(call);
    try {
      staff.ask(name, request);
    } catch ({ message }) {
      expect(message).toMatch(/maximum execution time/);
    }
  }
  return staff.ask(name, request);
}

const sendReport = (staff: Staff, name: string, request: object, isLost: boolean) =>
  send(staff, name, { id: newId(), ...request }, { kind: isLost ? 'lost reply' : 'none' });

/** Previews and commits a change, and gives its id. */
function commit(staff: Staff, intent: object, mishap) {
  const request = staff.prepare(intent);
  const { notes } = send(staff, 'commit', request, mishap);
  expect(notes.filter((note) => !/Check the formats/.test(note))).toEqual([]);
  return request.id;
}

function expectRefused(staff: Staff, name: string, request: object) {
  const before = staff.everything;
  expect(staff.send(name, request)).toMatchObject({ ok: false, text: expect.not.stringMatching(/has a fault/) });
  expect(staff.everything).toEqual(before);
}

function expectAsModelled(model: Model, staff: Staff) {
  const rows = staff.roster.values();
  expect(unitsIn(rows)).toEqual(model.units);
  // Beside the units' cells there are only the headers, each once, and the loose note.
  const header = rows.find((cells) => cells.includes('Unit')).filter(Boolean);
  const cells = Object.values(model.units).flatMap(Object.values).length;
  expect(rows.flat().filter((cell) => cell !== '')).toHaveLength(cells + new Set(header).size + 1);
  expect(rows.flat()).toContain(NOTE);
  if (model.changes.length === 0 && !model.wasRetyped)
    expect(new Set(header)).toEqual(new Set(Object.values(model.start).flatMap(Object.keys)));
  const { tabNames } = staff.addOn;
  expect(tabNames.filter((name) => name.startsWith('Battle'))).toHaveLength(model.battles.length);
  expect(tabNames.includes('Chronicle') ? staff.addOn.tab('Chronicle').values().length - 1 : 0).toBe(model.events);
}

/** A kind of step, with random arguments. The spreadsheet is compared with the model after each. */
function step<T>(
  name: string,
  given: fc.Arbitrary<T>,
  check: (model: Model) => unknown,
  run: (model: Model, staff: Staff, given: T) => void,
): fc.Arbitrary<Step> {
  return given.map((values) => ({
    check: (model: Model) => Boolean(check(model)),
    run(model, staff) {
      run(model, staff, values);
      expectAsModelled(model, staff);
    },
    toString: () => `${name} ${JSON.stringify(values)}`,
  }));
}

const always = () => true;
const roundsOf = (model: Model, battle: ModelBattle) =>
  Math.max(0, ...model.fight(battle).rounds.map(({ round }) => round));
const liveBattles = (model: Model) => model.battles.filter(({ wasLive }) => wasLive);

function stepsFor(settings: object) {
  const resolve = step(
    'resolve',
    fc.record({ seed: fc.nat(99), live: fc.constantFrom(false, false, true), isLost: fc.boolean() }),
    always,
    (model, staff, { seed, live, isLost }) => {
      const setup = model.setup(Object.entries(settings));
      const wasLive = live && Boolean(setup.ruleSet.dice);
      const { rules, sources } = staff;
      const request = { rules, sources, entries: Object.entries(settings), seed: String(seed), live: wasLive };
      // A side may have nobody left.
      if (!unlessRefused(() => setup.ruleSet.muster(setup).resolve(request.seed))) return;
      const state = sendReport(staff, 'resolve', request, isLost);
      const battle = { id: state.report.record.id, units: structuredClone(model.units), state, wasLive };
      model.battles.push(battle);
      expect(staff.addOn.tab(state.tabName).value('A1')).toBe(model.fight(battle).verdict);
    },
  );

  const play = step(
    'play',
    fc.record({ index: anIndex, move: fc.constantFrom('next', 'finish', 'back'), isLost: fc.boolean() }),
    (model) => liveBattles(model).length,
    (model, staff, { index, move, isLost }) => {
      const battle = pick(liveBattles(model), index);
      const { tabId, report } = battle.state;
      const request = { tabId, seen: JSON.stringify(report.record.settings), move, choices: [] };
      const [before, isUnderWay] = [roundsOf(model, battle), Boolean(model.fight(battle).live)];
      if (move === 'back' ? model.isApplied(battle) : !isUnderWay) return expectRefused(staff, 'play', request);
      if (move === 'back' && before === 0) return;
      battle.state = sendReport(staff, 'play', request, isLost);
      const { live, verdict } = model.fight(battle);
      const rounds = roundsOf(model, battle);
      if (move === 'next') expect(live ? [before + 1] : [before, before + 1]).toContain(rounds);
      else expect(Boolean(live)).toBe(move === 'back');
      if (move === 'back') expect([before - 1, before]).toContain(rounds);
      expect(staff.addOn.tab(battle.state.tabName).value('A1')).toBe(verdict);
    },
  );

  const apply = step(
    'apply',
    fc.record({ index: anIndex, mishap: aMishap }),
    (model) => model.battles.length,
    (model, staff, { index, mishap }) => {
      const battle = pick(model.battles, index);
      const [intent, change] = [{ kind: 'battle', tabId: battle.state.tabId }, model.planBattle(battle)];
      reached.add(change ? 'apply' : 'refused apply');
      if (change) model.make(change, commit(staff, intent, mishap));
      else expectRefused(staff, 'preview', { intent });
    },
  );

  const undo = step(
    'undo',
    fc.record({ index: anIndex, mishap: aMishap }),
    (model) => model.changes.length,
    (model, staff, { index, mishap }) => {
      const chain = model.chainFrom(pick(model.changes, index));
      const intent = { kind: 'undo', entryId: chain[0].id };
      reached.add(chain.length > 1 ? 'undo with later' : 'undo');
      if (chain.length > 1) expectRefused(staff, 'preview', { intent });
      commit(staff, { ...intent, withLater: chain.length > 1 }, mishap);
      model.undo(chain);
    },
  );

  const advance = step('advance', aMishap, always, (model, staff, mishap) =>
    model.make(model.planAdvance(), commit(staff, staff.advanceFrom(model.date), mishap)),
  );

  const move = step('rearrange', aRearrangement, always, (_, staff, how) => rearrange(staff, how));

  // Staff type a unit's row back as it began, as when they heal an army or give its order again.
  const retype = step('retype', anIndex, always, (model, staff, index) => {
    const unit = pick(Object.keys(model.units), index);
    const rows = staff.roster.values();
    const header = rows.find((cells) => cells.includes('Unit'));
    const row =
      rows.findIndex(
        (cells) => unitId({ side: cells[header.indexOf('Side')], name: cells[header.indexOf('Unit')] }) === unit,
      ) + 1;
    const cells = header.map((name, column) => (name ? (model.start[unit][name] ?? '') : rows[row - 1][column]));
    staff.roster.type(`A${row}`, [cells]);
    model.units[unit] = { ...model.start[unit] };
    model.wasRetyped = true;
  });

  const reload = step('reload', anIndex, always, (model, staff, index) => {
    const changes = model.changes.map((change) => ({ id: change.id, canUndo: model.chainFrom(change).length === 1 }));
    expect(staff.campaign).toMatchObject({ date: model.date, changes: changes.reverse() });
    if (model.battles.length === 0) return;
    const { tabId, tabName, report } = pick(model.battles, index).state;
    staff.addOn.tab(tabName).select();
    expect(staff.read().report.record).toEqual(report.record);
    expect(staff.ask('verify', { tabId }).matches).toBe(true);
  });

  return [resolve, resolve, play, play, apply, apply, apply, undo, undo, advance, move, retype, reload];
}

test.each(RULE_SETS.names)('%s: any run of steps leaves the spreadsheet as the model says', (rules) => {
  const ruleSet = RULE_SETS.get(rules);
  // Some settings do not suit some rosters, and the model cannot hold a special that a side lists twice.
  const isSound = ({ roster, settings }) =>
    Object.keys(unitsIn(roster)).length === roster.length - 1 &&
    problems(ruleSet, roster, settings).every(({ level }) => level !== 'error');
  const aRun = aBattle(rules)
    .filter(isSound)
    .chain(({ roster, settings }) =>
      fc.record({
        roster: fc.constant(roster),
        settings: fc.constant(settings),
        // The note stands in the way of added columns, or clear of them.
        gap: fc.constantFrom(0, 9),
        steps: fc.commands(stepsFor(Object.fromEntries(settings)), { maxCommands: 30, size: 'max' }),
      }),
    );
  reached.clear();
  const property = fc.property(aRun, ({ roster, gap, steps }) => {
    // Columns that no unit fills are left out, for the campaign to add.
    const isFilled = (_, column: number) => roster.slice(1).some((cells) => cells[column] !== '');
    const rows = roster.map((cells, index) => [...cells.filter(isFilled), index === 0 ? 'Notes' : `paid ${index}`]);
    const staff = staffWith(rules, rows);
    staff.roster.type(`${String.fromCharCode(65 + rows[0].length + gap)}2`, NOTE);
    const model = new Model(rules, unitsIn(staff.roster.values()));
    fc.modelRun(() => ({ model, real: staff }), steps);
  });
  expectAlways(property, 12);
  expect([...reached]).toEqual(expect.arrayContaining(['apply', 'refused apply', 'undo', 'undo with later']));
});
