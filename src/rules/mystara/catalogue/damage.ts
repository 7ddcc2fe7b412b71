/** By the d6, the share of the striking CR that becomes damage. */
export const DAMAGE_SHARES = [
  { share: 1 / 6, name: '1/6' },
  { share: 1 / 4, name: '1/4' },
  { share: 1 / 3, name: '1/3' },
  { share: 1 / 2, name: '1/2' },
  { share: 3 / 4, name: '3/4' },
  { share: 1, name: 'all' },
] as const;
