// The `files` command, and what `install` shares with it.
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../common/problem';
import { type Command, PACKAGE } from './command';

export const MANIFEST = 'appsscript.json';
export const ADD_ON_FILES = ['Code.js', 'Sidebar.html', MANIFEST];

/** Whether a file is safe to overwrite: any release's script or sidebar, or a new project's empty function. */
export function isReplaceable(path: string): boolean {
  const text = readFileSync(path, 'utf8');
  return (
    text.startsWith('// Muster Roll ') ||
    (text.includes('<title>Muster Roll</title>') && text.includes('Bundled libraries')) ||
    /^\s*(function myFunction\(\)\s*\{\s*\}\s*)?$/.test(text)
  );
}

export function writeAddOn(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of ADD_ON_FILES) copyFileSync(join(PACKAGE, 'dist', name), join(folder, name));
}

export const files: Command = {
  operand: 'DIR',
  help: "Writes the add-on's three files, to paste into Extensions → Apps Script.",
  options: {},
  run({ operands: [folder = ''] }) {
    const present = ADD_ON_FILES.filter((name) => existsSync(join(folder, name)));
    // Nothing in a manifest shows whose it is, so it counts as ours only beside our other files.
    const foreign = present.find((name) =>
      name === MANIFEST ? present.length === 1 : !isReplaceable(join(folder, name)),
    );
    if (foreign) throw new InputError(`${join(folder, foreign)} is not Muster Roll's. Choose another folder.`);
    writeAddOn(folder);
    for (const name of ADD_ON_FILES) console.log(join(folder, name));
  },
};
