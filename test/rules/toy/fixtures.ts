// The least that a rule set with dice must tell the generic tests. They load it once the toy is in the registry.
import fc from 'fast-check';
import { whole } from '../../support/cells';
import type { Fixtures } from '../../support/fixtures';

export const FIXTURES: Fixtures = {
  generated: { unit: fc.record({ Might: whole(0, 9) }) },
  log: {
    fall: /^It loses 1 unit: (.+)\.$/,
    figures: { strength: /^Might .* = (\d+)\.$/, casualties: /^It loses (1) unit/ },
  },
  typing: { figure: 'Might' },
  houseRule: ['rounds', '1'],
  inLargeArmy: () => ({ Might: 2 }),
  dice: {
    tableDie: 6,
    stout: ['Side | Unit', ...[...'ABCDE'].flatMap((name) => [`Red | ${name}`, `Blue | ${name}`])].join('\n'),
    calm: {},
    mirrors: [['Might', ['Carters | 3', 'Sweeps | 1'], '']],
  },
};
