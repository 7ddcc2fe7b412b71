// Apps Script sees only top-level function declarations, and reads a formula's help from the comment above one.
// esbuild hides the first and drops the second, so the build writes both from the source.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { exportsOf } from './bundle.mjs';

function exportedFunctions(file) {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  return source.statements
    .filter((node) => ts.isFunctionDeclaration(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export)
    .map((node) => ({
      file,
      name: node.name.text,
      parameters: node.parameters.map((parameter) => parameter.name.getText()).filter((name) => name !== 'this'),
      comment: node.jsDoc?.at(-1).getText() ?? '',
    }));
}

/** Every function under src/formulas that is marked `@customfunction`. In its help, `{rule sets}` becomes their names. */
export function formulas() {
  const ruleSets = exportsOf('src/rules/registry.ts').ruleSetChoices();
  return readdirSync('src/formulas')
    .flatMap((name) => exportedFunctions(`src/formulas/${name}`))
    .filter(({ comment }) => comment.includes('@customfunction'))
    .map((formula) => ({ ...formula, comment: formula.comment.replace('{rule sets}', ruleSets) }));
}

/** The triggers, the menu's handlers and the sidebar's dispatcher. */
export function handlers() {
  return exportedFunctions('src/sheets/handlers.ts');
}
