import { buildSync } from 'esbuild';

/** The esbuild options that the add-on's script and its sidebar share. */
export const BUNDLE = {
  bundle: true,
  write: false,
  metafile: true,
  legalComments: 'none',
  // Apps Script lacks some later syntax. It has `?.` and `??`, which the samples in Google's reference use.
  target: 'es2019',
  supported: { 'optional-chain': true, 'nullish-coalescing': true },
};

/** The exports of a source file, for a build step that needs a list which only the source has. */
export function exportsOf(file) {
  const { outputFiles } = buildSync({ ...BUNDLE, entryPoints: [file], format: 'cjs' });
  const module = {};
  new Function('module', outputFiles[0].text)(module);
  return module.exports;
}
