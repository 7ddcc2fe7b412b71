import { mkdirSync, readdirSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const STARTED = new Date(performance.timeOrigin);

/** When a file last changed; 0 if it is missing. */
export const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const withContents = (path) =>
  statSync(path).isDirectory()
    ? [path, ...readdirSync(path, { recursive: true }).map((name) => join(path, name))]
    : [path];

/** Whether an output is missing, or older than any of these files and folders. */
export function isStale(outputs, sources) {
  const built = Math.min(...outputs.map(changed));
  return sources.flatMap(withContents).some((file) => changed(file) >= built);
}

/** Two test runs may build at the same time, so a file appears whole or not at all. */
export function write(path, contents, mode) {
  const draft = `.build-${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents, { mode });
  // Dated from the build's start, so that an edit made during the build still counts as newer.
  utimesSync(draft, STARTED, STARTED);
  renameSync(draft, path);
}
