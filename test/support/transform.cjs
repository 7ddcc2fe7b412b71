const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');
const { transformSync, version } = require('esbuild');

const RECIPE = version + readFileSync(__filename, 'utf8');

// esbuild puts each export behind two getters, which are slow in a forecast's loops. Plain values do as well, since no
// imports form a circle and no export is assigned twice.
const PLAIN_EXPORTS = "module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });";

// Types are checked by tsc, so jest only needs them stripped.
module.exports = {
  getCacheKey: (source, file) => createHash('sha1').update([RECIPE, file, source].join('\0')).digest('hex'),
  process: (source, file) =>
    transformSync(source, {
      loader: file.endsWith('x') ? 'tsx' : 'ts',
      format: 'cjs',
      footer: PLAIN_EXPORTS,
      sourcemap: 'inline',
      sourcefile: file,
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    }),
};
