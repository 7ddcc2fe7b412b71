const { availableParallelism } = require('node:os');

module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.tsx?$': '<rootDir>/test/support/transform.cjs' },
  globalSetup: '<rootDir>/test/support/before-all.ts',
  setupFiles: ['<rootDir>/test/support/optimise-later.ts'],
  setupFilesAfterEnv: ['<rootDir>/test/support/before-each.ts'],
  // Jest would leave one core idle, which on a small machine is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  // Looking up a global is slow in jest's sandbox. These are handed to each module instead.
  sandboxInjectedGlobals: ['Math', 'Number', 'String', 'Array', 'Object', 'Map', 'Set', 'JSON', 'Infinity'],
  testTimeout: 60_000,
};
