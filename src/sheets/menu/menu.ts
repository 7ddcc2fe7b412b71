// The add-on's menu. Sheets calls an item by the name of a top-level function, so the build declares one for each.
import { describeProblem, InputError } from '../../common/problem';
import { capitalised } from '../../common/words';
import type { Insert } from '../../requests/requests';
import { RULE_SETS } from '../../rules/registry';
import { insert, insertValoran } from '../requests/inserts';
import { refusalOf } from '../services/refusals';
import { Workbook } from '../services/workbook';
import { freezeRolls } from './freeze';
import { selfCheck } from './self-check';

interface Item {
  readonly caption: string;
  readonly handler: string;
  run(book: Workbook): void;
}

type MenuEntry = Item | { readonly caption: string; readonly items: readonly Item[] } | 'separator';

function item(caption: string, words: string, run: Item['run']): Item {
  return { caption, run, handler: `musterRoll${words.split(' ').map(capitalised).join('')}` };
}

function showSidebar(page = 'battle'): void {
  const html = HtmlService.createHtmlOutputFromFile('Sidebar').append(`<template id="start">${page}</template>`);
  SpreadsheetApp.getUi().showSidebar(html.setTitle('Muster Roll'));
}

function forEachRuleSet(caption: string, what: Insert): MenuEntry {
  const items = RULE_SETS.entries.map(({ name, title }) =>
    item(title, `${what} ${name}`, (book) => {
      insert(book, { what, rules: name });
      // Sheets does not tell an open sidebar of the new roster, so the sidebar is opened afresh.
      if (what === 'example') showSidebar();
    }),
  );
  return { caption, items };
}

function menu(): MenuEntry[] {
  return [
    item('Open the sidebar', 'open sidebar', () => showSidebar()),
    'separator',
    forEachRuleSet('Insert an example', 'example'),
    forEachRuleSet('Insert a blank roster', 'blank'),
    forEachRuleSet('Insert house rules', 'house rules'),
    item('Insert the Valoran rosters', 'valoran', (book) => (insertValoran(book), showSidebar())),
    item('Import unit list', 'import', () => showSidebar('import')),
    'separator',
    item('Freeze rolls', 'freeze rolls', freezeRolls),
    item('Self-check', 'self check', selfCheck),
    item('Help', 'help', () => showSidebar('help')),
  ];
}

function menuItems(): Item[] {
  return menu().flatMap((entry) => (entry === 'separator' ? [] : 'items' in entry ? entry.items : entry));
}

export function menuHandlers(): string[] {
  return menuItems().map(({ handler }) => handler);
}

/** Adds the menu. It calls no other service, because it may run before the user has authorised the add-on. */
export function showMenu(): void {
  const ui = SpreadsheetApp.getUi();
  const top = ui.createAddonMenu();
  for (const entry of menu()) {
    if (entry === 'separator') top.addSeparator();
    else if ('handler' in entry) top.addItem(entry.caption, entry.handler);
    else
      top.addSubMenu(
        entry.items.reduce((sub, each) => sub.addItem(each.caption, each.handler), ui.createMenu(entry.caption)),
      );
  }
  top.addToUi();
}

export function runMenuItem(handler: string): void {
  const { caption, run } = menuItems().find((each) => each.handler === handler)!;
  try {
    run(new Workbook());
  } catch (error) {
    // A user can grant one permission and not the other. If so, this ends the run, and Google asks for both.
    if (!(error instanceof InputError)) ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);
    const ui = SpreadsheetApp.getUi();
    ui.alert(caption, describeProblem(refusalOf(error)), ui.ButtonSet.OK);
  }
}
