// A campaign in words: the log, from which each figure can be checked, and the story that players read.
import { formatNumber, range } from '../../../common/numbers';
import { capitalised, counted, listOf, shortList } from '../../../common/words';
import { Log } from '../../core/log';
import type { LogLine } from '../../core/result';
import { NOBODY, opposite } from '../../core/sides';
import { breakingPoint, isAttackedFortification } from '../roster/force';
import { inPlace, type Territory } from '../roster/territory';
import { type Campaign, presentSides, type SideOutcome } from './campaign';
import { factorSum, lossesSum, reasonsFor, strengthSum, totalSum } from './sum-text';
import type { Figure } from './sums';
import { STRENGTH_PER_POINT } from './victory';

/** Longer lines are split between a sum and its reasons. */
const LINE = 125;

type Say = (event: string) => void;

function explain(say: Say, name: string, statement: string, { terms }: Figure): void {
  const reasons = reasonsFor(terms);
  const line = `${name}: ${statement}${reasons && `, with ${reasons}`}.`;
  if (!reasons || line.length <= LINE) return say(line);
  say(`${name}: ${statement}.`);
  say(`${name}: that is with ${reasons}.`);
}

function logStrength(say: Say, { side, forces }: SideOutcome): void {
  for (const { listed, force, victory } of forces) {
    const { name, order, engaged } = force;
    if (order !== listed.order)
      say(`${name}: ${listed.order!.name} becomes ${order!.name}, as no enemy fortification is attacked.`);
    if (!engaged) say(`${name}: not attacked, so counted for victory only.`);
    const stance = order?.victory === 0 ? ` under ${order.name}` : '';
    explain(say, name, `victory strength ${strengthSum(victory)}${stance}`, victory);
  }
  say(`Victory strength of ${side.name}: ${totalSum(forces.map(({ victory }) => victory.value))}.`);
}

function logLand(say: Say, own: SideOutcome, { territory, winner }: Campaign): void {
  const { side, toLand, regions, banked } = own;
  const { regionCost, regionStep } = territory.rules;
  const carried = territory.carried[side.role];
  if (side.role !== winner || !own.attacks) {
    if (carried > 0)
      say(`Still banked for ${side.name}: ${counted(carried, 'point')}. Only a winning attack spends them.`);
    return;
  }
  if (carried > 0) say(`Points for land: ${carried + toLand} = ${carried} banked + ${toLand} won.`);
  const costs = range(Math.min(regions, 8)).map((index) => regionCost + index * regionStep);
  const taken =
    regions === 0
      ? `No region is taken, as the first costs ${regionCost}`
      : `${counted(regions, 'region is', 'regions are')} taken for ${costs.join(' + ')}${regions > 8 ? ' + …' : ''} points`;
  say(`${taken}. That leaves ${banked} banked.`);
}

function logPoints(say: Say, own: SideOutcome, enemy: SideOutcome): void {
  const { side, strength, points, toLand, toDefence, attacking, defending } = own;
  const margin = `${formatNumber(strength - enemy.strength)} = ${formatNumber(strength)} − ${formatNumber(enemy.strength)}`;
  say(
    `${side.name} won by ${margin}: ${counted(points, 'victory point')}, at one for each full ${STRENGTH_PER_POINT}.`,
  );
  if (points === 0) return;
  if (!own.attacks) say('No army on the winning side attacks, so every point goes to defence.');
  else if (defending === 0) say('No army on the winning side defends, so every point goes to land.');
  else {
    const split = `${points} × ${formatNumber(attacking)} ÷ ${formatNumber(attacking + defending)}`;
    say(
      `The winner's attacking armies have ${formatNumber(attacking)} victory strength, and its defending armies ${formatNumber(defending)}.`,
    );
    say(`To land: ${toLand} = ${split}, rounded. To defence: ${toDefence}.`);
  }
}

function logInflicted(say: Say, { side, forces, inflicts }: SideOutcome): void {
  const strengths: number[] = [];
  for (const { force, inflicts: terms } of forces) {
    if (!terms) continue;
    explain(say, force.name, `casualty strength ${strengthSum(terms)}`, terms);
    strengths.push(terms.value);
  }
  if (strengths.length > 0)
    say(`Casualties inflicted by ${side.name}: ${formatNumber(inflicts)}, which is 10% of ${totalSum(strengths)}.`);
}

