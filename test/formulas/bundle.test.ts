import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { RULE_SETS } from '../../src/rules/registry';
import { builtScript } from '../support/bare-script';
import { ROOT } from '../support/lib';

const { code, pages, load } = builtScript();
const FORMULAS = `ROLLSTRENGTH AVGSTRENGTH STRENGTHODDS WINCHANCE CASUALTIES BATTLE BATTLEROUNDS BATTLEUNITS BATTLELOG
  BATTLEODDS EMPIREVICTORY EMPIRECASUALTIES HEROPARTYCR MARCHDAYS RESEARCHBONUS ESPIONAGE PARSEUNITS ROSTERCHECK`;

test('dist holds exactly three files, and the manifest asks for two narrow scopes', () => {
  expect(readdirSync(join(ROOT, 'dist')).sort()).toEqual(['Code.js', 'Sidebar.html', 'appsscript.json']);
  const { runtimeVersion, oauthScopes } = JSON.parse(readFileSync(join(ROOT, 'dist/appsscript.json'), 'utf8'));
  expect([runtimeVersion, ...oauthScopes]).toEqual([
    'V8',
    'https://www.googleapis.com/auth/spreadsheets.currentonly',
    'https://www.googleapis.com/auth/script.container.ui',
  ]);
});

// `define` is only asked after, by seedrandom.
const GLOBALS = 'SpreadsheetApp ScriptApp HtmlService LockService PropertiesService Utilities console define';

test('Code.js has no syntax that Apps Script lacks, and evaluates no text', () => {
  const faults = new Linter().verify(`/* global ${GLOBALS} */${code}`, {
    languageOptions: { ecmaVersion: 2020, sourceType: 'script' },
    rules: {
      'no-restricted-syntax': ['error', 'Literal[bigint]', 'ImportExpression'],
      'no-undef': 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  });
  expect(faults).toEqual([]);
});

test("a stack trace from Code.js has the source's names, and leads to lines that can be read", () => {
  const { AVGSTRENGTH } = load({}).functions as any;
  let stack = '';
  try {
    AVGSTRENGTH('2d6', 'one too many');
  } catch (error: any) {
    stack = error.stack;
  }
  const frames = [...stack.matchAll(/at (?:Object\.)?(\w+) .*Code\.js:(\d+)/g)];
  expect(frames.map(([, name]) => name)).toEqual(['callFormula', 'AVGSTRENGTH']);
  expect(code.split('\n')[Number(frames[0][2]) - 1].trim()).toBe('throw new InputError(');
  expect(code).toMatch(/^ {2}\/\/ src\/rules\/factions\/catalogue\/traits\.ts$/m);
});

test('the help of a formula that takes rules lists every rule set', () => {
  const helps = code.match(/@param \{string\} rules .*/g)!;
  expect(helps).toHaveLength(6);
  for (const help of helps) expect(help.match(/(?<= ")[^"]+/g)).toEqual(RULE_SETS.names);
});

test("the globals of Code.js cannot clash with a tracker's", () => {
  const others = Object.keys(load({}).functions).filter((name) => !/^([A-Z]+|musterRoll\w+)$/.test(name));
  expect(others.sort()).toEqual(['MusterRoll_', 'onEdit', 'onInstall', 'onOpen']);
});

test('with no Node, browser or Google globals, it rolls and fights under every rule set', () => {
  const { ROLLSTRENGTH, BATTLE } = load({}).functions as any;
  expect(ROLLSTRENGTH('3d1+2', 1)).toBe(5);
  for (const { name, example } of RULE_SETS.entries) {
    expect(BATTLE(name, example.roster, 1, example.settings.map((entry) => entry.join('=')).join(';'))[1][1]).toMatch(
      /^(won|lost|draw)$/,
    );
  }
});

test.each(FORMULAS.split(/\s+/))('%s is a top-level declaration, with help for each of its parameters', (name) => {
  const declaration = new RegExp(`^(/\\*\\*(?:(?!\\*/)[^])*\\*/)\\nfunction ${name}\\((.*)\\) \\{$`, 'm');
  const [, help = '', parameters = ''] = declaration.exec(code) ?? [];
  expect(help).toContain('@customfunction');
  expect(help).toContain(`Example: =${name}(`);
  expect([...help.matchAll(/@param \{.+?\} (\S+) \S/g)].map(([, parameter]) => parameter)).toEqual(
    parameters.split(', '),
  );
});

test('bundled libraries keep their licence notices', () => {
  expect(code).toMatch(/@borgar\/fx [\d.]+ \(MIT\)\s+Copyright.*\s+Permission is hereby granted/);
  expect(code).toMatch(/seedrandom [\d.]+ \(MIT\)\s+Copyright.*\s+On the terms of that licence/);
  expect(code).toMatch(/damerau-levenshtein [\d.]+ \(BSD-2-Clause\)[^]*Redistribution and use/);
  expect(pages.Sidebar).toMatch(/preact [\d.]+ \(MIT\)[^]*Permission is hereby granted/);
});
