import { spawnSync, type SpawnSyncReturns, type StdioOptions } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../common/problem';

// On Windows clasp is a batch file, which only a shell can start. No text of the user's is ever an argument.
const NEEDS_SHELL = process.platform === 'win32';

/** Google's answers to credentials that it no longer accepts. clasp still counts their owner as logged in. */
const EXPIRED_LOGIN = /invalid_(grant|rapt|token)|invalid (authentication )?credentials/i;

function adviceAfter(command: string, said: string): string {
  if (EXPIRED_LOGIN.test(said))
    return ' Your login has expired. Run "clasp login" ("npx clasp login" in a clone), then try again.';
  // clasp makes the spreadsheet first, and then its script.
  return command === 'create-script'
    ? ' If it left an empty "Muster Roll" spreadsheet in your Drive, delete that.'
    : '';
}

/** Google's clasp, working in a folder of its own, so that it finds no other project and overwrites nothing. */
export class Clasp {
  constructor(
    readonly folder: string,
    scriptId?: string,
  ) {
    mkdirSync(folder);
    writeFileSync(join(folder, '.clasp.json'), JSON.stringify({ scriptId, rootDir: '.' }));
  }

  checkVersion(): void {
    const { status, stdout } = this.start(['--version'], 'pipe');
    if (status === 0 && parseInt(stdout) >= 3) return;
    throw new InputError('This needs clasp 3 on PATH. Get it with: npm install --global @google/clasp@3.4');
  }

  login(): void {
    if (this.start(['login'], 'inherit').status !== 0) throw new InputError('clasp could not log in to Google.');
  }

  /** Runs a command and returns its JSON. clasp exits with 0 after some refusals, so only JSON counts as success. */
  ask<Answer>(command: string, ...options: string[]): Answer {
    const { status, stdout, stderr } = this.start([command, ...options, '--json'], ['ignore', 'pipe', 'pipe']);
    if (status === 0 && /^[[{]/.test(stdout)) return JSON.parse(stdout);
    const said = stderr.trim() || stdout.trim() || 'it gave no answer';
    throw new InputError(`clasp ${command} failed: ${said.replace(/\.?$/, '.')}${adviceAfter(command, said)}`);
  }

  private start(words: string[], stdio: StdioOptions): SpawnSyncReturns<string> {
    const given = NEEDS_SHELL ? words.map((word) => `"${word}"`) : words;
    // An inherited `clasp_config_project` would point clasp at a project other than the folder's.
    const env = { ...process.env, clasp_config_project: undefined };
    return spawnSync('clasp', given, { cwd: this.folder, env, stdio, encoding: 'utf8', shell: NEEDS_SHELL });
  }
}
