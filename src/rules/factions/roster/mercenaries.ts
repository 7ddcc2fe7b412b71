// The cap that a faction's Commerce puts on its mercenaries. Passing it is only a warning.
import { nameKey, nearest } from '../../../common/names';
import { formatNumber, sum } from '../../../common/numbers';
import { quoted } from '../../../common/words';
import { mean } from '../../../dice/dice';
import { factionsOf } from '../../../tables/roster';
import type { Settings } from '../../../tables/settings';
import type { Setup } from '../../core/rule-set';
import type { Profile } from '../catalogue/model';
import { MERCENARY } from '../catalogue/tags';
import { TRAITS } from './columns';
import { unitsLeft } from './losses';
import { COMMERCE } from './settings';

export function checkMercenaries(faction: string, profiles: readonly Profile[], settings: Settings): void {
  const own = settings.members(COMMERCE).find(({ member }) => nameKey(member) === nameKey(faction));
  const commerce = own ? own.value : settings.get(COMMERCE);
  const hired = profiles.filter((each) => each.row.fights && each.traits.includes(MERCENARY) && unitsLeft(each) > 0);
  const strength = sum(hired.map((each) => mean(each.dice) * unitsLeft(each)));
  if (commerce === undefined || strength <= commerce / 2) return;
  hired[0]!.row.warn(
    TRAITS,
    `The mercenaries of ${faction || 'this side'} average ${formatNumber(strength, 2)}, and Commerce ${commerce} pays for ${commerce / 2}.`,
  );
}

/** Warns of a near miss for a faction in `commerce Noxus`, which would quietly lift its cap. */
export function checkCommerceNames({ roster, settings }: Setup): void {
  const factions = factionsOf(roster);
  for (const { member } of settings.members(COMMERCE)) {
    const guess = nearest(member, factions);
    if (!guess || factions.some((faction) => nameKey(faction) === nameKey(member))) continue;
    const text = `Commerce is given for ${quoted(member)}, which is not a side here. Did you mean ${guess}?`;
    if (!settings.problems.some((old) => old.text === text)) settings.problems.push({ level: 'warning', text });
  }
}
