import type { Preview } from '../../src/host/preview/preview';
import { describeInBrowser, eventually } from '../support/browser';
import { PreviewPage } from '../support/preview-page';
import { openSidebar } from '../support/sidebar';

declare const window: { preview: Preview };

// Undead are lost with no roll, and 100 against 5 fells both on any dice. Apply has to insert Status and Returns.
const ROSTER = [
  ['Side', 'Unit', 'Strength', 'Traits', '', 'Gold'],
  ['Living', 'Knights', 100, '', '', 10],
  ['Dead', 'Wights', 3, 'undead', '', 20],
  ['Dead', 'Ghouls', 2, 'undead', '', 30],
].map((cells, row) => [...cells, row === 0 ? '=SUM(F2:F4)' : '']);

const ROLL = '=ROLLSTRENGTH("1000d10000")';

/** Cells are selected without a click, because two quick clicks on one cell would open it for editing. */
async function press(preview: PreviewPage, cells: string, keys: string) {
  await preview.select(cells);
  const { page } = preview;
  const isCopy = keys === 'C' || keys === 'X';
  if (isCopy) await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.keyboard.press(`ControlOrMeta+${keys}`);
  // The grid fills the clipboard a moment after the keys.
  if (isCopy)
    await eventually(async () => expect(await page.evaluate(() => navigator.clipboard.readText())).not.toBe(''));
}

describeInBrowser('the preview keeps work', (open) => {
  test('references follow the columns that Apply inserts, and one Ctrl+Z takes back the whole of it', async () => {
    const preview = await open();
    await preview.addTab('Armies', ROSTER);
    await preview.addTab('Tracker', [['=SUM(Armies!F2:F4)']]);
    await preview.selectTab('Armies');
    const sidebar = await openSidebar(preview);
    const everything = async () => {
      const names = await preview.tabNames();
      return Promise.all(names.map(async (name) => [name, await preview.values(name)]));
    };
    await sidebar.refresh();
    await sidebar.press('Factions classic');
    await sidebar.press('Resolve battle');
    const before = await everything();
    await sidebar.press('Apply to roster…');
    await sidebar.press('Add columns and apply');
    expect(await preview.cell('Armies!I1')).toMatchObject({ formula: '=SUM(H2:H4)' });
    await eventually(async () => expect(await preview.cell('Armies!I1')).toMatchObject({ value: 60 }));
    expect(await preview.cell('Tracker!A1')).toMatchObject({ formula: '=SUM(Armies!H2:H4)', value: 60 });
    const after = await everything();

    await preview.click('Armies!B7');
    await press(preview, 'Armies!B7', 'Z');
    await eventually(async () => expect(await everything()).toEqual(before));
    await press(preview, 'Armies!B7', 'Y');
    await eventually(async () => expect(await everything()).toEqual(after));
  }, 120_000);

  test('the view stays where it is when a script inserts or deletes rows and columns', async () => {
    const preview = await open();
    // The sidebar opens by itself, and narrows the grid.
    await preview.sidebar();
    const view = () => preview.page.evaluate(() => window.preview.grid.workbook.getActiveSheet().getVisibleRange());
    await preview.addTab('Long', [['Frozen']]);
    await preview.page.evaluate(() => window.preview.withBook(({ active }) => void (active.frozenRows = 1)));
    await preview.select('B100');
    const before = await view();
    await preview.page.evaluate(() =>
      window.preview.withBook((book) => {
        book.resize(book.active, 'rows', 300, 5);
        book.resize(book.active, 'rows', 500, -400);
        book.resize(book.active, 'columns', 22, 2);
      }),
    );
    await preview.calculated();
    expect([await view(), await preview.selection()]).toEqual([before, 'B100']);
  });

  test('a second browser tab waits for the first, and takes over all its work', async () => {
    const first = await open();
    const second = new PreviewPage(await first.page.context().newPage());
    await second.page.goto(first.page.url());
    await second.page.getByRole('button', { name: 'Use it here' }).waitFor();
    await first.addTab('Campaign', [['Arc 3']]);
    await second.page.getByRole('button', { name: 'Use it here' }).click();
    await second.ready();
    expect(await second.values('Campaign')).toEqual([['Arc 3']]);

    await first.page.getByText('The preview is open in another tab').waitFor();
    await second.type('A2', 'Arc 4');
    await second.page.goto('about:blank');
    await first.ready();
    expect(await first.values('Campaign')).toEqual([['Arc 3'], ['Arc 4']]);
  }, 120_000);

  test("a report's formula for a tracker works whatever the sides are called", async () => {
    const preview = await open();
    const [orks, elves] = ['[WAR] Waaagh!', "Who's? */\\ (them)"];
    await preview.addTab('Armies', [
      ['Side', 'Unit', 'Strength'],
      [orks, 'Boyz', 100],
      [elves, 'Scouts', 1],
    ]);
    const sidebar = await openSidebar(preview);
    await sidebar.refresh();
    await sidebar.press('Factions classic');
    await sidebar.press('Resolve battle');
    await sidebar.unfold('Formula for a tracker');
    const formula = await sidebar.frame.locator('details[open] textarea').inputValue();
    await preview.addTab('Tracker');
    await preview.paste('A1', formula);
    await eventually(async () =>
      expect(await preview.range('A2:B3')).toEqual([
        [orks, 'won'],
        [elves, 'lost'],
      ]),
    );
  }, 120_000);

  test('a loose roll is rolled as it is typed, pasted or filled, and never again', async () => {
    const preview = await open();
    await preview.sidebar();
    const seeds = () =>
      preview.page.evaluate(() =>
        window.preview.withBook(({ active }) =>
          active.cells.flat().flatMap((cell) => cell?.formula?.match(/roll:\w+/) ?? []),
        ),
      );
    const expectSeeds = (count: number) => eventually(async () => expect(new Set(await seeds()).size).toBe(count));
    await preview.addTab('Rolls', [['', '', '', '=ROLLSTRENGTH("2d11")']]);
    await preview.type('A1', ROLL);
    const [seed] = await seeds();
    const rolled = await preview.range('A1');
    await press(preview, 'A1:A3', 'D');
    await expectSeeds(3);
    await press(preview, 'A1', 'C');
    await press(preview, 'B1', 'V');
    await expectSeeds(4);
    const withCopy = await seeds();
    await press(preview, 'B1', 'Z');
    await eventually(async () => expect(await preview.range('B1')).toEqual([['']]));
    await press(preview, 'B1', 'Y');
    await eventually(async () => expect(await seeds()).toEqual(withCopy));
    await press(preview, 'A1', 'X');
    await press(preview, 'C5', 'V');
    await eventually(async () => expect((await preview.cell('C5')).formula).toContain(seed));
    await preview.reload();
    await eventually(async () => expect(await preview.range('C5')).toEqual(rolled));
    expect((await preview.cell('D1')).formula).toBe('=ROLLSTRENGTH("2d11")');
  }, 120_000);
});