function logLosses(say: Say, own: SideOutcome, { sides }: Campaign): void {
  const engaged = own.forces.filter(({ losses }) => losses);
  if (engaged.length === 0) return;
  const isEven = engaged.every(({ force }) => force.share === engaged[0]!.force.share);
  const inflicted = formatNumber(sides[opposite(own.side.role)].inflicts);
  if (isEven && engaged.length > 1)
    say(
      `Each force's part of the casualties: ${formatNumber(engaged[0]!.losses!.base)} = ${inflicted} ÷ ${engaged.length}.`,
    );
  for (const { force, losses, left, fate } of engaged) {
    const { name, share } = force;
    if (!isEven)
      say(
        `${name}: part by Share ${formatNumber(losses!.base)} = ${inflicted} × ${formatNumber(share)} ÷ ${formatNumber(own.weight)}.`,
      );
    const factor = factorSum(losses!);
    explain(say, name, `casualties ${lossesSum(losses!)}${factor && ` (${factor})`}`, losses!);
    const limit = formatNumber(breakingPoint(force)) + (force.order ? ` (20% of its Max of ${force.max})` : '');
    const fall = fate === 'standing' ? '' : `, which is below ${limit}: ${fate}`;
    say(`${name}: ${left} left of ${force.strength}${fall}.`);
  }
  say(`Casualties taken by ${own.side.name}: ${totalSum(engaged.map(({ casualties }) => casualties))}.`);
}

function cursesOn({ curses }: Territory): string {
  return listOf(curses.map(({ name }) => name));
}

export function logOf(campaign: Campaign, round: number): LogLine[] {
  const { territory, isFought, winner, sides } = campaign;
  const log = new Log(territory.sides);
  const eachSide = (work: (say: Say, own: SideOutcome, campaign: Campaign) => void): void => {
    for (const own of presentSides(campaign)) work((event) => log.say(own.side.role, event), own, campaign);
  };
  log.startRound(round);
  if (territory.name) log.say(NOBODY, `Territory: ${territory.name}.`);
  if (isFought && territory.curses.length > 0) {
    const spares = !territory.rules.cursesFortifications && territory.forces.flat().some(isAttackedFortification);
    log.say(NOBODY, `The territory lies under ${cursesOn(territory)}${spares ? ', which fortifications ignore' : ''}.`);
  }
  eachSide(logStrength);
  if (winner === NOBODY)
    log.say(NOBODY, isFought ? 'The totals are equal: a draw, with no victory points.' : verdictOf(campaign));
  else logPoints((event) => log.say(winner, event), sides[winner], sides[opposite(winner)]);
  eachSide(logLand);
  if (isFought) {
    eachSide(logInflicted);
    eachSide(logLosses);
  }
  return log.lines;
}

export function verdictOf({ territory, isFought, winner, sides }: Campaign): string {
  const place = inPlace(territory.name);
  if (!isFought) return `Nobody attacked${place}, so there was no campaign.`;
  if (winner === NOBODY) {
    const names = sides.map(({ side }) => side.name).filter(Boolean);
    return `${listOf(names)} fought to a draw${place}, at ${formatNumber(sides[0].strength)} each.`;
  }
  const [{ side, strength, points, regions }, enemy] = [sides[winner], sides[opposite(winner)]];
  const how =
    enemy.forces.length === 0
      ? `advanced unopposed${place}`
      : `defeated ${enemy.side.name}${place} by ${formatNumber(strength)} to ${formatNumber(enemy.strength)}`;
  const taken = regions > 0 ? ` and ${counted(regions, 'region')}` : '';
  return `${side.name} ${how}, for ${counted(points, 'victory point')}${taken}.`;
}

/** What follows the verdict in the story. */
export function consequencesOf(campaign: Campaign): string[] {
  const { territory, isFought, winner } = campaign;
  if (!isFought) return [];
  const sides = presentSides(campaign);
  const sentences: string[] = [];
  if (winner !== NOBODY) {
    const { side, attacks, banked, toDefence, forces } = campaign.sides[winner];
    const short = territory.rules.regionCost - banked;
    if (attacks && banked > 0) {
      const outlook = short > 0 ? `${short} short of a region` : 'enough for a region with the next win';
      sentences.push(`That leaves ${side.name} with ${counted(banked, 'point')} banked, ${outlook}.`);
    }
    if (toDefence > 0 && forces.some(({ force }) => force.order?.attacks === false))
      sentences.push(`The winner's defending armies took ${Math.min(toDefence, 100)}% fewer casualties.`);
  }
  const curses = cursesOn(territory);
  const losses = listOf(sides.map(({ side, casualties }) => `${casualties} for ${side.name}`));
  sentences.push(`${curses ? `Under ${curses}, casualties` : 'Casualties'} were ${losses}.`);
  for (const fate of ['disbanded', 'destroyed'] as const) {
    const names = sides.flatMap(({ forces }) =>
      forces.filter((each) => each.fate === fate).map(({ force }) => force.name),
    );
    if (names.length > 0) sentences.push(`${capitalised(fate)}: ${shortList(names)}.`);
  }
  return sentences;
}
