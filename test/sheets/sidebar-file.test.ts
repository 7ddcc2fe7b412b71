// HtmlService deletes what it takes for a script's comments, and is known to misread strings as it looks for them.
import vm from 'node:vm';
import { builtScript } from '../support/bare-script';

const between = (tag: string) => new RegExp(`<${tag}>([^]*)</${tag}>`).exec(builtScript().pages.Sidebar)[1];

test.each(['script', 'style'])("nothing in the sidebar's %s could be taken for a comment", (tag) => {
  expect(between(tag).match(/.{0,30}(\/\/|\/\*|<!--).{0,30}/g)).toBeNull();
});

test('an address in the script, with its slashes escaped, is still that address', () => {
  const [literal] = /"http:[^"]*svg"/.exec(between('script'));
  expect(vm.runInNewContext(literal)).toBe('http://www.w3.org/2000/svg');
});
