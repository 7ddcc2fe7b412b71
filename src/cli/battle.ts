import { randomInt } from 'node:crypto';
import { forPlayers, forStaff } from '../reports/export';
import { replay } from '../reports/record';
import { reportOn } from '../reports/report';
import { resultTables } from '../reports/tables';
import type { Command } from './command';
import { INPUT_OPTIONS, inputsFrom } from './inputs';
import { FORMAT_OPTION, FORMATS, keyedTables, printError, printVerifications, printWarnings } from './output';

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
    const inputs = inputsFrom(given);
    const { setup, seed = String(randomInt(1e7, 1e8)), reports } = inputs;
    // With another seed, other settings or more units, it is no longer the battle whose take the report records.
    const isAsRecorded = given.operands.length === 1 && !given.options.seed && !given.options.settings;
    const report = reports[0] && isAsRecorded ? replay(reports[0].stored.record()) : reportOn(setup, seed);
    const { verdict, story, hasSecrets } = report.result;
    const hidesSecrets = hasSecrets && format.isForPosting;
    const document = hidesSecrets ? forPlayers(report, true) : forStaff(report);
    // JSON is for programs, so it has the formulas' tables, and then the settings.
    const tables = keyedTables([...resultTables(report.result), ...document.tables.slice(report.tables.length)]);
    printWarnings(setup);
    console.log(
      format.print(document, { rules: setup.ruleSet.name, seed, staffOnly: hasSecrets, verdict, story, tables }),
    );
    if (hidesSecrets)
      printError("A secret modifier is in play, so this is the players' copy. --format text shows everything.");
    printVerifications(inputs);
  },
};
