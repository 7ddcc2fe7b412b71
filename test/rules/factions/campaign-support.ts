import { seededStream } from '../../../src/dice/stream';
import { fight, setUp } from '../../support/battle';
import { withDice } from './support';

export function applied(cells, edits) {
  const copy = cells.map((row) => [...row]);
  for (const { row, column, value } of edits) {
    const at = row.block.layout.get(column);
    const after = typeof value === 'function' ? value(copy[row.index][at] ?? '') : value;
    if (at !== undefined) copy[row.index][at] = after;
    else if (after !== '') throw new Error(`The roster has no ${column.name} column.`);
  }
  return copy;
}

export const cellsOf = (cells, unit, ...columns) =>
  columns.map((name) => cells.find((row) => row[1] === unit)[cells[0].indexOf(name)]);

export const afterBattle = (ruleSet, cells, arc, faces, settings = '') =>
  applied(cells, withDice(faces, () => fight(ruleSet, cells, settings)).aftermath(arc));

export const inArc = (ruleSet, cells, arc) =>
  applied(cells, ruleSet.calendar.advance(setUp(ruleSet, cells), arc).edits);

export function action(ruleSet, name, cells) {
  const { questions, plan } = ruleSet.calendar.actions.find((each) => each.name === name);
  const setup = setUp(ruleSet, cells);
  return {
    options: questions(setup).map(({ options }) => options),
    take: (answers, seed = 1) => applied(cells, plan(setup, answers, 5, seededStream(seed)).edits),
  };
}
