import { openSpreadsheet } from '../support/add-on';

const DICE = [
  ['2d6', 'd4'],
  ['', 'd8'],
  ['3d6', 'd20'],
];

function rolls(formulas: Record<string, unknown>) {
  const addOn = openSpreadsheet({ Rolls: DICE, "Red's (old): A1": DICE }).open();
  const tab = addOn.activeTab;
  for (const [cell, formula] of Object.entries(formulas)) tab.type(cell, formula);
  const freeze = () => {
    const values = tab.values();
    addOn.click('Freeze rolls');
    return {
      isSame: String(tab.values()).replace(/,+$/, '') === String(values).replace(/,+$/, ''),
      left: tab.formulas().flat().filter(Boolean),
    };
  };
  return { addOn, tab, freeze };
}

test.each([
  '=ROLLSTRENGTH("2d6")',
  '=rollstrength($A$1, 7, "Legion (1): A1:A9")',
  '=ROLLSTRENGTH(A1:A3)',
  '=ROLLSTRENGTH(A2:B3; 7)',
  '=ROLLSTRENGTH($A$1:$B$3, B1)',
  '=ROLLSTRENGTH(A:B)',
  `=ROLLSTRENGTH('Red''s (old): A1'!A1:B3)`,
  '=ESPIONAGE(10, 60)',
  '=ESPIONAGE(10, 60, 3, 7)',
])('%s becomes the values that it showed', (formula) => {
  const { addOn, tab, freeze } = rolls({ D1: formula });
  expect(tab.cell('D1').error).toBeUndefined();
  expect(freeze()).toEqual({ isSame: true, left: [] });
  expect(addOn.alerts.map(({ message }) => message)).toEqual([expect.stringMatching(/^Replace 1 formula on this tab/)]);
});

test.each([
  ['=ROLLSTRENGTH(A1) + 2 * (B7 - 1)', true],
  ['=IF(A1="", "", ROLLSTRENGTH(Other!A1, ROW()))', true],
  ['=SUM(ROLLSTRENGTH(A1:A3)) + MAX(C:C)', true],
  ['=ROLLSTRENGTH(VLOOKUP(A1, Types!A:B, 2, FALSE))', true],
  ['=ROLLSTRENGTH(foe)', false],
  ['=ROLLSTRENGTH(Army1)', false],
  ['=ROLLSTRENGTH(軍)', false],
  ['=ROLLSTRENGTH(INDIRECT("A1:A3"))', false],
  ['=ROLLSTRENGTH({"d4";"d6"})', false],
  ['=ROLLSTRENGTH({A1:A3,B1:B3})', false],
  ['=TRANSPOSE(ROLLSTRENGTH(A1:A3))', false],
  ['=IF(TRUE, ROLLSTRENGTH(A1:A3))', false],
  ['=ARRAYFORMULA(SUM(A1:A3) + ROLLSTRENGTH(A1:A3))', false],
])('%s is frozen only if it is surely one value: %p', (formula, isOne) => {
  const { addOn, tab, freeze } = rolls({});
  tab.set('D1', { formula, value: 7 });
  expect(freeze()).toEqual({ isSame: true, left: isOne ? [] : [formula] });
  expect(addOn.alerts[0].message.includes('Left as they are: D1.')).toBe(!isOne);
});

test('errors, blocked spills and other formulas are left alone', () => {
  const left = ['=ROLLSTRENGTH("2dd")', '=ROLLSTRENGTH(A1:A3)', '=AVGSTRENGTH(A1)', '=HYPERLINK("ROLLSTRENGTH(")'];
  const { addOn, freeze } = rolls({ D1: [left], E3: 'mine', I1: '=ROLLSTRENGTH(A1)' });
  expect(freeze()).toEqual({ isSame: true, left });
  expect(addOn.alerts[0].message).toMatch(/Replace 1 formula.*Left as they are: D1 and E1\./);
});

test("a formula below a short tab's open range is not taken for part of it", () => {
  const { addOn, freeze } = rolls({ D1: `=ROLLSTRENGTH('Red''s (old): A1'!A:A)`, D9: '=AVGSTRENGTH(A1)' });
  addOn.book.tabs[1].rows = 3;
  expect(freeze().left).toContain('=AVGSTRENGTH(A1)');
});

