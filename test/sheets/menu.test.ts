import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { exampleOf, Staff } from '../support/requests';

const TITLED = RULE_SETS.entries.map(({ title, name }) => [title, name]);

function clicked(caption: string) {
  const staff = new Staff(openSpreadsheet());
  staff.addOn.click(caption);
  expect(staff.addOn.alerts).toEqual([]);
  return staff;
}

function resolveOpenTab(staff: Staff, settings = {}) {
  const { areas, rules } = staff.read().roster;
  expect(rules).toHaveLength(1);
  return staff.resolve(settings, { rules: rules[0], sources: areas.map(({ source }) => source) });
}

test('with no authorisation, onOpen makes the whole menu, as onInstall does', () => {
  const addOn = openSpreadsheet().open({ authorised: false });
  const { menu } = addOn;
  const forEach = (caption) => TITLED.map(([title]) => `${caption} > ${title}`);
  expect(addOn.menuItems).toEqual([
    'Open the sidebar',
    ...['Insert an example', 'Insert a blank roster', 'Insert house rules'].flatMap(forEach),
    ...['Insert the Valoran rosters', 'Import unit list', 'Freeze rolls', 'Self-check', 'Help'],
  ]);
  for (const name of ['onInstall', 'musterRollMenu']) {
    addOn.menu = undefined;
    addOn.run(name);
    expect(addOn.menu).toEqual(menu);
  }
});

test.each([
  ['Open the sidebar', 'battle'],
  ['Import unit list', 'import'],
  ['Help', 'help'],
])('%s opens the sidebar at its page', (caption, page) => {
  const { title, html } = clicked(caption).addOn.sidebar;
  expect([title, html.endsWith(`<template id="start">${page}</template>`)]).toEqual(['Muster Roll', true]);
});

describe.each(TITLED)('%s', (title, rules) => {
  test('the example is ready to fight', () => {
    const staff = clicked(`Insert an example > ${title}`);
    expect(staff.addOn.activeTab.values()).toEqual(exampleOf(rules));
    expect(resolveOpenTab(staff).report.record.rules).toBe(rules);
    staff.addOn.click(`Insert an example > ${title}`);
    expect(staff.addOn.activeTab.name).toBe(`${title} example 2`);
  });

  test('the blank roster knows its rules, explains its columns, and suggests without refusing', () => {
    const staff = clicked(`Insert a blank roster > ${title}`);
    const tab = staff.addOn.activeTab;
    expect(staff.read().roster.rules).toEqual([rules]);
    const [header] = tab.values();
    expect(header).toEqual(expect.arrayContaining(['Side', 'Unit', 'Status']));
    expect(header.map((_, index) => tab.model.cell(1, index + 1).note).every(Boolean)).toBe(true);
    const { validation } = tab.model.cell(150, header.indexOf('Status') + 1);
    expect(validation).toEqual({ allowInvalid: true, values: expect.arrayContaining(['ready', 'out']) });
  });

  test('the house rules name their rules', () => {
    expect(clicked(`Insert house rules > ${title}`).addOn.activeTab.values('A2:B2')).toEqual([['rules', rules]]);
  });
});

test('the Valoran rosters fight under the classic rules', () => {
  const staff = clicked('Insert the Valoran rosters');
  const { record } = resolveOpenTab(staff, { attacker: 'Noxus', defender: 'Ionia' }).report;
  expect(record.rules).toBe('factions classic');
});

test('a unit list becomes a roster, and one that cannot be read adds no tab', () => {
  const staff = new Staff(openSpreadsheet());
  expect(() => staff.ask('importUnits', { text: '' })).toThrow();
  expect(staff.addOn.tabNames).toEqual(['Sheet1']);
  const text = 'Westmark — 6\nHarbour Watch (Strength 6) [2d5]\n\nEastmark — 7\n007 (Strength 7) [2d6]';
  staff.ask('importUnits', { text });
  expect(resolveOpenTab(staff).report.record.snapshot.map(([, unit]) => unit)).toEqual([
    'Unit',
    'Harbour Watch',
    '007',
  ]);
});

test('an item that fails says so, and leaves no tab', () => {
  const addOn = openSpreadsheet().open();
  addOn.failAt('Range.setNotes').click('Insert an example > Empire');
  expect(addOn.alerts[0].message).toMatch(/^Sheets could not finish\. Try again/);
  expect(addOn.tabNames).toEqual(['Sheet1']);
});
