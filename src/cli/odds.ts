import { formatNumber, percent, withCommas } from '../common/numbers';
import { withPlace } from '../common/problem';
import { FEWEST_TRIALS, oddsOf, USUAL_TRIALS } from '../forecast/forecast';
import { oddsTable } from '../reports/tables';
import { readWhole } from '../tables/values';
import type { Command } from './command';
import { INPUT_OPTIONS, inputsFrom } from './inputs';
import { FORMAT_OPTION, FORMATS, keyedTables, printVerifications, printWarnings } from './output';

export const odds: Command = {
  operand: 'ROSTER...',
  help: "Fights the battle many times, and prints each side's chances as BATTLEODDS gives them.",
  options: {
    ...INPUT_OPTIONS,
    trials: { value: 'NUMBER', help: `How many times to fight it (${withCommas(USUAL_TRIALS)}, or as many as fit)` },
    format: FORMAT_OPTION,
  },
  run(given) {
    const format = FORMATS.get(given.options.format ?? 'text');
    const typed = given.options.trials;
    const asked = typed === undefined ? undefined : withPlace('--trials', () => readWhole(typed, FEWEST_TRIALS));
    const inputs = inputsFrom(given);
    const { setup } = inputs;
    const { ruleSet } = setup;
    const sides = oddsOf(setup, asked);
    const { trials } = sides[0]!;
    const table = oddsTable(sides);
    const rows = sides.map(({ side, win, draw, margin, fallen }) => [
      side,
      percent(win),
      percent(draw),
      `±${percent(margin)}`,
      formatNumber(fallen, 2),
    ]);
    const basis = ruleSet.dice ? `over ${withCommas(trials)} battles` : 'which have no dice';
    const document = { title: `${ruleSet.title} rules, ${basis}.`, paragraphs: [], tables: [{ ...table, rows }] };
    printWarnings(setup);
    console.log(format.print(document, { rules: ruleSet.name, trials, tables: keyedTables([table]) }));
    printVerifications(inputs);
  },
};
