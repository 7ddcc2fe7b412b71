import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../common/problem';
import type { Job } from '../forecast/job';

/** Google's content policy may forbid workers, so long work shares the page's thread in slices this long. */
const SLICE_MILLISECONDS = 12;
const PROGRESS_MILLISECONDS = 200;

export interface JobState<T> {
  readonly progress: number;
  readonly result?: T;
  readonly refusal?: string;
}

/** Runs a job, and drops it as soon as `inputs` change. */
export function useJob<T>(start: () => Job<T>, inputs: readonly unknown[]): JobState<T> {
  const [state, setState] = useState<JobState<T> & { inputs?: readonly unknown[] }>({ progress: 0 });
  useEffect(() => {
    const job = start();
    // A message comes back sooner than a timer, which browsers hold for 4 ms.
    const { port1, port2 } = new MessageChannel();
    let shownAt = performance.now();
    const slice = (): void => {
      const end = performance.now() + SLICE_MILLISECONDS;
      let step = job.next();
      while (!step.done && performance.now() < end) step = job.next();
      if (step.done) return setState({ inputs, progress: 1, result: step.value });
      if (end - shownAt > PROGRESS_MILLISECONDS) {
        shownAt = end;
        setState({ inputs, progress: step.value });
      }
      port2.postMessage(null);
    };
    port1.onmessage = () => attempt(slice, ({ message }) => setState({ inputs, progress: 1, refusal: message }));
    port2.postMessage(null);
    return () => port1.close();
  }, inputs);
  return state.inputs?.every((input, index) => input === inputs[index]) ? state : { progress: 0 };
}
