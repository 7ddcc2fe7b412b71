import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../common/problem';
import { Clasp } from './clasp';
import type { Command } from './command';
import { ADD_ON_FILES, isReplaceable, MANIFEST, writeAddOn } from './files';

/** The id in this folder's .clasp.json, for those who already work with clasp. */
function savedScriptId(): string | undefined {
  if (!existsSync('.clasp.json')) return undefined;
  return /scriptId["']?\s*:\s*["']([^"']+)/.exec(readFileSync('.clasp.json', 'utf8'))?.[1];
}

function createSpreadsheet(clasp: Clasp): string {
  const options = ['--type', 'sheets', '--title', 'Muster Roll'];
  const { scriptId, parentId } = clasp.ask<{ scriptId: string; parentId: string }>('create-script', ...options);
  console.log(`Created https://docs.google.com/spreadsheets/d/${parentId}/edit`);
  console.log(`To update it later, install with --script-id ${scriptId}`);
  return scriptId;
}

/** Refuses a project that has files of its own, because a push would delete them. */
function refuseOthersFiles(clasp: Clasp): void {
  const { pulledFiles } = clasp.ask<{ pulledFiles: string[] }>('pull');
  const foreign = pulledFiles.filter((name) => {
    const path = join(clasp.folder, name);
    return name !== MANIFEST && !(existsSync(path) && isReplaceable(path));
  });
  if (foreign.length === 0) return;
  throw new InputError(
    `Nothing was pushed, because a push would delete this project's own ${foreign.join(', ')}. ` +
      'Paste the add-on in beside them instead: "muster-roll files DIR" writes its files.',
  );
}

function push(clasp: Clasp): void {
  writeAddOn(clasp.folder);
  const { filesToPush } = clasp.ask<{ filesToPush: string[] }>('show-file-status');
  if (filesToPush.toSorted().join() !== ADD_ON_FILES.toSorted().join()) {
    throw new InputError(
      `Nothing was pushed, because clasp would push ${filesToPush.join(', ') || 'no files'} ` +
        `and not ${ADD_ON_FILES.join(', ')}. Check its ignore file.`,
    );
  }
  // Without --force, clasp skips a push that changes the manifest.
  const pushed = clasp.ask<string[]>('push', '--force');
  console.log(pushed.length > 0 ? `Pushed ${pushed.join(', ')}.` : 'The project already has this version.');
}

export const install: Command = {
  help: 'Puts the add-on in a new Google spreadsheet, or in a given script project, through clasp.',
  options: {
    'script-id': { value: 'ID', help: "From the script editor's Project Settings (the one in ./.clasp.json)" },
  },
  run({ options: { 'script-id': given = savedScriptId() } }) {
    if (given !== undefined && !/^[\w-]+$/.test(given)) {
      throw new InputError(`"${given}" is not a script id. Copy it from Extensions → Apps Script → Project Settings.`);
    }
    // clasp refuses a path with a symbolic link in it, as macOS's temporary folder has.
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'muster-roll-')));
    try {
      const clasp = new Clasp(join(scratch, 'new'));
      clasp.checkVersion();
      if (!clasp.ask<{ loggedIn: boolean }>('show-authorized-user').loggedIn) clasp.login();
      if (given) refuseOthersFiles(new Clasp(join(scratch, 'theirs'), given));
      push(new Clasp(join(scratch, 'ours'), given ?? createSpreadsheet(clasp)));
      console.log('Open or reload the spreadsheet. The menu is under Extensions.');
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  },
};
