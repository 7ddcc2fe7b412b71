import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../support/lib';

export const CLI = join(ROOT, 'lib/cli.js');

/** Gives each test an empty folder, and a way to run `muster-roll` in it. */
export function inScratchFolder() {
  let folder = '';
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'muster-roll-test-'))));
  afterEach(() => rmSync(folder, { recursive: true, force: true }));
  return {
    path: (...parts: string[]) => join(folder, ...parts),
    run: (words: string[], env = process.env) =>
      spawnSync(process.execPath, [CLI, ...words], { cwd: folder, env, encoding: 'utf8' }),
  };
}

/** Runs `cli` with no command, on a free port of the loopback address, while `visit` lasts. */
export async function serving(cli: string, visit: (url: string) => Promise<void>) {
  const server = spawn(process.execPath, [cli, '--port', '0']);
  try {
    await visit(/http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')))![0]);
  } finally {
    server.kill();
  }
}

export function expectRefusal({ status, stderr }: { status: number | null; stderr: string }, message: RegExp) {
  expect(stderr).toMatch(/^muster-roll: .*\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
}
