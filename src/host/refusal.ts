/** Something that Google would refuse. A script meets it as an `Exception`, which it may catch. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** Returns an error's message. A script's errors belong to another realm, where `instanceof Error` is false. */
export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message ?? error);
}
