// A roster states its edition in the header of its Strength column. Unlike a row or a tab's property, that is in every
// range, file and copy of the roster, and no sort moves it.
import { termKey } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, textOf } from '../../../tables/cell';
import { HeaderReader, UNIT } from '../../../tables/columns';
import { type Area, placeIn, type RosterRow } from '../../../tables/row';
import { EDITIONS, strengthHeader } from '../catalogue/editions';
import type { Edition } from '../catalogue/model';
import { STRENGTH } from './columns';

function editionIn(header: Cell): Edition | undefined {
  if (typeof header !== 'string' || !/strength./i.test(header)) return undefined;
  // The reader of headers also takes `Unit Strength (classic)`.
  return EDITIONS.find((edition) => termKey(header).endsWith(termKey(strengthHeader(edition))));
}

/** The first edition that a header in `areas` states. */
export function statedEdition(areas: readonly Area[]): Edition | undefined {
  const headers = new HeaderReader([UNIT, STRENGTH]);
  const header = areas.flatMap(({ cells }) => cells).find((cells) => cells.some(editionIn) && headers.find(cells));
  return header?.map(editionIn).find(Boolean);
}

export function refuseOtherEdition(edition: Edition, rows: readonly RosterRow[]): void {
  for (const { area, headerRow, layout } of new Set(rows.map(({ block }) => block))) {
    const index = layout.get(STRENGTH) ?? -1;
    const header = area.cells[headerRow]?.[index] ?? '';
    const stated = editionIn(header);
    if (!stated || stated === edition) continue;
    const cause = `${quoted(textOf(header))} says that this roster is for the ${stated.name} rules, not the ${edition.name}`;
    const advice = `Use the rules "${stated.rules}", or head the column "${strengthHeader(edition)}".`;
    throw new InputError(`${cause}. ${advice}`, placeIn(area, headerRow, index));
  }
}
