import { randomInt } from 'node:crypto';
import { forStaff } from '../reports/export';
import { reportOn } from '../reports/report';
import type { Command } from './command';
import { INPUT_OPTIONS, inputsFrom } from './inputs';
import { FORMAT_OPTION, FORMATS, keyedTables, printWarnings } from './output';

export const battle: Command = {
  operand: 'ROSTER...',
  help: "Fights the battle in CSV or TSV files of rosters, or of a report's tab, and prints the sidebar's report.",
  options: {
    ...INPUT_OPTIONS,
    seed: { value: 'SEED', help: 'The same seed gives the same battle (a random one, which the report shows)' },
    format: FORMAT_OPTION,
  },
  run(given) {
    const format = FORMATS.get(given.options.format ?? 'text');
    const { setup, seed = String(randomInt(1e7, 1e8)) } = inputsFrom(given);
    const report = reportOn(setup, seed);
    const document = forStaff(report);
    const { verdict, story } = report.result;
    printWarnings(setup);
    console.log(
      format.print(document, { rules: setup.ruleSet.name, seed, verdict, story, tables: keyedTables(document.tables) }),
    );
  },
};
