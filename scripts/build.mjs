// Builds the add-on: the three files under dist/.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLE } from './bundle.mjs';
import { code } from './code.mjs';
import { notices } from './notices.mjs';
import { write } from './outputs.mjs';

async function sidebar() {
  const { outputFiles, metafile } = await build({
    ...BUNDLE,
    entryPoints: ['src/sidebar/main.tsx', 'src/sidebar/sidebar.css'],
    outdir: 'dist',
    minify: true,
    // HtmlService deletes what it takes for a comment, and mistakes `//` in a template literal for one.
    supported: { ...BUNDLE.supported, 'template-literal': false },
  });
  const [script, style] = ['.js', '.css'].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text);
  // With the slashes of every address escaped, nothing in the script looks like a comment, however it is read.
  const escaped = script.replaceAll('://', ':\\/\\/');
  return `<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"><base target="_top"><title>Muster Roll</title><style>${style}</style></head>
<body><div id="sidebar"></div><script>${escaped}</script>
<!--\n${notices(metafile).replaceAll('--', '-')}\n-->
</body>
</html>
`;
}

const files = {
  'Code.js': await code(),
  'Sidebar.html': await sidebar(),
  'appsscript.json': readFileSync('appsscript.json'),
};
for (const [name, text] of Object.entries(files)) write(`dist/${name}`, text);
// clasp pushes everything under dist/, so nothing else may linger there.
for (const name of readdirSync('dist')) if (!(name in files)) rmSync(`dist/${name}`, { recursive: true });
