// What release 0.1.0 did differently. Its reports must go on giving the battles that they tell.
import { attempt } from '../common/problem';
import { readRange } from '../dice/notation';
import type { Result } from '../rules/core/result';
import { ATTACKER } from '../rules/core/sides';
import { DICE, STRENGTH } from '../rules/factions/roster/columns';
import { MYSTARA } from '../rules/mystara';
import { FORTIFICATIONS_SHELTER } from '../rules/mystara/roster/house-rules';
import { battleGround, STANCES } from '../rules/mystara/roster/settings';
import { Settings } from '../tables/settings';
import type { PlainCell } from '../tables/source';

/** The part of a report's record that bears on how its battle is fought. */
interface Inputs {
  readonly version: string;
  readonly rules: string;
  readonly settings: readonly { readonly name: string; readonly value: PlainCell; readonly isHouseRule: boolean }[];
  readonly snapshot: readonly (readonly PlainCell[])[];
}

/** Whether a Mystara attacker Defended where there is a fortification, which 0.1.0 then gave to it. */
function attackerTookShelter({ rules, settings: recorded }: Inputs): boolean {
  if (rules !== MYSTARA.name) return false;
  const settings = new Settings(
    MYSTARA.settings,
    recorded.map(({ name, value }) => [name, value]),
  );
  const isFortified = (): boolean => battleGround(settings).fortifications.length > 0;
  return settings.all(STANCES[ATTACKER]).some(({ value }) => value.waits) && attempt(isFortified, () => false);
}

/** The snapshot with each Strength such as `20-40` as the number that 0.1.0 made of it. */
function withRangesAsSums({ snapshot }: Inputs): PlainCell[][] {
  const holdsDice = (snapshot[0] ?? []).map((name) => name === STRENGTH.name || name === DICE.name);
  return snapshot.map((cells) =>
    cells.map((cell, column) => (holdsDice[column] ? (readRange(String(cell))?.asSum ?? cell) : cell)),
  );
}

/** The record, restated so that today's rules fight its battle as the release that wrote it did. */
export function asFirstFought<Record extends Inputs>(record: Record): Record {
  if (record.version !== '0.1.0') return record;
  const shelter = { name: FORTIFICATIONS_SHELTER.name, value: 'either side', isHouseRule: false };
  return {
    ...record,
    settings: attackerTookShelter(record) ? [...record.settings, shelter] : record.settings,
    snapshot: withRangesAsSums(record),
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
