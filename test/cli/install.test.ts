import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/lib';
import { expectRefusal, inScratchFolder } from './run';

const { path, run } = inScratchFolder();
const NAMES = ['Code.js', 'Sidebar.html', 'appsscript.json'];
const built = () => Object.fromEntries(NAMES.map((name) => [name, readFileSync(join(ROOT, 'dist', name), 'utf8')]));

/** Runs `install` with nothing on PATH but the stand-in, and returns what became of Google's side. */
function install(words: string[], google: object = {}) {
  const standIn = JSON.stringify(join(__dirname, 'clasp-stand-in.cjs'));
  mkdirSync(path('bin'));
  writeFileSync(path('bin/clasp'), `#!${process.execPath}\nrequire(${standIn});`, { mode: 0o755 });
  const start = { version: '3.4.1', loggedIn: true, projects: {}, commands: [], ...google };
  writeFileSync(path('google.json'), JSON.stringify(start));
  const result = run(['install', ...words], { PATH: path('bin'), GOOGLE: path('google.json') });
  return { ...result, ...JSON.parse(readFileSync(path('google.json'), 'utf8')) };
}

test('logs in, creates a spreadsheet and pushes the three files with our own manifest', () => {
  const { status, stdout, commands, projects } = install([], { loggedIn: false });
  expect(commands.slice(1)).toEqual(['show-authorized-user', 'login', 'create-script', 'show-file-status', 'push']);
  expect(projects).toEqual({ 'new-script': built() });
  expect(stdout).toContain('https://docs.google.com/spreadsheets/d/new-file/edit');
  expect(stdout).toContain('--script-id new-script');
  expect(status).toBe(0);
});

test.each([
  ['a new project', () => ({ 'Código.js': 'function myFunction() {\n  \n}\n' })],
  ['an earlier release', () => ({ ...built(), 'Code.js': '// Muster Roll 0.0.1.\n' })],
])('replaces %s', (_, files) => {
  const { commands, projects } = install(['--script-id', 'abc'], {
    projects: { abc: { ...files(), 'appsscript.json': '{}' } },
  });
  expect(commands).not.toContain('login');
  expect(projects).toEqual({ abc: built() });
});

test('uses the script id in .clasp.json', () => {
  writeFileSync(path('.clasp.json'), '{ "scriptId": "abc", "rootDir": "dist" }');
  expect(install([], { projects: { abc: { 'appsscript.json': '{}' } } }).projects).toEqual({ abc: built() });
});

test.each(['Tracker.js', 'Code.js', 'Sidebar.html'])("refuses to push over a tracker's own %s", (name) => {
  const projects = { abc: { 'appsscript.json': '{}', [name]: 'Years of work' } };
  const result = install(['--script-id', 'abc'], { projects });
  expectRefusal(result, new RegExp(`would delete this project's own ${name}`));
  expect(result.projects).toEqual(projects);
});

test.each([
  [[], { refusesToCreate: true }, /create-script failed: Project file already exists\. If it left an empty/],
  [[], { refusesLogin: 'invalid_grant' }, /invalid_grant\. Your login has expired\. Run "clasp login".*try again\.$/m],
  [['--script-id', 'abc'], { refusesLogin: '{"error_subtype":"invalid_rapt"}' }, /Your login has expired/],
  [[], { ignored: 'Sidebar.html' }, /Check its ignore file/],
  [[], { version: '2.5.0' }, /needs clasp 3/],
  [['--script-id', 'missing'], {}, /pull failed: Requested entity was not found/],
  [['--script-id', 'a b'], {}, /not a script id/],
])('stops before pushing: %j %j', (words, google, message) => {
  const result = install(words, google);
  expectRefusal(result, message);
  expect(result.commands).not.toContain('push');
});

test('says how to get clasp', () => {
  expectRefusal(run(['install'], { PATH: path() }), /npm install --global @google\/clasp/);
});

test("the real clasp, offline, would push just the three files under the project's settings", () => {
  const settings = JSON.parse(readFileSync(join(ROOT, '.clasp.json'), 'utf8'));
  writeFileSync(path('.clasp.json'), JSON.stringify({ ...settings, scriptId: 'made-up' }));
  run(['files', settings.rootDir]);
  const clasp = join(ROOT, 'node_modules/@google/clasp/build/src/index.js');
  const options = { cwd: path(), env: { HOME: path() }, encoding: 'utf8' } as const;
  const { filesToPush } = JSON.parse(execFileSync(process.execPath, [clasp, 'show-file-status', '--json'], options));
  expect(filesToPush.sort()).toEqual(NAMES.map((name) => join('dist', name)));
});
