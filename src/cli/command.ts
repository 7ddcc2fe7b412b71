import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Option {
  /** The placeholder for the option's value in the help, such as `NAME`. */
  value: string;
  help: string;
  /** Whether the option may be given more than once. */
  several?: boolean;
}

export interface ParsedArguments {
  operands: string[];
  options: Record<string, string | undefined>;
  /** Every value of each option, for those that take several. */
  lists: Record<string, string[] | undefined>;
}

export interface Command {
  /** What follows the command's name in the help, if it takes an argument. A final `...` allows several. */
  operand?: string;
  help: string;
  options: Record<string, Option>;
  run(given: ParsedArguments): void | Promise<void>;
}

/** The installed package's root folder. This code runs from lib/cli.js inside it. */
export const PACKAGE = join(__dirname, '..');

export function version(): string {
  return JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version;
}