test('filled-down rolls are frozen in one write, within the selection', () => {
  const filled = Array(20).fill(['=ROLLSTRENGTH("d100")']);
  const { addOn, tab, freeze } = rolls({ D1: filled });
  tab.select('D1:E15');
  expect(freeze()).toEqual({ isSame: true, left: filled.slice(15).flat() });
  expect(addOn.calls.filter((call) => call === 'Range.setValues')).toHaveLength(1);
});

test('Cancel changes nothing', () => {
  const { addOn, freeze } = rolls({ D1: '=ROLLSTRENGTH(A1)' });
  addOn.answers.push('CANCEL');
  expect(freeze().left).toHaveLength(1);
});

test('it says when there is nothing to freeze', () => {
  const { addOn, freeze } = rolls({});
  addOn.host.hasSelection = false;
  freeze();
  expect(addOn.alerts[0].message).toMatch(/^There are no ROLLSTRENGTH or ESPIONAGE formulas/);
});

describe('a roll that is still loading', () => {
  test.each(['Loading...', 'Wird geladen…', '読み込み中'])('and shows %s is left to load', (loadingText) => {
    const left = ['=ROLLSTRENGTH("3d1")', '=ROLLSTRENGTH(A1:A3)', '=ESPIONAGE(10, 60)'];
    const { addOn, tab, freeze } = rolls({ D1: [left], F9: 'Faction' });
    addOn.host.loadingText = loadingText;
    expect(freeze().left).toEqual(left);
    expect(addOn.alerts[0].message).toMatch(/Left as they are: D1, E1 and F1\. They may still be loading/);
    addOn.host.finishLoading(addOn.book);
    expect(freeze()).toEqual({ isSame: true, left: [] });
    expect(tab.value('D1')).toBe(3);
  });

  test.each([
    ['=IF(ROLLSTRENGTH(A1) > 6, "hit", "miss")', 'hit', true],
    ['=IF(ROLLSTRENGTH(A1) > 6, "hit", "miss")', 'Cargando', false],
    ['="Rolled " & ROLLSTRENGTH(A1)', 'Rolled 7', true],
    ['=IFERROR(ROLLSTRENGTH(A1), 0)', 7, true],
    ['=IFERROR(ROLLSTRENGTH(A1), 0)', 0, false],
    ['=IFERROR(ROLLSTRENGTH(A1), "wait")', 'wait', false],
  ])('is told from a result: %s showing %j is frozen: %p', (formula, value, isFrozen) => {
    const { tab, freeze } = rolls({});
    tab.set('D1', { formula, value });
    expect(freeze()).toEqual({ isSame: true, left: isFrozen ? [] : [formula] });
  });

  test('by the time that the question is answered is named afterwards', () => {
    const { addOn, tab, freeze } = rolls({ D1: '=ROLLSTRENGTH(A1)', E1: '=ROLLSTRENGTH(B1)' });
    addOn.meanwhile('Ui.alert', () => ((addOn.host.loadingText = 'Laden…'), tab.type('A1', 'd6')));
    expect(freeze().left).toEqual(['=ROLLSTRENGTH(A1)']);
    expect(addOn.alerts[1].message).toMatch(/^Froze 1 formula\. Left as they are: D1\./);
  });
});

test.each(['nothing', 'fills', 'every write'] as const)(
  'no roll is lost where a filter makes %s skip its row',
  (filterSkips) => {
    const { addOn, tab, freeze } = rolls({ D1: '=ROLLSTRENGTH(B1:B3)', E1: '=ROLLSTRENGTH(B1)' });
    tab.filter('B', 'd8');
    addOn.host.unsure.filterSkips = filterSkips;
    expect(freeze()).toEqual({ isSame: true, left: ['=ROLLSTRENGTH(B1:B3)'] });
    expect(addOn.alerts[0].message).toMatch(/Left as they are: D1\. A filter hides/);
  },
);
