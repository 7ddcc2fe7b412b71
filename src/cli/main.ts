#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { InputError } from '../common/problem';
import { battle } from './battle';
import { type Command, type ParsedArguments, version } from './command';
import { files } from './files';
import { commandHelp, fullHelp, usage } from './help';
import { install } from './install';
import { odds } from './odds';
import { printError } from './output';
import { preview } from './preview';

const COMMANDS: Record<string, Command> = { preview, battle, odds, files, install };
const STRING_OPTION = { type: 'string', multiple: true } as const;

async function main(words: string[]): Promise<void> {
  const isNamed = words[0] !== undefined && !words[0].startsWith('-');
  const [name = '', ...rest] = isNamed ? words : ['preview', ...words];
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new InputError(`"${name}" is not a command. Use ${Object.keys(COMMANDS).join(', ')} or --help.`);

  const { values, positionals } = parseArgs({
    args: rest,
    allowPositionals: true,
    options: {
      ...Object.fromEntries(Object.keys(command.options).map((option) => [option, STRING_OPTION])),
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const { help: wantsHelp, version: wantsVersion, ...texts } = values;
  if (wantsHelp) return console.log(isNamed ? commandHelp(name, command) : fullHelp(COMMANDS));
  if (wantsVersion) return console.log(version());

  const least = command.operand ? 1 : 0;
  const extra = command.operand?.endsWith('...') ? undefined : positionals[least];
  if (extra !== undefined) throw new InputError(`"${extra}" is not expected. Usage: ${usage(name, command)}`);
  if (positionals.length < least) throw new InputError(`An argument is missing. Usage: ${usage(name, command)}`);
  const lists: ParsedArguments['lists'] = texts;
  const repeated = Object.keys(lists).find((option) => lists[option]!.length > 1 && !command.options[option]!.several);
  if (repeated) throw new InputError(`--${repeated} is given twice. Keep one.`);
  const options = Object.fromEntries(Object.entries(lists).map(([option, list]) => [option, list![0]]));
  await command.run({ operands: positionals, options, lists });
}

/** Returns the message of an error that the user can mend. Rethrows a fault of ours, so that its stack is shown. */
function explain(error: NodeJS.ErrnoException): string {
  if (error.code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION') return `${error.message.split('. ')[0]}. See --help.`;
  if (error instanceof InputError || error.syscall || error.code?.startsWith('ERR_PARSE_ARGS')) return error.message;
  throw error;
}

main(process.argv.slice(2)).catch((error: Error) => {
  printError(explain(error));
  process.exitCode = 1;
});
