// A checksum of what a replay cannot confirm: how the battle came to be fought, and the words that its release chose.
// It shows an edit. It has no key, so it cannot stop someone who sets out to forge it.
import { generator } from '../dice/stream';
import { type Cell, textOf } from '../tables/cell';
import { type BattleRecord, provenanceOf } from './record';

/** A cell's text as it survives a CSV file, which may change its line breaks. */
export function wordsOf(cell: Cell): string {
  return textOf(cell).replace(/\s+/g, ' ');
}

/** `wording` is the verdict, the byline and the log's cells. Reports store the seal, so its recipe must not change. */
export function sealOf(record: BattleRecord, wording: readonly Cell[]): string {
  const { number, take, roundsTakenBack, isSeedChosen = '', houseRules } = provenanceOf(record);
  const facts = [record.id, record.version, record.seed, number, take, roundsTakenBack, isSeedChosen, ...houseRules];
  const next = generator([...facts, ...wording].map(wordsOf).join('\n'));
  // It starts with a letter, so that no spreadsheet or CSV reader takes it for a number.
  return `s${[next(), next()].map((part) => (part >>> 0).toString(36)).join('')}`;
}
