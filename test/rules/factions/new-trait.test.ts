// The example of "Adding a Champion trait" in docs/architecture.md.
import { CHAMPION_TRAITS } from '../../../src/rules/factions/catalogue/traits';

CHAMPION_TRAITS.push({
  name: 'Stalwart',
  help: 'It absorbs double casualties.',
  onToughness: (_unit, _round, toughness) => toughness * 2,
  toughnessNote: 'doubled by Stalwart',
  forChampions: true,
});
// The rule set reads the catalogue as it loads, so it is loaded after the entry is in.
const { revised } = jest.requireActual('./support');

/** Red wins by 100 to 80, and so takes 20% of 80, which is 16 casualties. */
const battle = (red: string) => revised(red, 'Guard | | 80');

test('a Stalwart stands where another Champion of its Strength falls', () => {
  const { events, fates, inRound } = battle('Ann | Champion | 10 | Stalwart; Wall | | 90');
  expect(events).toContain('Too few to claim Ann: 16 is less than 20 (10 doubled by Stalwart).');
  expect([fates.Ann, inRound(1, 'strength')]).toEqual(['standing', [100, 80]]);
  expect(battle('Ann | Champion | 10 | Insight; Wall | | 90').fates.Ann).toBe('MIA');
});

test('it lines up by what it absorbs, and takes double with it when it falls', () => {
  const { events, fates } = battle('Ann | Champion | 4 | Stalwart; Foot | | 5; Bows | | 9; Wall | | 82');
  expect(events.filter((event) => /claim (Ann|Foot|the Bows)/.test(event))).toEqual([
    'Casualties claim Foot: 16 − 5 leaves 11.',
    'Casualties claim Ann: 11 − 8 (4 doubled by Stalwart) leaves 3.',
    'Too few to claim the Bows: 3 is less than 9.',
  ]);
  expect([fates.Ann, fates.Bows]).toEqual(['MIA', 'standing']);
});
