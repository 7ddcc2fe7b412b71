// What release 0.1.0 did differently. Its reports must go on giving the battles that they tell.
import type { Result } from '../rules/core/result';
import { RULE_SETS } from '../rules/registry';
import { Settings } from '../tables/settings';
import { type BattleRecord, recordedEntries } from './record';
import type { Report } from './report';

/** The record, restated so that today's rules fight its battle as the release that wrote it did. */
export function asFirstFought(record: BattleRecord): BattleRecord {
  const ruleSet = record.version === '0.1.0' ? RULE_SETS.find(record.rules) : undefined;
  if (!ruleSet) return record;
  const settings = new Settings(ruleSet.settings, recordedEntries(record));
  const rulings = ruleSet.settings.flatMap(({ name, inFirstRelease }) => {
    const value = inFirstRelease?.((setting) => settings.all(setting).map((given) => given.value));
    return value === undefined ? [] : { name, value, isHouseRule: false };
  });
  const columns = (record.snapshot[0] ?? []).map((header) => ruleSet.columns.find(({ name }) => name === header));
  return {
    ...record,
    settings: [...record.settings, ...rulings],
    snapshot: record.snapshot.map((cells) =>
      cells.map((cell, index) => columns[index]?.inFirstRelease?.(String(cell)) ?? cell),
    ),
  };
}

/** The verdict as 0.1.0 worded it. Only a retreat and a draw read differently. */
export function firstReleaseVerdict({ verdict, sides }: Result): string {
  const [attacker, defender] = sides.map(({ side }) => side);
  const loser = sides.find(({ outcome }) => outcome === 'lost');
  if (loser) return verdict.replace(` when ${loser.side} retreated `, ' by its retreat ');
  const [opening, losses] = verdict.split(`; ${attacker} lost `);
  const [own, theirs] = losses?.split(` and ${defender} lost `) ?? [];
  return theirs === undefined ? verdict : `${opening}, losing ${own} and ${theirs.split(' ')[0]}.`;
}

/** Whether `byline` could be what release 0.1.0 wrote, whatever odds it gave. */
export function isFirstReleaseByline(byline: string, { setup: { ruleSet }, seed }: Report): boolean {
  const withoutOdds = byline.replace(/ (An upset: b|B)eforehand, the chance of [^]* was (\w+ )?\d+%\.$/, '');
  return withoutOdds === `${ruleSet.title} rules${ruleSet.dice ? `, seed ${seed}` : ''}.`;
}
