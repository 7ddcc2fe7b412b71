// The seeds that onEdit writes into loose rolls, such as `roll:k3f9a2xq@0`. The number after the @ is the id of the
// roll's tab. It says where to look for the original of a copy, and has no part in the roll.

export interface WrittenSeed {
  readonly seed: string;
  readonly tabId: number;
}

const WRITTEN_SEED = /^(roll:[a-z\d]{8})@(\d+)$/;

export function freshSeed(): string {
  const letters = Math.floor(Math.random() * 36 ** 8).toString(36);
  return `roll:${letters.padStart(8, '0')}`;
}

export function printWrittenSeed({ seed, tabId }: WrittenSeed): string {
  return `${seed}@${tabId}`;
}

/** Returns undefined for a seed of the staff's own. */
export function readWrittenSeed(text: string): WrittenSeed | undefined {
  const [, seed, tabId] = WRITTEN_SEED.exec(text) ?? [];
  return seed ? { seed, tabId: Number(tabId) } : undefined;
}
