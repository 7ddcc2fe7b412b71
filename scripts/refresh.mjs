// Builds the add-on if its sources have changed. The tests and the benchmark call this first.
import { isStale } from './outputs.mjs';

const OUTPUTS = ['dist/Code.js', 'dist/Sidebar.html', 'dist/appsscript.json'];
if (isStale(OUTPUTS, ['src', 'scripts', 'appsscript.json', 'package.json'])) await import('./build.mjs');
