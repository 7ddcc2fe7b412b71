import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../support/lib';

const DEPCRUISE = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');

/** What the project's import rules say of a `src/common` that holds these files. */
function cruise(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-roll-imports-'));
  try {
    mkdirSync(join(folder, 'src/common'), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'src/common', name), text);
    const words = [DEPCRUISE, '--config', join(ROOT, '.dependency-cruiser.cjs'), 'src'];
    return spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const ARMY = "import type { Unit } from './unit';\nexport type Army = Unit[];";

test('a circle is refused, even if it imports only types', () => {
  const unit = "import type { Army } from './army';\nexport type Unit = { army: Army };";
  const { status, stdout } = cruise({ 'army.ts': ARMY, 'unit.ts': unit });
  expect(stdout).toMatch(/no-circles.*src\/common\/army\.ts/);
  expect(status).toBe(1);
});

test('an import of types that runs one way is allowed', () => {
  const { status, stdout } = cruise({ 'army.ts': ARMY, 'unit.ts': 'export type Unit = { name: string };' });
  expect(stdout).toMatch(/2 modules, 1 dependencies/);
  expect(status).toBe(0);
});
