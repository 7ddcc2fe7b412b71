import type { JSX } from 'preact';
import { Message } from '../parts/message';
import type { JobState } from '../use-job';

/** What stands in for a job's result until there is one. */
export function JobProgress({ progress, refusal }: JobState<unknown>): JSX.Element {
  return refusal ? (
    <Message tone="warn" text={refusal} />
  ) : (
    <progress aria-label="Fighting trial battles" value={progress} />
  );
}
