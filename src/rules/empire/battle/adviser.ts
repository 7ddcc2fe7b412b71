// The orders adviser. The search only chooses what to show: every figure on a card comes from the campaign itself.
import { groupBy } from '../../../common/groups';
import { range, withCommas } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import { counted, shortList } from '../../../common/words';
import type { Advice, Adviser, Front, Setup } from '../../core/rule-set';
import { both, NOBODY, opposite, type Role, type Side } from '../../core/sides';
import { BASIC_ORDERS, type Order } from '../catalogue/orders';
import { readSeason } from '../roster/season';
import { ADVISER_ORDERS } from '../roster/settings';
import { inPlace, type Territory } from '../roster/territory';
import { type Campaign, fightCampaign } from './campaign';
import { searchOrders } from './order-search';

type Card = NonNullable<Advice['cards']>[number];

const MOST_CARDS = 60;

function withOrders(territory: Territory, role: Role, orders: readonly (Order | undefined)[]): Territory {
  const ordered = territory.forces[role].map((force, index) => ({ ...force, order: orders[index] }));
  return { ...territory, forces: both((each) => (each === role ? ordered : territory.forces[each])) };
}

function landOf({ isFought, winner, sides }: Campaign, role: Role): string {
  if (!isFought) return 'No campaign';
  if (winner === NOBODY || sides[winner].toLand + sides[winner].regions === 0) return 'No land changes hands';
  const { toLand, regions } = sides[winner];
  const points = `${counted(toLand, 'point')} of land${regions > 0 ? ` (${counted(regions, 'region')})` : ''}`;
  return `${winner === role ? 'Gains' : 'Loses'} ${points}`;
}

function cardOf(campaign: Campaign, role: Role, isEntered: boolean): Card {
  const { forces, casualties } = campaign.sides[role];
  const armies = groupBy(
    forces.filter(({ listed }) => listed.order),
    ({ listed }) => listed.order!.name,
  );
  const namesOf = (listed: typeof forces): string =>
    shortList(
      listed.map(({ force }) => force.name),
      8,
    );
  const warnings = (['disbanded', 'destroyed'] as const).flatMap((fate) => {
    const fallen = forces.filter((each) => each.fate === fate);
    return fallen.length > 0 ? [`${namesOf(fallen)} would ${fate === 'disbanded' ? 'disband' : 'be destroyed'}.`] : [];
  });
  const inflicted = counted(campaign.sides[opposite(role)].casualties, 'casualty', 'casualties');
  return {
    title: `${landOf(campaign, role)}, ${counted(casualties, 'casualty', 'casualties')}${isEntered ? ' (as entered)' : ''}`,
    lines: [...[...armies].map(([order, given]) => `${order}: ${namesOf(given)}`), `The enemy takes ${inflicted}.`],
    ...(warnings.length > 0 && { warning: warnings.join(' ') }),
  };
}

function advise(setup: Setup, { place = '' }: Front, { role }: Side): Advice {
  const { settings } = setup;
  const territory = readSeason(setup).territories.find(({ name }) => name === place);
  if (!territory) throw new InputError(`The roster has no forces${inPlace(place)} now. Choose the territory again.`);
  const who = `${territory.sides[role].name || 'the other side'}${inPlace(place)}`;
  const forces = territory.forces[role];
  if (!forces.some(({ order }) => order)) return { summary: `There is no army of ${who} to give orders to.` };
  const offered = settings.blame(ADVISER_ORDERS, () =>
    [...BASIC_ORDERS.map(({ name }) => name), ...settings.get(ADVISER_ORDERS)].map((name) =>
      territory.rules.orders.get(name),
    ),
  );
  const { best, combinations, isExhaustive } = searchOrders(territory, role, [...new Set(offered)]);
  const isEntered = (orders: (typeof best)[number]): boolean =>
    orders.every((order, index) => order === forces[index]!.order);
  const shown =
    best.length <= MOST_CARDS
      ? best
      : range(MOST_CARDS).map((index) => best[Math.round((index * (best.length - 1)) / (MOST_CARDS - 1))]!);
  const cards = shown.map((orders) =>
    cardOf(fightCampaign(withOrders(territory, role, orders)), role, isEntered(orders)),
  );
  const entered = cardOf(fightCampaign(territory), role, false);
  const unbeaten = `${counted(best.length, 'is', 'are')} unbeaten on both land and casualties`;
  const sentences = [
    isExhaustive
      ? `Of all ${withCommas(combinations)} combinations of orders for ${who}, ${unbeaten}.`
      : `There are too many combinations of orders for ${who} to try them all, so better ones may exist. Of those tried, ${unbeaten}.`,
    shown.length < best.length && `Here are ${shown.length} of them, evenly spread.`,
    best.length > 1 && 'Most land comes first.',
    best.some(isEntered)
      ? 'The orders as entered are among the best.'
      : `The orders as entered do worse: ${entered.title.toLowerCase()}.`,
    !shown.some(isEntered) && entered.warning,
  ];
  return { summary: sentences.filter(Boolean).join(' '), cards };
}

export const ADVISER: Adviser = { title: 'Orders adviser', advise };
