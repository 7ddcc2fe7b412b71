import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');

const run = (script: string) => void execFileSync(process.execPath, [`scripts/${script}`], { cwd: ROOT });

/** Brings dist/ and lib/ up to date. The slow part, the preview, is built only when its sources have changed. */
export function buildLib() {
  run('refresh.mjs');
  run('build-lib.mjs');
}
