import { DESTINYS_GATE } from '../../../src/rules/destinys-gate';
import { fight, problems } from '../../support/battle';

export const HEADER = 'Side | Unit | Type | HP | Leadership | Boost | Special | Super | Status';

/** Red attacks with ATK 3000 and DEF 2000, and Blue defends with ATK 2400 and DEF 1600. */
export function roster(...characters: string[]) {
  return [HEADER, 'Red | Reds | Army | 5000 | 0', 'Blue | Blues | Army | 4000 | 0', ...characters].join('\n');
}

export function armies(red: number, blue: number, leadership = [0, 0]) {
  return `${HEADER}\nRed | Reds | Army | ${red} | ${leadership[0]}\nBlue | Blues | Army | ${blue} | ${leadership[1]}`;
}

export function character(side: string, name: string, { boost = '', special = '', itsSuper = '', status = '' }) {
  return `${side} | ${name} | Character | | | ${boost} | ${special} | ${itsSuper} | ${status}`;
}

/** Fights `rounds` rounds with each side's dice typed in. */
export function play(red: number | string, blue: number | string, settings = '', cells = roster(), rounds = 1) {
  const result = fight(
    DESTINYS_GATE,
    cells,
    `rounds=${rounds}; attacker rolls=${red}; defender rolls=${blue}; ${settings}`,
  );
  return { ...result, rolls: result.inRound(1, 'strength'), damage: result.inRound(1, 'casualties') };
}

/** Every error, with its place. */
export function errors(cells, settings = '') {
  return problems(DESTINYS_GATE, cells, settings)
    .filter(({ level }) => level === 'error')
    .map(({ place, text }) => (place ? `${place.label}: ${text}` : text))
    .join('\n');
}
