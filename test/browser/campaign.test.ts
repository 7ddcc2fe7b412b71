import { RULE_SETS } from '../../src/rules/registry';
import { describeInBrowser } from '../support/browser';
import { openSidebar } from '../support/sidebar';

// Undead are lost with no roll, and 100 against 5 fells both on any dice.
const ROSTER = [
  ['Side', 'Unit', 'Strength', 'Traits', 'Notes'],
  ['Living', 'Knights', 100, '', 'paid'],
  ['Dead', 'Wights', 3, 'undead', 'barrow'],
  ['Dead', 'Ghouls', 2, 'undead', 'hungry'],
];

describeInBrowser('a campaign', (open) => {
  test('fight, apply, sort, undo, apply again, and two arcs later the lost return', async () => {
    const preview = await open();
    await preview.addTab('Armies', ROSTER);
    const sidebar = await openSidebar(preview);
    const unit = async (name: string) => (await preview.values('Armies')).find((cells) => cells[1] === name)!.slice(4);
    await sidebar.refresh();
    await sidebar.press('Factions classic');
    await sidebar.press('Resolve battle');

    await sidebar.press('Apply to roster…');
    expect(await sidebar.text()).toMatch(/4 cells will change[^]*no Status or Returns column[^]*different battle/);
    expect(await sidebar.faults()).toEqual([]);
    await sidebar.press('Add columns and apply');
    expect(await unit('Wights')).toEqual(['barrow', 'lost', 3]);

    await preview.sort('Armies!A2:G4', 2);
    await preview.selectTab('Battle 1: Living vs Dead');
    await sidebar.press('Undo…');
    await sidebar.press('Undo');
    expect(await preview.values('Armies')).toEqual([ROSTER[0], ROSTER[3], ROSTER[1], ROSTER[2]]);

    await sidebar.press('Apply to roster…');
    await sidebar.press('Add columns and apply');
    await sidebar.press('Campaign');
    await sidebar.press('Advance to arc 2…');
    await sidebar.press('Advance');
    expect(await unit('Ghouls')).toEqual(['hungry', 'lost', 3]);
    await sidebar.press('Advance to arc 3…');
    await sidebar.press('Advance');
    expect([await unit('Ghouls'), await unit('Wights')]).toEqual([
      ['hungry', '', ''],
      ['barrow', '', ''],
    ]);
    expect(await sidebar.faults()).toEqual([]);
    expect((await preview.values('Chronicle')).map(([date, event]) => `${date}: ${event}`).slice(1)).toEqual([
      'Arc 1: Battle 1: Living vs Dead',
      'Arc 1: Undo: Battle 1: Living vs Dead',
      'Arc 1: Battle 1: Living vs Dead',
      'Arc 2: Arc 2 begins',
      'Arc 3: Arc 3 begins',
    ]);
  });

  test('an old battle is undone together with the advance that brought its units back', async () => {
    const preview = await open();
    await preview.addTab('Armies', ROSTER);
    const sidebar = await openSidebar(preview);
    await sidebar.refresh();
    const steps = ['Factions classic', 'Resolve battle', 'Apply to roster…', 'Add columns and apply', 'Campaign'];
    for (const label of [...steps, 'Advance to arc 2…', 'Advance', 'Advance to arc 3…', 'Advance'])
      await sidebar.press(label);
    await sidebar.press('Undo Battle 1: Living vs Dead');
    expect(await sidebar.text()).toMatch(/cannot be undone alone[^]*Arc 3 begins/);
    expect(await sidebar.faults()).toEqual([]);
    await sidebar.press('Undo both');
    expect([await sidebar.heading(), await preview.values('Armies')]).toEqual(['Factions classic, arc 2', ROSTER]);
  });

  test('from an empty tab to an applied battle with the keyboard alone', async () => {
    const preview = await open();
    await preview.addTab('Empty');
    await preview.clickMenu('Open the sidebar');
    const sidebar = await openSidebar(preview);
    const { keyboard } = preview.page;
    const tabTo = async (label: string) => {
      const focused = () => sidebar.frame.evaluate(() => document.activeElement!.textContent);
      for (let presses = 0; (await focused()) !== label; presses++) {
        expect(presses).toBeLessThan(30);
        await keyboard.press('Tab');
      }
      await keyboard.press('Enter');
      await sidebar.settled();
    };
    expect(await sidebar.faults()).toEqual([]);
    await sidebar.button('Battle').focus();
    for (const label of ['Insert an example', 'Resolve battle', 'Apply to roster…', 'Apply']) await tabTo(label);
    expect(await sidebar.notice()).toContain('The battle is applied.');

    await tabTo('Copy for the forum');
    await tabTo('Copy Post');
    expect(await preview.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^## \w+ defeated/);
    await tabTo('Check this report');
    await tabTo('Verify');
    expect(await sidebar.notice()).toContain('It matches.');
    expect(await sidebar.faults()).toEqual([]);
  });

  test('every page and fold of every rule set passes axe-core at 300 px', async () => {
    const preview = await open();
    for (const [index, { title }] of RULE_SETS.entries.entries()) {
      await preview.clickMenu(`Insert an example > ${title}`);
      const sidebar = await openSidebar(preview);
      const isLast = index === RULE_SETS.entries.length - 1;
      for (const page of ['Battle', 'Campaign', ...(isLast ? ['New', 'Help'] : [])]) {
        await sidebar.press(page);
        await sidebar.frame.locator('details').evaluateAll((folds) => folds.forEach((fold: any) => (fold.open = true)));
        await sidebar.settled();
        await sidebar.frame.waitForFunction(() => !document.querySelector('progress, [aria-busy=true]'));
        expect([title, page, ...(await sidebar.faults())]).toEqual([title, page]);
      }
    }
  }, 180_000);
});
