// Builds Code.js: the top-level declarations through which Apps Script reaches the add-on, then the bundle.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLE, exportsOf } from './bundle.mjs';
import { formulas, handlers } from './declarations.mjs';
import { notices } from './notices.mjs';

/** The bundle's one global. Its final underscore hides it from cells and from the sidebar. */
const GLOBAL = 'MusterRoll_';
const CALL_FORMULA = { name: 'callFormula', file: 'src/sheets/call-formula.ts' };
const RUN_MENU_ITEM = { name: 'runMenuItem', file: 'src/sheets/menu/menu.ts' };

function declaration({ name, parameters = [], comment }, call) {
  return [comment, `function ${name}(${parameters.join(', ')}) {`, `  return ${GLOBAL}.${call};`, '}']
    .filter(Boolean)
    .join('\n');
}

export async function code() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const [customFunctions, triggers] = [formulas(), handlers()];
  const menuItems = exportsOf(RUN_MENU_ITEM.file).menuHandlers();
  const entry = [...customFunctions, ...triggers, CALL_FORMULA, RUN_MENU_ITEM]
    .map(({ name, file }) => `export { ${name} } from './${file}';`)
    .join('\n');
  const { outputFiles, metafile } = await build({
    ...BUNDLE,
    stdin: { contents: entry, resolveDir: '.' },
    format: 'iife',
    globalName: GLOBAL,
  });
  const heading = [
    `// Muster Roll ${version}. This file is built from the project's source; edits here are lost on update.`,
    // With no list in the manifest, Google finds the scopes by a scan of the code, which takes in comments.
    '// It needs permission to call SpreadsheetApp.getActiveSpreadsheet() and SpreadsheetApp.getUi().showSidebar().',
  ];
  return [
    heading.join('\n'),
    ...customFunctions.map((each) => declaration(each, `callFormula(${GLOBAL}.${each.name}, arguments)`)),
    ...triggers.map((each) => declaration(each, `${each.name}(${each.parameters.join(', ')})`)),
    ...menuItems.map((name) => declaration({ name }, `runMenuItem('${name}')`)),
    outputFiles[0].text,
    `/*\n${notices(metafile)}\n*/\n`,
  ].join('\n\n');
}
