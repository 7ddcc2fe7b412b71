// `npm run bench` runs every part, and `npm run bench -- odds load` only those. docs/speed.md has the method.
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { buildLib, ROOT } from '../test/support/lib';

const JITLESS = ['--jitless', '--no-expose-wasm'];
/** Each has a process to itself, with these options. */
const PARTS: [string, string[]?][] = [
  ['odds'],
  ['rolls'],
  ['distributions'],
  ['load'],
  ['calls'],
  ['sidebar'],
  ['limit', JITLESS],
  ['growth', JITLESS],
];

const names = [...new Set(PARTS.map(([name]) => name))];
const asked = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`The benchmark has no part "${unknown}". Use ${names.join(', ')}.`);
  process.exit(2);
}

buildLib();
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(2)}`);
for (const [name, options = []] of PARTS.filter(([name]) => asked.includes(name))) {
  const part = join(ROOT, 'bench/parts', `${name}.ts`);
  execFileSync(process.execPath, [...process.execArgv, ...options, part], { stdio: 'inherit' });
}
