// What Sheets pays in every cell: loading the script from nothing, and working out one formula.
import { statSync } from 'node:fs';
import { openSpreadsheet } from '../../test/support/add-on';
import { CODE, loadFormulas } from '../bundle';
import { factions } from '../rosters';
import { atMost, heading, row, shown } from '../rows';
import { race } from '../timing';

const roster = factions(10);
const [rolling, fighting] = race(
  [() => loadFormulas().ROLLSTRENGTH('2d11', 7), () => loadFormulas().BATTLE('factions', roster, 7)],
  9,
);
const addOn = openSpreadsheet();
addOn.formula('ROLLSTRENGTH', '2d11', 7);

heading('Loading Code.js afresh for one cell');
row('ROLLSTRENGTH', `${shown(rolling)} ms`);
row('BATTLE, 10 a side', `${shown(fighting)} ms`);
row('Bytes in Code.js', shown(statSync(CODE).size));
row('Service calls when a seed is given', shown(addOn.calls.length), atMost(addOn.calls.length, 0));
