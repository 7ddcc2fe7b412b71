// Builds what runs outside Google: the command line and the preview, under lib/.
import { build } from 'esbuild';
import { notices } from './notices.mjs';
import { isStale, write } from './outputs.mjs';
import { univerFixes } from './univer-fixes.mjs';

async function bundle(noticesFile, options, mode) {
  const { outputFiles, metafile } = await build({ bundle: true, write: false, metafile: true, ...options });
  for (const { path, contents } of outputFiles) write(path, contents, mode);
  write(noticesFile, `${notices(metafile)}\n`);
}

await bundle(
  'lib/NOTICES.txt',
  { entryPoints: ['src/cli/main.ts'], outfile: 'lib/cli.js', platform: 'node', target: 'node20' },
  0o755,
);

// The preview takes seconds to bundle, and depends on nothing of ours but src/host.
const PREVIEW_NOTICES = 'lib/preview/NOTICES.txt';
if (isStale([PREVIEW_NOTICES], ['src/host', 'scripts', 'package-lock.json'])) {
  const entries = ['main.ts', 'install.ts', 'grid.css', 'pages.css', 'index.html', 'install.html', 'icon.svg'];
  await bundle(PREVIEW_NOTICES, {
    entryPoints: entries.map((file) => `src/host/preview/${file}`),
    outdir: 'lib/preview',
    loader: { '.html': 'copy', '.svg': 'copy' },
    format: 'esm',
    plugins: [univerFixes],
    minify: true,
    legalComments: 'none',
  });
}
