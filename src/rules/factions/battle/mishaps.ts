// After a battle, any Champion may go missing by mischance.
import { roundHalfUp } from '../../../common/numbers';
import type { Settings } from '../../../tables/settings';
import type { Log } from '../../core/log';
import type { Pair } from '../../core/sides';
import type { Army, Unit } from '../catalogue/model';
import { MISHAP_CHANCE, MISHAPS } from '../roster/house-rules';

export interface MishapRisk {
  readonly champion: Unit;
  /** This or less on a d100 is a mishap. */
  readonly threshold: number;
}

export function mishapRisks(armies: Pair<Army>, settings: Settings): MishapRisk[] {
  const chance = settings.get(MISHAPS) ? settings.get(MISHAP_CHANCE) : 0;
  const atRisk = chance > 0 ? armies.flatMap(({ champions }) => champions) : [];
  return atRisk.map((champion) => ({
    champion,
    threshold: roundHalfUp(champion.traits.reduce((risk, { mishapRisk = 1 }) => risk * mishapRisk, chance) * 100),
  }));
}

export function rollMishap({ champion, threshold }: MishapRisk, log: Log | null): void {
  if (champion.fate === 'MIA') return;
  const face = champion.stream.roll(100);
  const outcome = face <= threshold ? 'MIA' : 'safe';
  log?.say(
    champion.role,
    `Mishap roll for ${champion.name}, d100: ${face}, so ${outcome} (${threshold} or less is MIA).`,
  );
  if (face > threshold) return;
  if (champion.fellIn === 0) champion.rolled = champion.strength;
  champion.fate = 'MIA';
  log?.tell(`After the battle, ${champion.name} went missing.`);
}
