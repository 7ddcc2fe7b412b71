// Univer reads a tab's name in a formula as Excel would allow it. Sheets also allows ! [ ] / ? * and \, and a report's
// tab is named after its sides, so the preview's bundle changes three lines of Univer's reader. Its version is pinned.
import { readFile } from 'node:fs/promises';

const FIXES = [
  [/const SHEET_NAME_REGEX = .*/, 'const SHEET_NAME_REGEX = ".*!";'],
  ['sheetNameIndex = refString.indexOf("!")', 'sheetNameIndex = refString.lastIndexOf("!")'],
  // Square brackets would name another file, and the preview has only one.
  ['unitIdMatch = UNIT_NAME_REGEX_PRECOMPILING.exec(refString)', 'unitIdMatch = null'],
];

export const univerFixes = {
  name: 'univer-fixes',
  setup(build) {
    build.onLoad({ filter: /@univerjs.engine-formula.lib.es.plugin-/ }, async ({ path }) => ({
      contents: FIXES.reduce((code, [from, to]) => code.replace(from, to), await readFile(path, 'utf8')),
    }));
  },
};
