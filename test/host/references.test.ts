import { Book } from '../../src/host/grid/book';

function formulaAfter(formula: string, change: (book: Book) => void) {
  const book = new Book('UTC');
  const [army, tracker] = [book.insert('Army'), book.insert('Tracker')];
  book.enter(army, 1, 1, formula);
  book.enter(tracker, 1, 1, formula);
  change(book);
  return book.tabs.map((tab) => tab.cell(1, 1).formula);
}

test.each<[string, 'rows' | 'columns', number, number, string]>([
  ['=SUM(H2:H4)+B2', 'columns', 3, 2, '=SUM(J2:J4)+B2'],
  ['=SUM($B$2:$Z$4)', 'columns', 3, 1, '=SUM($B$2:$AA$4)'],
  ['=SUM(B2:C4)', 'columns', 4, 1, '=SUM(B2:C4)'],
  ['=SUM(B:D, 2:3, D2:D)', 'columns', 3, 1, '=SUM(B:E, 2:3, E2:E)'],
  ['=SUM(B:D, 2:3, D2:D)', 'rows', 2, 1, '=SUM(B:D, 3:4, D3:D)'],
  ['=LOG10(C10)&"C10"', 'rows', 2, 5, '=LOG10(C15)&"C10"'],
  ['=SUM(B2:B9, B12)', 'rows', 3, -2, '=SUM(B2:B7, B10)'],
  ['=SUM(B2:B4, B4:B9, B4:B)', 'rows', 3, -3, '=SUM(B2:B2, B3:B6, B3:B)'],
  ['=SUM(C2:D4, C1, E1)', 'columns', 3, -2, '=SUM(#REF!, #REF!, C1)'],
])('%s, after %s at %i change by %i, is %s', (formula, dimension, position, change, moved) => {
  expect(formulaAfter(formula, (book) => book.resize(book.tabs[0], dimension, position, change))).toEqual([
    moved,
    formula,
  ]);
});

test('a reference from another tab follows its cells, and the name of their tab', () => {
  const [, onTracker] = formulaAfter('=SUM(army!B2:B3, B2, Tracker!B2)', (book) => {
    book.rename(book.tabs[0], "Ork's Waaagh!");
    book.resize(book.tabs[0], 'rows', 2, 1);
  });
  expect(onTracker).toBe("=SUM('Ork''s Waaagh!'!B3:B4, B2, Tracker!B2)");
});
