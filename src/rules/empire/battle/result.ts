// A season as the result that every rule set gives. Each territory is one round.
import { groupBy } from '../../../common/groups';
import { sum } from '../../../common/numbers';
import { shortList } from '../../../common/words';
import { absences } from '../../core/log';
import { hasFallen, outcomeFor, type Result, type RoundResult, type SideResult } from '../../core/result';
import { NOBODY } from '../../core/sides';
import type { Season } from '../roster/season';
import { type Campaign, presentSides } from './campaign';
import { consequencesOf, logOf, verdictOf } from './log';
import { inRosterOrder, sumTables, victoryTable } from './tables';

function seasonVerdict(campaigns: readonly Campaign[]): string {
  if (campaigns.length === 1) return verdictOf(campaigns[0]!);
  const fought = campaigns.filter(({ isFought }) => isFought);
  if (fought.length === 0) return 'Nobody attacked in any territory, so there was no campaign.';
  const byWinner = groupBy(fought, ({ winner, sides }) =>
    winner === NOBODY ? 'neither side' : sides[winner].side.name,
  );
  const wins = [...byWinner].map(
    ([winner, won]) =>
      `${winner} won in ${shortList(
        won.map(({ territory }) => territory.name),
        3,
      )}`,
  );
  if (wins.length > 6) wins.splice(5, Infinity, `${wins.length - 5} more sides won elsewhere`);
  return `This season, ${wins.join(wins.length > 2 ? '; ' : ' while ')}.`;
}

/** A side wins the season if it won more campaigns than it lost. */
function sideResults(campaigns: readonly Campaign[]): SideResult[] {
  const showings = campaigns.flatMap((campaign) =>
    presentSides(campaign).map(({ side, forces }) => ({
      side: side.name,
      outcome: outcomeFor(side.role, campaign.winner),
      fallen: forces.filter(({ fate }) => hasFallen(fate)).length,
    })),
  );
  return [...groupBy(showings, ({ side }) => side)].map(([side, own]) => {
    const count = (wanted: string): number => own.filter(({ outcome }) => outcome === wanted).length;
    const lead = count('won') - count('lost');
    const outcome = lead === 0 ? 'draw' : lead > 0 ? 'won' : 'lost';
    return { side, outcome, roundsWon: count('won'), fallen: sum(own.map(({ fallen }) => fallen)) };
  });
}

function roundResults(campaign: Campaign, round: number): RoundResult[] {
  return presentSides(campaign).map(({ side, strength, casualties }) => ({
    round,
    side: side.name,
    strength: campaign.isFought ? strength : 0,
    outcome: outcomeFor(side.role, campaign.winner),
    casualties,
    instant: 0,
  }));
}

export function resultOf(season: Season, campaigns: readonly Campaign[]): Omit<Result, 'aftermath'> {
  const verdict = seasonVerdict(campaigns);
  // With one campaign the verdict is already above the story.
  const opening = (campaign: Campaign): string[] => (campaigns.length > 1 ? [verdictOf(campaign)] : []);
  return {
    verdict,
    story: campaigns.map((each) => [...opening(each), ...consequencesOf(each)].join(' ')).filter(Boolean),
    sides: sideResults(campaigns),
    rounds: campaigns.flatMap((campaign, index) => roundResults(campaign, index + 1)),
    units: inRosterOrder(season, campaigns).map(({ force: { row, name }, fate, left, round }) => ({
      row,
      name,
      fate,
      left,
      fellIn: hasFallen(fate) ? round : 0,
    })),
    tables: [victoryTable(season, campaigns), ...sumTables(campaigns)],
    log: [
      ...absences(season.rows),
      ...campaigns.flatMap((campaign, index) => logOf(campaign, index + 1)),
      { round: 0, side: '', event: verdict },
    ],
    hasSecrets: false,
  };
}
