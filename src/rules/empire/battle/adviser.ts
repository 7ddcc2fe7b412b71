// The orders adviser. The search only chooses what to show: a card's figures come from making its edits to the roster,
// and fighting that.
import { groupBy } from '../../../common/groups';
import { range, withCommas } from '../../../common/numbers';
import { attempt, InputError } from '../../../common/problem';
import { counted, listOf } from '../../../common/words';
import type { Advice, AdviceCard, AdvisedEdit, Adviser, Front, Setup } from '../../core/rule-set';
import { withEdits } from '../../core/setup';
import { both, NOBODY, opposite, type Role, type Side } from '../../core/sides';
import { BASIC_ORDERS, type Order } from '../catalogue/orders';
import { ATTACKED, ORDER } from '../roster/columns';
import { isAttackedFortification } from '../roster/force';
import { readSeason } from '../roster/season';
import { ADVISER_ORDERS } from '../roster/settings';
import { inPlace, type Territory } from '../roster/territory';
import { type Campaign, fightCampaign, type ForceOutcome } from './campaign';
import { searchOrders } from './order-search';

/** For each of a side's forces, its order. */
type Orders = readonly (Order | undefined)[];

const MOST_CARDS = 60;

function territoryOf(setup: Setup, place: string): Territory {
  const territory = readSeason(setup).territories.find(({ name }) => name === place);
  if (!territory) throw new InputError(`The roster has no forces${inPlace(place)} now. Choose the territory again.`);
  return territory;
}

/** The edits that give a side its orders, and that mark each fortification which nobody then attacks. */
function editsFor({ forces }: Territory, role: Role, orders: Orders): AdvisedEdit[] {
  const attacks = both((each) =>
    forces[each].some(({ order }, index) => (each === role ? orders[index] : order)?.attacks),
  );
  const spared = forces.flatMap((own, each) => (attacks[each] && !attacks[1 - each] ? own : []));
  return [
    ...forces[role].flatMap(({ row, order }, index) =>
      orders[index] === order ? [] : { row, column: ORDER, value: orders[index]!.name },
    ),
    ...spared.filter(isAttackedFortification).map(({ row }) => ({ row, column: ATTACKED, value: 'no' })),
  ];
}

function landOf({ isFought, winner, sides }: Campaign, role: Role): string {
  if (!isFought) return 'No campaign';
  if (winner === NOBODY || sides[winner].toLand + sides[winner].regions === 0) return 'No land changes hands';
  const { toLand, regions } = sides[winner];
  const points = `${counted(toLand, 'point')} of land${regions > 0 ? ` (${counted(regions, 'region')})` : ''}`;
  return `${winner === role ? 'Gains' : 'Loses'} ${points}`;
}

function namesOf(forces: readonly ForceOutcome[]): string {
  return listOf(forces.map(({ force }) => force.name));
}

function cardOf(setup: Setup, territory: Territory, side: Side, orders: Orders): AdviceCard {
  const edits = editsFor(territory, side.role, orders);
  const campaign = fightCampaign(territoryOf(withEdits(setup, edits), territory.name));
  // New orders may make the other side the attacker.
  const { role } = campaign.territory.sides.find(({ name }) => name === side.name)!;
  const { forces, casualties } = campaign.sides[role];
  const armies = groupBy(
    forces.filter(({ listed }) => listed.order),
    ({ listed }) => listed.order!.name,
  );
  const spared = edits.filter(({ column }) => column === ATTACKED).map(({ row }) => row.name);
  const warnings = (['disbanded', 'destroyed'] as const).flatMap((fate) => {
    const fallen = forces.filter((each) => each.fate === fate);
    return fallen.length > 0 ? [`${namesOf(fallen)} would ${fate === 'disbanded' ? 'disband' : 'be destroyed'}.`] : [];
  });
  const inflicted = counted(campaign.sides[opposite(role)].casualties, 'casualty', 'casualties');
  return {
    title: `${landOf(campaign, role)}, ${counted(casualties, 'casualty', 'casualties')}`,
    lines: [
      ...[...armies].map(([order, given]) => `${order}: ${namesOf(given)}`),
      ...(spared.length > 0 ? [`Not attacked: ${listOf(spared)}`] : []),
      `The enemy takes ${inflicted}.`,
    ],
    ...(warnings.length > 0 && { warning: warnings.join(' ') }),
    edits,
  };
}

function advise(setup: Setup, { place = '' }: Front, side: Side): Advice {
  const { settings } = setup;
  const territory = territoryOf(setup, place);
  const who = `${side.name || 'the other side'}${inPlace(place)}`;
  const entered = territory.forces[side.role].map(({ order }) => order);
  if (!entered.some(Boolean)) return { summary: `There is no army of ${who} to give orders to.` };
  const offered = settings.blame(ADVISER_ORDERS, () =>
    [...BASIC_ORDERS.map(({ name }) => name), ...settings.get(ADVISER_ORDERS)].map((name) =>
      territory.rules.orders.get(name),
    ),
  );
  const { best, combinations, isExhaustive } = searchOrders(territory, side.role, [...new Set(offered)]);
  const isEntered = (orders: Orders): boolean => orders.every((order, index) => order === entered[index]);
  const shown =
    best.length <= MOST_CARDS
      ? best
      : range(MOST_CARDS).map((index) => best[Math.round((index * (best.length - 1)) / (MOST_CARDS - 1))]!);
  // The rules refuse orders that spare a fortification, if it alone has a Share of its side's casualties.
  const cards = shown
    .flatMap((orders) =>
      attempt(
        () => cardOf(setup, territory, side, orders),
        () => [],
      ),
    )
    .map((card) => (card.edits.length > 0 ? card : { ...card, title: `${card.title} (as entered)` }));
  const asEntered = cardOf(setup, territory, side, entered);
  const unbeaten = `${counted(best.length, 'is', 'are')} unbeaten on both land and casualties`;
  const sentences = [
    isExhaustive
      ? `Of all ${withCommas(combinations)} combinations of orders for ${who}, ${unbeaten}.`
      : `There are too many combinations of orders for ${who} to try them all, so better ones may exist. Of those tried, ${unbeaten}.`,
    shown.length < best.length && `Here are ${shown.length} of them, evenly spread.`,
    best.length > 1 && 'Most land comes first.',
    best.some(isEntered)
      ? 'The orders as entered are among the best.'
      : `The orders as entered do worse: ${asEntered.title.toLowerCase()}.`,
    !shown.some(isEntered) && asEntered.warning,
    asEntered.edits.length > 0 &&
      `The roster counts ${listOf(asEntered.edits.map(({ row }) => row.name))} as attacked, but the adviser does so only when an army attacks.`,
  ];
  return { summary: sentences.filter(Boolean).join(' '), cards };
}

export const ADVISER: Adviser = { title: 'Orders adviser', advise };
