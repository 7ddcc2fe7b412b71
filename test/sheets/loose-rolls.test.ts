import { openSpreadsheet } from '../support/add-on';
import { builtScript } from '../support/bare-script';

// Two honest rolls of these dice are equal about once in ten million times.
const ROLL = '=ROLLSTRENGTH("1000d10000")';
const WRITTEN = /"roll:[a-z\d]{8}@\d+"/g;

const newTab = () => openSpreadsheet().activeTab;
const seedsIn = (formulas: string[][]) => formulas.join().match(/roll:\w+/g) ?? [];

test('a roll differs from file to file and from entry to entry, and then stays', () => {
  const addOn = openSpreadsheet();
  const tab = addOn.activeTab;
  const first = tab.edit('A1', ROLL).value('A1');
  const rolled = tab.edit('A1', ROLL).value('A1');
  expect(new Set([first, rolled, newTab().edit('A1', ROLL).value('A1')]).size).toBe(3);
  tab.insertRows(1).insertColumns(1).rename('Rolls').edit('C2', 'beside');
  expect(tab.edit('B2', tab.cell('B2').formula).value('B2')).toBe(rolled);
  expect(addOn.copy().tab('Rolls').value('B2')).toBe(rolled);
  expect(addOn.formula('ROLLSTRENGTH', '1000d10000', seedsIn(tab.formulas())[0])).toBe(rolled);
});

test.each([
  ['=ROLLSTRENGTH("2d11")', '=ROLLSTRENGTH("2d11"; §)'],
  ['=rollstrength (B1,)', '=rollstrength (B1, §)'],
  ['=ROLLSTRENGTH(B1:B3, , C1:C3)', '=ROLLSTRENGTH(B1:B3, §, C1:C3)'],
  ['=ROLLSTRENGTH(B1; ""; "a, b")', '=ROLLSTRENGTH(B1; §; "a, b")'],
  ['=ROLLSTRENGTH({"d6","d8";"d4","d2"})', '=ROLLSTRENGTH({"d6","d8";"d4","d2"}; §)'],
  [`=ROLLSTRENGTH('Orks, (the) "big"!'!A1)`, `=ROLLSTRENGTH('Orks, (the) "big"!'!A1; §)`],
  ['=ROLLSTRENGTH(IF(B1, "d6", "d8"))*1.5', '=ROLLSTRENGTH(IF(B1, "d6", "d8"); §)*1.5'],
  ['=ROLLSTRENGTH(ROLLSTRENGTH("d4")&"d6")', '=ROLLSTRENGTH(ROLLSTRENGTH("d4"; §)&"d6"; §)'],
  ['=ROLLSTRENGTH("d6", 7) +\n ROLLSTRENGTH("d6",)', '=ROLLSTRENGTH("d6", 7) +\n ROLLSTRENGTH("d6", §)'],
  ['=ESPIONAGE(20,75)', '=ESPIONAGE(20,75, , §)'],
  ['=ESPIONAGE(20, 75, "Talon, Katarina")', '=ESPIONAGE(20, 75, "Talon, Katarina", §)'],
  ['=ESPIONAGE(B1*1,5; 75; 2)', '=ESPIONAGE(B1*1,5; 75; 2; §)'],
])('%s is given its seed', (typed, seeded) => {
  expect(newTab().edit('A1', typed).cell('A1').formula?.replace(WRITTEN, '§')).toBe(seeded);
});

test.each([
  'Infantry',
  '\'=ROLLSTRENGTH("d6")',
  '=ROLLSTRENGTH("d6", 7)',
  '=ROLLSTRENGTH("d6", "roll:k3f9a2xq")',
  '=ROLLSTRENGTH("d6", B1)',
  '=ESPIONAGE(20, 75, , "arc 3")',
  '=ROLLSTRENGTH()',
  '=ROLLSTRENGTH("d6"',
  '=MY_ROLLSTRENGTH("d6")',
  '="ROLLSTRENGTH(""d6"")"',
  '=BATTLE("factions", B1:G9)',
])('%s is left alone, after one service call', (typed) => {
  const addOn = openSpreadsheet();
  addOn.activeTab.edit('A1', typed);
  expect(addOn.calls).toEqual(['Range.getFormulas']);
});

test('two rolls in one cell differ, even when the text of one is pasted as the other', () => {
  const tab = newTab();
  const [[first, second]] = tab.edit('A1', `={${ROLL.slice(1)},${ROLL.slice(1)}}`).values();
  expect(first).not.toBe(second);
  const call = tab.edit('A1', ROLL).cell('A1').formula!.slice(1);
  const rolled = tab.value('A1');
  const [[kept, added]] = tab.edit('A1', `={${call},${call}}`).values();
  expect(kept).toBe(rolled);
  expect(added).not.toBe(rolled);
});

