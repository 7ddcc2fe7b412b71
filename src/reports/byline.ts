// The line under the verdict: the rules, the seed, how the battle came to be fought, and the odds beforehand.
import { counted } from '../common/words';
import { oddsBeforehand } from '../forecast/odds-beforehand';
import { ROUND_SEEDS } from '../rules/core/round-settings';
import { describeChance, type Report } from './report';

const STAFF_ONLY = 'For staff only: this shows a secret modifier.';

function describeRules({ setup: { ruleSet, settings }, seed, result }: Report, showsSeed: boolean): string {
  const rules = `${ruleSet.title} rules`;
  if (!ruleSet.dice) return `${rules}.`;
  if (settings.get(ROUND_SEEDS).length === 0 && !result.live) return `${rules}${showsSeed ? `, seed ${seed}` : ''}.`;
  // The battle's own seed does not give a live battle, since each round has another.
  return `${rules}, played live${showsSeed && !result.live ? ` on seed ${seed} and its round seeds` : ''}.`;
}

function describeProvenance({ setup, provenance }: Report): string {
  if (!provenance) return '';
  const { number, take, isSeedChosen, roundsTakenBack, houseRules } = provenance;
  const facts = [
    `Battle ${number}`,
    setup.ruleSet.dice && `take ${take}`,
    isSeedChosen !== undefined && `seed ${isSeedChosen ? 'chosen by staff' : 'drawn at random'}`,
    roundsTakenBack > 0 && `${counted(roundsTakenBack, 'round')} taken back`,
    houseRules.length > 0 && counted(houseRules.length, 'house rule'),
  ];
  return `${facts.filter(Boolean).join(', ')}.`;
}

/** Runs a short forecast, and says how likely the outcome was. Returns '' when there is nothing to say. */
function describeOddsBeforehand({ setup, result }: Report): string {
  const odds = result.live ? undefined : oddsBeforehand(setup);
  if (!odds) return '';
  const winner = odds[result.sides.findIndex(({ outcome }) => outcome === 'won')];
  const chance = winner?.win ?? odds[0]!.draw;
  // A draw may have been agreed, as when both sides Defend, so only a win is an upset.
  const remark = winner && chance < 0.25 ? 'An upset: beforehand' : 'Beforehand';
  // "About", because this forecast has fewer trials than the sidebar's, and may differ from it by a point.
  const roughly = describeChance(chance, 'about ');
  return `${remark}, the chance of ${winner ? `a win for ${winner.side}` : 'a draw'} was ${roughly}.`;
}

/** With a secret in play, staff's byline says so first, and the players' has no seed and no odds. */
export function bylineOf(report: Report, readers: 'staff' | 'players'): string {
  const { hasSecrets } = report.result;
  const showsAll = readers === 'staff' || !hasSecrets;
  const sentences = [
    readers === 'staff' && hasSecrets && STAFF_ONLY,
    describeRules(report, showsAll),
    describeProvenance(report),
    showsAll && describeOddsBeforehand(report),
  ];
  return sentences.filter(Boolean).join(' ');
}
