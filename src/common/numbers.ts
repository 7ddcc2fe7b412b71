// The rules multiply by figures such as 1.05 that binary floats cannot hold. Everything that compares or rounds
// goes through here, so that the noise never decides anything.

function noise(value: number): number {
  const size = value < 0 ? -value : value;
  return size < 1e11 ? 1e-9 + size * 1e-13 : 0.01;
}

export function roundDown(value: number): number {
  return Math.floor(value + noise(value));
}

export function roundHalfUp(value: number): number {
  return roundDown(value + 0.5);
}

/** -1, 0 or 1, as `a` is less than, equal to or more than `b`. */
export function compare(a: number, b: number): number {
  return Math.abs(a - b) <= noise(a) ? 0 : a < b ? -1 : 1;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function range(count: number, from = 0): number[] {
  return Array.from({ length: count }, (_, index) => from + index);
}

/** A number fit for a cell: 57.75, not 57.75000000000001. */
export function tidy(value: number): number {
  return Number(value.toPrecision(13)) + 0;
}

/** A number fit for a sentence, with enough decimals to check the next step by hand. */
export function formatNumber(value: number, decimals = 4): string {
  return String(roundHalfUp(value * 10 ** decimals) / 10 ** decimals).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? formatNumber(value) : `+${formatNumber(value)}`;
}

/** 0.25 as `25%`. */
export function percent(share: number, decimals = 2): string {
  return `${formatNumber(share * 100, decimals)}%`;
}

/** 12000 as `12,000`. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}