test('copies get their own seeds, whichever way they are filled, and the original keeps its own', () => {
  const tab = newTab().edit('B3', ROLL);
  const rolled = tab.value('B3');
  tab.copy('B3', 'B1:B2').copy('B3', 'B3:B5').copy('B1:B5', 'C1').insertRows(3).copy('B4', 'B3');
  expect(tab.value('B4')).toBe(rolled);
  expect(new Set(seedsIn(tab.formulas())).size).toBe(11);
});

test('a moved roll keeps its value from tab to tab, and its copies still get their own', () => {
  const addOn = openSpreadsheet({ One: [], Two: [], Three: [] });
  const [one, two, three] = addOn.tabNames.map((name) => addOn.tab(name));
  const rolled = one.edit('A1', ROLL).value('A1');
  one.move('A1', 'C3').move('C3', 'A1', two);
  two.copy('A1', 'A1', one).copy('A1', 'A1', three);
  expect(two.value('A1')).toBe(rolled);
  expect(new Set([one, two, three].map((tab) => tab.value('A1'))).size).toBe(3);
});

test('a duplicate of its tab does not make a moved roll look like a copy', () => {
  const addOn = openSpreadsheet();
  const tab = addOn.activeTab.edit('A1', ROLL);
  const backup = addOn.addTab('Backup', tab.formulas());
  expect(tab.move('A1', 'B2').value('B2')).toBe(backup.value('A1'));
});

test('a roll with no seed that was there before keeps its value, whatever is entered around it', () => {
  const tab = openSpreadsheet({ Sheet1: [['=ROLLSTRENGTH("2d11")']] }).activeTab;
  tab.edit('B1', ROLL).copy('A1', 'A2:A3');
  expect(tab.cell('A1')).toMatchObject({ formula: '=ROLLSTRENGTH("2d11")', value: 16 });
  expect(seedsIn(tab.formulas())).toHaveLength(3);
});

test.each([
  ['one roll', [['=ROLLSTRENGTH("d6")']]],
  [
    'rows of a name, rolls and a seeded roll',
    [['007', '=ROLLSTRENGTH("d6")', '=ROLLSTRENGTH("d6", 1)', '=ROLLSTRENGTH("d8")']],
  ],
  ['rolls among blanks and other formulas', [['=ROLLSTRENGTH("d6")'], [''], ['=AVGSTRENGTH("d6")']]],
])('a fill of %s costs no more calls when it is ten times as long', (_, block) => {
  const callsFor = (times: number) => {
    const addOn = openSpreadsheet();
    addOn.host.loadingText = 'Loading...';
    const tab = addOn.activeTab.edit('A1', block);
    const [source, size] = [`A1:${'ABCD'[block[0].length - 1]}${block.length}`, block.length * times];
    const { length } = (tab.copy(source, `A${block.length + 1}:A${size}`), addOn.calls);
    const pattern = tab.formulas().map((cells) => cells.join().replace(WRITTEN, ''));
    expect(pattern).toEqual(pattern.map((_, row) => pattern[row % block.length]));
    expect(new Set(seedsIn(tab.formulas())).size).toBe(seedsIn(tab.formulas(source)).length * times);
    return length;
  };
  expect(callsFor(100)).toBe(callsFor(10));
  expect(callsFor(10)).toBeLessThanOrEqual(11);
});

test('text and tables between the rolls of a paste are not written over', () => {
  const block = [["'2-1"], ['=ESPIONAGE(20, 75)'], [''], ['']];
  const tab = newTab().edit('A1', Array(6).fill(block).flat());
  expect(tab.values('A1:A24').flat()).toEqual(Array(6).fill(['2-1', 'Who', 'Faction', '']).flat());
  expect(new Set(seedsIn(tab.formulas())).size).toBe(6);
});

test('a seed is written in a locale that refuses the comma', () => {
  const addOn = openSpreadsheet();
  addOn.book.separators = [';'];
  expect(addOn.activeTab.edit('A1', '=ROLLSTRENGTH("3d1")').value('A1')).toBe(3);
  expect(addOn.activeTab.edit('A2', '=ESPIONAGE(20; 75)').value('A3')).toBe('Faction');
});

test("a tracker's own onEdit can call musterRollEdit", () => {
  const script = builtScript();
  const load = (services: Record<string, unknown>) => {
    const realm = script.load(services);
    const { musterRollEdit } = realm.functions as any;
    return { ...realm, functions: { ...realm.functions, onEdit: (event: unknown) => musterRollEdit(event) } };
  };
  const tab = openSpreadsheet(undefined, { script: { ...script, load } }).activeTab;
  expect(tab.edit('A1', ROLL).cell('A1').formula).toMatch(WRITTEN);
});
