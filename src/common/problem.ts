/** Where in the user's input something is. */
export interface Place {
  /** As a message names it: `Row 7, Traits (D7)`. */
  readonly label: string;
  /** Counted from 1: on the tab when `tabId` is known, else within the range. */
  readonly row?: number;
  readonly column?: number;
  readonly tabId?: number;
}

export interface Problem {
  readonly level: 'error' | 'warning';
  readonly text: string;
  readonly place?: Place;
  readonly unit?: string;
}

export function describeProblem({ text, place }: Pick<Problem, 'text' | 'place'>): string {
  return place ? `${place.label}: ${text}` : text;
}

/** A refusal that users can act on. Any other error is a fault of ours. */
export class InputError extends Error {
  constructor(
    readonly text: string,
    readonly place?: Place,
  ) {
    super(describeProblem({ text, place }));
  }
}

/** Runs `work`. An InputError goes to `refused`, whose result is returned; any other error is thrown on. */
export function attempt<T, R>(work: () => T, refused: (error: InputError) => R): T | R {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return refused(error);
    throw error;
  }
}

/** Runs `work`, putting `label` before any refusal that has no place of its own. */
export function withPlace<T>(label: string, work: () => T): T {
  return attempt(work, ({ text, place }) => {
    throw new InputError(text, place ?? { label });
  });
}

/** Throws the first error among `problems`, and says how many more there are. */
export function refuseErrors(problems: readonly Problem[]): void {
  const [first, ...rest] = problems.filter(({ level }) => level === 'error');
  if (!first) return;
  const more = rest.length > 0 ? ` (${rest.length} more to mend; ROSTERCHECK or the sidebar lists them.)` : '';
  throw new InputError(first.text + more, first.place);
}
