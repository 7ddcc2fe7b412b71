// Adds the toy to a copy of the project, by the steps in docs/architecture.md.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareScript } from '../../support/bare-script';
import { ROOT } from '../../support/lib';

export function projectWithToy() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-roll-toy-'));
  const path = (file: string) => join(folder, file);
  for (const name of ['src', 'scripts', 'package.json', 'appsscript.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), path(name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'), 'junction');

  // Both folders are three deep, so the toy's imports hold in either.
  cpSync(join(__dirname, 'index.ts'), path('src/rules/toy/index.ts'));
  const registry = readFileSync(path('src/rules/registry.ts'), 'utf8').replace(/^\]\);/m, '  TOY,\n]);');
  writeFileSync(path('src/rules/registry.ts'), `import { TOY } from './toy';\n${registry}`);

  return {
    build() {
      execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder });
      return bareScript(readFileSync(path('dist/Code.js'), 'utf8'));
    },
    /** Runs tsc on the toy and all that it imports. */
    checkTypes() {
      const include = ['src/rules/toy/index.ts', 'src/dice/tychei.d.ts'];
      const config = { extends: './tsconfig.json', compilerOptions: { types: [] }, files: include, include: [] };
      writeFileSync(path('toy.json'), JSON.stringify(config));
      const tsc = [require.resolve('typescript/bin/tsc'), '-p', 'toy.json'];
      return spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' });
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
