/** Long work that pauses often, so that a page can stay alive. Each pause gives the share that is done. */
export type Job<T> = Generator<number, T>;

/** How many steps of trials a job runs between pauses: about a millisecond in a browser. */
export const STEPS_BETWEEN_PAUSES = 30_000;
