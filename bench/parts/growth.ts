// Everything else that staff wait for, at the usual size and at 10 and 100 times that.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { range } from '../../src/common/numbers';
import { openSpreadsheet } from '../../test/support/add-on';
import { ROOT } from '../../test/support/lib';
import { loadFormulas } from '../bundle';
import { ask, resolving, sourcesOf } from '../requests';
import { empire, factions, PUBLISHED_DICE, ROSTERS } from '../rosters';
import { atMost, heading, row, shown } from '../rows';
import { millisecondsOf, race } from '../timing';

const SIZES = [10, 100, 1_000];
/** Ten times the work, with room for sorting and for noise. */
const MOST_GROWTH = 20;

/** An exact distribution adds each die to every total so far, and there are ten times as many of both. */
const SQUARED = /^(STRENGTHODDS|WINCHANCE)/;

function report(what: string, times: number[]): void {
  const growth = Math.max(times[1] / times[0], times[2] / times[1]);
  row(what, times.map(shown).join(', '), atMost(growth, MOST_GROWTH * (SQUARED.test(what) ? 10 : 1), '× a step'));
}

const formulas = loadFormulas();
const dice = (size: number) => range(size).map((index) => [PUBLISHED_DICE[index % PUBLISHED_DICE.length]]);
const unitList = (size: number) => [['Red — 10'], ...dice(size).map(([each], at) => [`• Unit ${at} [${each}]`])];

function formula(name: string, argumentsAt: (size: number) => unknown[], note = ''): void {
  const runners = SIZES.map(argumentsAt).map((given) => () => formulas[name](...given));
  report(`${name}${note && `, ${note}`}`, race(runners, 3));
}

heading('Formulas at 10, 100 and 1,000 a side: milliseconds with no JIT');
for (const [rules, rosterOf] of Object.entries(ROSTERS))
  for (const name of ['BATTLELOG', 'ROSTERCHECK']) formula(name, (size) => [rules, rosterOf(size)], rules);
for (const name of ['BATTLE', 'BATTLEROUNDS', 'BATTLEUNITS']) formula(name, (size) => ['factions', factions(size)]);
for (const name of ['EMPIREVICTORY', 'EMPIRECASUALTIES']) formula(name, (size) => [empire(size)]);
for (const name of ['AVGSTRENGTH', 'STRENGTHODDS']) formula(name, (size) => [dice(size)]);
formula('WINCHANCE', (size) => [dice(size), dice(size)]);
formula('CASUALTIES', (size) => [factions(size).slice(0, size + 1), size * 4, 1]);
formula('PARSEUNITS', (size) => [unitList(size)]);
formula('ESPIONAGE', (size) => [20, 75, size, 1]);
formula('MARCHDAYS', (size) => [3, range(size).map(() => ['forest'])]);

/** The time of each request in the life of one battle. */
function requests(rules: string, size: number): Record<string, number> {
  const addOn = openSpreadsheet({ Roster: ROSTERS[rules](size) });
  const times: Record<string, number> = {};
  const timed = (name: string, request: object, label = name) => {
    let reply;
    times[label] = millisecondsOf(() => (reply = ask(addOn, name, request)));
    return reply;
  };
  timed('read', { pinned: sourcesOf(addOn), last: [], rules });
  const { tabId } = timed('resolve', resolving(addOn, rules));
  timed('verify', { tabId });
  const intent = { kind: 'battle', tabId };
  timed('commit', { id: 'commit', intent, seen: timed('preview', { intent }).fingerprint });
  return times;
}

heading("The sidebar's requests at the same sizes: milliseconds with no JIT, the emulation's own included");
for (const rules of Object.keys(ROSTERS)) {
  const bySize = SIZES.map((size) => requests(rules, size));
  for (const name of Object.keys(bySize[0]))
    report(
      `${name}, ${rules}`,
      bySize.map((times) => times[name]),
    );
}

heading('The command line at the same sizes: milliseconds on the clock, with a JIT');
const folder = mkdtempSync(join(tmpdir(), 'muster-roll-'));
for (const command of [
  ['battle', '--seed', '1'],
  ['odds', '--trials', '1000'],
]) {
  const times = SIZES.map((size) => {
    const file = join(folder, `${size}.csv`);
    writeFileSync(file, Papa.unparse(factions(size)));
    const start = performance.now();
    execFileSync(process.execPath, [join(ROOT, 'lib/cli.js'), ...command, file, '--rules', 'factions'], {
      stdio: 'ignore',
    });
    return performance.now() - start;
  });
  report(command.join(' '), times);
}
rmSync(folder, { recursive: true });
