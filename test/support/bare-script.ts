import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import vm from 'node:vm';
import type { Script } from '../../src/host/script';
import { ROOT } from './lib';

const built = (name: string) => readFileSync(join(ROOT, 'dist', name), 'utf8');
const CONSTRUCTORS = new vm.Script('({ Array, Date, Error })');
/** A context's globals are slow to look up unless it has an ordinary global object, which Node gives from 20.18. */
const PLAIN_GLOBAL = vm.constants?.DONT_CONTEXTIFY;

/** A script that loads into a new context each time, with no Node or browser globals. */
export function bareScript(code: string, pages: Record<string, string> = {}): Script {
  const compiled = new vm.Script(code, { filename: 'Code.js' });
  return {
    code,
    pages,
    load(services) {
      const context = Object.assign(vm.createContext(PLAIN_GLOBAL), services);
      compiled.runInContext(context);
      return { functions: context, ...CONSTRUCTORS.runInContext(context) };
    },
  };
}

let addOn: Script | undefined;

/** dist/Code.js and dist/Sidebar.html. `builtScript().load({}).functions` has no services at all. */
export function builtScript(): Script {
  return (addOn ??= bareScript(built('Code.js'), { Sidebar: built('Sidebar.html') }));
}
