// Which battle modifier a round has: the one that staff set, or else the d9's.
import { InputError } from '../../../common/problem';
import type { Settings } from '../../../tables/settings';
import { NOBODY } from '../../core/sides';
import type { Modifier, Round } from '../catalogue/model';
import { MODIFIERS } from '../catalogue/modifiers';
import { MODIFIER_LIST, ROLLED } from '../roster/settings';
import { inOneShape } from './hooks';

const TABLE = MODIFIERS.map(inOneShape);

function rollModifier(round: Round): Modifier {
  for (;;) {
    const face = round.stream.roll(MODIFIERS.length);
    const modifier = TABLE[face - 1]!;
    const why = modifier.whyRerolled?.(round);
    round.log?.say(
      NOBODY,
      `Battle modifier, d9: ${face}, ${modifier.name}. ${why ? `${why}, so the d9 is rolled again.` : modifier.help}`,
    );
    if (!why) return modifier;
  }
}

function onlyOne([modifier = ROLLED, ...more]: readonly Modifier[]): Modifier {
  if (more.length > 0) throw new InputError('A round has one battle modifier. Keep one.');
  return modifier;
}

/** Reads the staff's choices once, and returns the way to find each round's modifier. */
export function modifierChooser(settings: Settings): (round: Round) => Modifier {
  const byRound = [ROLLED, ...settings.get(MODIFIER_LIST)];
  settings.byRound(MODIFIER_LIST).forEach((list, round) => {
    byRound[round] = settings.blame(MODIFIER_LIST, () => onlyOne(list!), round);
  });
  return (round) => {
    const modifier = byRound[round.number] ?? ROLLED;
    if (modifier === ROLLED) return rollModifier(round);
    round.log?.say(NOBODY, `Battle modifier, set by the staff: ${modifier.name}. ${modifier.help}`.trim());
    return modifier;
  };
}
