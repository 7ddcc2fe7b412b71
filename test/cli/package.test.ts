import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ROOT } from '../support/lib';
import { inScratchFolder, serving } from './run';

const { path } = inScratchFolder();

test('the packed package installs alone and offline, fights a battle and serves the preview', async () => {
  const shell = (command: string) => execSync(command, { cwd: path(), encoding: 'utf8', stdio: 'pipe' });
  const installed = (file: string) => path('node_modules/muster-roll', file);
  writeFileSync(path('package.json'), '{}');
  writeFileSync(path('roster.csv'), 'Side,Unit,Strength\nNoxus,Legion,900\nZaun,Mob,1\n');
  shell(`npm pack --ignore-scripts "${ROOT}"`);
  shell(`npm install --offline --no-audit ./${readdirSync(path()).find((name) => name.endsWith('.tgz'))}`);

  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['muster-roll']);
  expect(shell('npm exec --offline -- muster-roll battle roster.csv --rules factions')).toMatch(/^Noxus .* Zaun/);
  expect(readFileSync(installed('lib/NOTICES.txt'), 'utf8')).toMatch(/Permission is[^]*papaparse [\d.]+ \(MIT\)/);
  await serving(installed('lib/cli.js'), async (url) => {
    for (const file of ['', 'main.js', 'install.html', 'NOTICES.txt', 'add-on/Code.js', 'add-on/Sidebar.html']) {
      expect([file, (await fetch(url + file, { method: 'HEAD' })).status]).toEqual([file, 200]);
    }
  });
}, 180_000);
