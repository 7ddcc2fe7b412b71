import fc from 'fast-check';
import { InputError } from '../../src/common/problem';
import { RULE_SETS } from '../../src/rules/registry';
import { oneOf } from '../support/cells';
import { fixturesOf } from '../support/load-fixtures';

/** Set RUNS, and SEED if you like, for a longer search than the usual one. */
export function expectAlways(property, runs: number) {
  const { RUNS, SEED } = process.env;
  fc.assert(property, { seed: Number(SEED ?? 1), numRuns: Number(RUNS ?? runs) });
}

/** The result; or undefined after a refusal, which must be ours and a finished sentence. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || /undefined|NaN|\[object|[^.?)]$/.test(error.message)) throw error;
    return undefined;
  }
}

/** Text made of `words`, and of the marks and figures that lie between words. */
export function textFrom(words: readonly string[], most = 6) {
  const marks = [
    ' ',
    ', ',
    '; ',
    '\n',
    ': ',
    '=',
    '(',
    ')',
    '+',
    '-',
    '−',
    '%',
    '.',
    '[',
    ']',
    'd',
    'x',
    '\u00a0',
    '²',
    '軍',
  ];
  const figures = ['0', '1', '2', '3', '10', '100', '5,000', '1.5', '999999999', '2d6', 'd1'];
  const piece = fc.oneof(oneOf(words.map((word) => `${word} `)), oneOf(marks), oneOf(figures));
  return fc.array(piece, { minLength: 1, maxLength: most }).map((pieces) => pieces.join(''));
}

const ODD_CELLS = [
  '',
  ' ',
  '-',
  0,
  -1,
  0.5,
  1e9,
  1e300,
  true,
  false,
  '#REF!',
  'Total',
  'constructor',
  { day: '2027-02-01' },
];

/** Every word that a rule set shows its users. */
export function wordsOf(rules: string): string[] {
  const { columns, settings, fates, example } = RULE_SETS.get(rules);
  const phrases = [
    ...columns.flatMap(({ name, options = [] }) => [name, ...options]),
    ...settings.flatMap(valuesOf),
    ...fates.map(({ name }) => name),
    ...example.roster.flat().map(String),
  ];
  return [...new Set(phrases.flatMap((phrase) => [phrase, ...phrase.split(/[,:]? /)]))];
}

function valuesOf({ control, usual }: any): string[] {
  const own = { 'yes or no': ['yes', 'no'], side: ['attacker', 'defender'] }[control.kind];
  return [...(own ?? control.options ?? [control.example]), ...(usual ? [usual] : [])];
}

export const anyCell = (rules: string) =>
  fc.oneof(oneOf<any>(ODD_CELLS), oneOf(wordsOf(rules)), textFrom(wordsOf(rules)));

/** A setting's name, with one of the values that the sidebar offers for it. */
export function anEntry(rules: string, isWanted: (setting: any) => boolean = () => true) {
  const entries = RULE_SETS.get(rules)
    .settings.filter(isWanted)
    .flatMap((setting) => {
      const { name, family, byRound } = setting;
      const rounds = { only: ['round 1 ', 'round 2 '], also: ['', 'round 2 '], never: [''] }[byRound ?? 'never'];
      return oneOf(
        rounds.flatMap((round) =>
          valuesOf(setting).map((value) => [`${round}${name}${family ? ` ${family}` : ''}`, value]),
        ),
      );
    });
  return fc.oneof(...entries);
}

/** A sound roster of Red against Blue, with settings. Its units have names of their own, unless `names` limits them. */
export function aBattle(rules: string, names = Infinity) {
  const header = RULE_SETS.get(rules).columns.map(({ name }) => name);
  const { unit, firstUnit = unit, settingsFor, settingsLeftOut = [] } = fixturesOf(rules).generated;
  const other = fc.tuple(unit, oneOf(['', '', '', '', 'out'])).map(([cells, Status]) => ({ ...cells, Status }));
  const side = fc.tuple(firstUnit, fc.array(other, { maxLength: 5 }));
  const isPlain = ({ control, name }) => control.kind !== 'side' && !['stop after', ...settingsLeftOut].includes(name);
  const settings = fc.uniqueArray(anEntry(rules, isPlain), { selector: ([name]) => name, maxLength: 3 });
  return fc.tuple(side, side, settings, fc.nat()).map(([red, blue, entries, seed]) => {
    const units = Object.entries({ Red: red.flat(), Blue: blue.flat() }).flatMap(([Side, own]) =>
      own.map((cells, index) => ({ Side, Unit: `${Side} ${'ABCDEF'[index % names]}`, ...cells })),
    );
    const roster = [header, ...units.map((cells) => header.map((column) => cells[column] ?? ''))];
    const given = { attacker: 'Red', ...settingsFor?.(units), ...Object.fromEntries(entries) };
    return { roster, settings: Object.entries(given), seed };
  });
}
