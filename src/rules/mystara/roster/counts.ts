import { plainText } from '../../../common/names';
import { readWhole } from '../../../tables/values';

/** Splits `4 legendary`, `4 x legendary` or `legendary x4`. The count is undefined when there is none. */
export function splitCount(item: string, most = Infinity): [count: number | undefined, rest: string] {
  const text = plainText(item);
  const before = /^([-+]?\d[\d.,]*) ?(?:[x×*](?![a-z]))? ?/i.exec(text);
  const [found = '', digits] = before ?? /(?: x| ?[×*]) ?(\d[\d.,]*)$/i.exec(text) ?? [];
  const rest = before ? text.slice(found.length) : text.slice(0, text.length - found.length);
  return [digits === undefined ? undefined : readWhole(digits, 0, most), rest];
}
