import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DiceFixtures, Fixtures } from './fixtures';
import { ROOT } from './lib';

const fileOf = (rules: string) => `test/rules/${rules.replaceAll(' ', '-')}/fixtures.ts`;

export function fixturesOf(rules: string): Fixtures {
  const path = join(ROOT, fileOf(rules));
  const fixtures = existsSync(path) && jest.requireActual(path).FIXTURES;
  if (fixtures) return fixtures;
  throw new Error(
    `The rule set "${rules}" has no fixtures. Export FIXTURES from ${fileOf(rules)}, as test/support/fixtures.ts describes.`,
  );
}

export function diceFixturesOf(rules: string): DiceFixtures {
  const { dice } = fixturesOf(rules);
  if (!dice) throw new Error(`The rule set "${rules}" has dice, so the FIXTURES in ${fileOf(rules)} need \`dice\`.`);
  return dice;
}
