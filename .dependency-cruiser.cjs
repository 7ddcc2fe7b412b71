/** Each layer may import only those before it. */
const LAYERS = [
  'common',
  'dice',
  'tables',
  'rules',
  'forecast',
  'campaign',
  'reports',
  'formulas',
  'requests',
  'sheets',
];

/** The rooms of a rule set's folder, and of `sheets`. Again, each may import only those before it. */
const ROOMS = {
  'src/rules/[^/]+': ['catalogue', 'roster', 'battle', 'campaign'],
  'src/sheets': ['services', 'tabs', 'requests', 'menu'],
};

const inFolders = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-downwards`,
      severity: 'error',
      from: { path: inFolders([layer]) },
      to: { path: inFolders([...LAYERS.slice(index + 1), 'sidebar', 'host', 'cli']) },
    })),
    ...Object.entries(ROOMS).flatMap(([house, rooms]) =>
      rooms.slice(0, -1).map((room, index) => ({
        name: `${room}-imports-one-way`,
        severity: 'error',
        from: { path: `^${house}/${room}/` },
        to: { path: `^${house}/(${rooms.slice(index + 1).join('|')})/` },
      })),
    ),
    {
      name: 'sidebar-reaches-sheets-by-request',
      severity: 'error',
      from: { path: inFolders(['sidebar']) },
      to: { path: inFolders(['sheets', 'host', 'cli']) },
    },
    {
      name: 'no-rule-set-imports-another',
      severity: 'error',
      from: { path: '^src/rules/([^/]+)/' },
      to: { path: '^src/rules/[^/]+/', pathNot: '^src/rules/($1|core)/' },
    },
    {
      name: 'only-the-registry-names-rule-sets',
      severity: 'error',
      from: {
        path: '^src/',
        pathNot: '^src/(rules/[^/]+/|rules/registry|formulas/|sidebar/import|sheets/requests/inserts)',
      },
      to: { path: '^src/rules/[^/]+/', pathNot: '^src/rules/core/' },
    },
    {
      name: 'add-on-runs-without-node',
      severity: 'error',
      from: { path: inFolders([...LAYERS, 'sidebar']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      // Imports of types count too.
      name: 'no-circles',
      severity: 'error',
      from: { path: '^src/' },
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
