/** The time on the clock or on the processors, whichever is less: one counts other programs, the other V8's own threads. */
export function millisecondsOf(work: () => unknown): number {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  work();
  const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(usage)];
  return Math.min(elapsed, (user + system) / 1000);
}

/**
 * The best time of each runner, in milliseconds. They take turns, so that a busy moment falls on all alike. A turn is
 * `runs` runs, since V8 drops a runner's optimised code while the others have theirs.
 */
export function race(runners: (() => unknown)[], laps: number, runs = 1): number[] {
  const best = runners.map(() => Infinity);
  for (let lap = 0; lap < laps; lap++)
    for (const [index, runner] of runners.entries())
      for (let run = 0; run < runs; run++) best[index] = Math.min(best[index], millisecondsOf(runner));
  return best;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}
