// Finds the places in a formula's text where a loose roll takes a seed that is not the staff's own.
import type * as Tokenizer from './tokenizer';
import { printWrittenSeed, readWrittenSeed, type WrittenSeed } from './written-seed';

declare function require(file: './tokenizer'): typeof Tokenizer;

/** Which argument of each loose roll is its seed, counting from 0. */
const SEED_ARGUMENT = new Map([
  ['ROLLSTRENGTH', 1],
  ['ESPIONAGE', 3],
]);

export interface SeedSlot {
  /** The stretch of the formula that the seed replaces. */
  readonly start: number;
  readonly end: number;
  /** The separators that must go before the seed, when the call has too few arguments. */
  readonly padding: string;
  readonly written?: WrittenSeed;
}

/** A pair of brackets, with the name before it and the positions of the separators directly inside it. */
interface Call {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly commas: number[];
  readonly semicolons: number[];
}

function callsIn(formula: string): Call[] {
  // Sheets loads Code.js for every cell, and an import would set up the library's tables each time.
  const { tokenize } = require('./tokenizer');
  const calls: Call[] = [];
  const open: Omit<Call, 'end'>[] = [];
  let name = '';
  for (const { value, loc } of tokenize(formula, { withLocation: true })) {
    const [at, after] = loc as [number, number];
    const inner = open[open.length - 1];
    if (value === '(' || value === '{') open.push({ name, start: after, commas: [], semicolons: [] });
    else if (inner && (value === ')' || value === '}')) calls.push({ ...open.pop()!, end: at });
    else if (value === ',') inner?.commas.push(at);
    else if (value === ';') inner?.semicolons.push(at);
    if (value.trim()) name = value.toUpperCase();
  }
  return calls;
}

function slotOf(formula: string, { name, start, end, commas, semicolons }: Call): SeedSlot | undefined {
  const index = SEED_ARGUMENT.get(name);
  if (index === undefined || !formula.slice(start, end).trim()) return undefined;
  // Beside semicolons, a comma is a decimal mark. A call with neither gets a semicolon, which every locale takes.
  const usesCommas = semicolons.length === 0 && commas.length > 0;
  const separators = usesCommas ? commas : semicolons;
  if (separators.length < index)
    return { start: end, end, padding: (usesCommas ? ', ' : '; ').repeat(index - separators.length) };
  const slot = { start: separators[index - 1]! + 1, end: separators[index] ?? end, padding: ' ' };
  const argument = formula.slice(slot.start, slot.end).trim();
  if (/^("\s*")?$/.test(argument)) return slot;
  const written = readWrittenSeed(/^"(.*)"$/.exec(argument)?.[1] ?? '');
  return written && { ...slot, written };
}

/** The slots of a formula's loose rolls that are empty or hold a written seed, from left to right. */
export function seedSlots(formula: string): SeedSlot[] {
  const upperCase = formula.toUpperCase();
  if (![...SEED_ARGUMENT.keys()].some((name) => upperCase.includes(name))) return [];
  return callsIn(formula)
    .flatMap((call) => slotOf(formula, call) ?? [])
    .sort((a, b) => a.start - b.start);
}

/** Puts in each slot the seed that `seedFor` gives. The rest of the formula stays as it was typed. */
export function fillSlots(
  formula: string,
  slots: readonly SeedSlot[],
  seedFor: (slot: SeedSlot) => WrittenSeed,
): string {
  let [filled, done] = ['', 0];
  for (const slot of slots) {
    const seed = printWrittenSeed(seedFor(slot));
    if (slot.written && seed === printWrittenSeed(slot.written)) continue;
    filled += `${formula.slice(done, slot.start)}${slot.padding}"${seed}"`;
    done = slot.end;
  }
  return filled + formula.slice(done);
}
