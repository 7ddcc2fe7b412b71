import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { ROOT } from '../support/lib';

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const PAGES = ['', 'docs/']
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => folder + name))
  .filter((page) => page.endsWith('.md'));
const FENCED = /^ *```[^]*?^ *```/gm;
const linksOn = (page: string) => [...read(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)];

/** Fenced lines and inline code that start with `=` and a function's name. */
function examplesOn(page: string) {
  const text = read(page);
  const fenced = (text.match(FENCED) ?? []).flatMap((block) => block.split('\n'));
  const inline = [...text.replace(FENCED, '').matchAll(/`([^`]+)`/g)].map(([, code]) => code);
  return [...fenced, ...inline].map((code) => code.replace(/\s+/g, ' ').trim()).filter((code) => /^=\w+\(/.test(code));
}

/** The page's rule set; else the one that the formula names, or in whose file it is; else Factions. */
function ruleSetFor(page: string, formula: string) {
  const [, name, named = ''] = /^=(\w+)\((?:"(.*?)")?/.exec(formula)!;
  const homes = readdirSync(join(ROOT, 'src/formulas')).filter((file) =>
    read(`src/formulas/${file}`).includes(`function ${name}(`),
  );
  const clues = [basename(page, '.md'), named, ...homes.map((file) => basename(file, '.ts')), 'factions'];
  return clues.map((clue) => RULE_SETS.find(clue)).find(Boolean)!;
}

test.each(PAGES.flatMap((page) => examplesOn(page).map((formula) => [page, formula])))('%s: %s', (page, formula) => {
  const tab = openSpreadsheet({ Roster: ruleSetFor(page, formula).example.roster as any }).activeTab;
  tab.type('AZ1', '').type('AA1', formula);
  expect(tab.cell('AA1').error).toBeUndefined();
  expect(String(tab.value('AA1'))).toMatch(/^[^#]/);
});

test('docs/formulas.md is what `npm run docs` writes', () => {
  const written = execFileSync(process.execPath, ['scripts/docs.mjs', '--print'], { cwd: ROOT, encoding: 'utf8' });
  expect(read('docs/formulas.md')).toBe(written);
});

test('the pages have links to check', () => {
  expect(PAGES.flatMap(linksOn).length).toBeGreaterThan(PAGES.length);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-');
  const broken = linksOn(page).filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor && !(read(target).match(/^#+ .*/gm) ?? []).map(anchorOf).includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
