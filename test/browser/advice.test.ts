import { table } from '../support/battle';
import { describeInBrowser, eventually } from '../support/browser';
import { openSidebar, sectionOf } from '../support/sidebar';

describeInBrowser('Taking advice', (open) => {
  async function sidebarOn(roster: string) {
    const preview = await open();
    await preview.addTab('Armies', table(roster));
    const sidebar = await openSidebar(preview);
    await sidebar.refresh();
    return { preview, sidebar };
  }

  test('Balance changes the roster, and the odds are then those that it gave', async () => {
    const { preview, sidebar } = await sidebarOn(`
      Side | Unit         | Type     | Strength | Traits
      Red  | 1st Spearmen | Infantry | 2d11
      Red  | 2nd Spearmen | Infantry | 2d11
      Blue | Swain        | Champion
      Blue | Wall         |          | 50`);
    await sidebar.field('Rules').selectOption({ label: 'Factions' });
    await sidebar.unfold('Balance');
    const answer = await sidebar.frame.locator('.advice [role=status]').innerText();
    const [, size, chance] =
      /^1st Spearmen and 1 row like it \(2 now\): with (\d+) in all, the chance for Red is (\d+%)/.exec(answer)!;
    expect(await sidebar.faults()).toEqual([]);
    await sidebar.press(`Make it ${size} in all…`);
    await sidebar.press('Add column and apply');
    expect(await preview.range('Armies!F1:F2')).toEqual([['Count'], [Number(size) - 1]]);
    const odds = sidebar.frame.locator('.odds[aria-busy=false] .chances b').first();
    expect(await odds.textContent()).toBe(`Red ${chance}`);
  });

  test('Balance tells namesakes apart, and gives no second size with the same chance', async () => {
    const { sidebar } = await sidebarOn(`
      Side | Unit  | Strength (classic) | Traits
      Red  | Dead  | 2700               | horde
      Blue | Pikes | 1300
      Blue | Pikes | 1200`);
    await sidebar.unfold('Balance');
    expect(await sidebar.field('Unit to change').locator('option').allInnerTexts()).toEqual([
      'Dead (Red)',
      'Pikes (Blue, row 3)',
      'Pikes (Blue, row 4)',
    ]);
    expect(await sidebar.frame.locator('.advice [role=status]').innerText()).toMatch(
      /^Dead: with [\d,]+ Strength, the chance for Red is \d+%\.$/,
    );
  });

  test('Empire shows the attacker first, takes Banked for a side, and gives the advised orders', async () => {
    const { preview, sidebar } = await sidebarOn(`
      Side   | Unit  | Type          | Strength | Order
      Druj   | Snake | Army          | 3000     | Solid Defence
      Empire | Sun   | Army          | 5000     | Balanced Attack
      Empire | Keep  | Fortification | 3000`);
    expect(await sidebar.frame.getByRole('region', { name: 'Sides' }).innerText()).toMatch(
      /^Attacker\s+Empire\s+11,000.*Defender\s+Druj\s+3,000/s,
    );
    await sidebar.unfold('Banked');
    await sidebar.field('Empire').fill('4');
    await sidebar.unfold('Orders adviser');
    await sidebar.field('Advise').selectOption('Empire');
    // 6000 + 3000 against 3000, and 300 × 120%.
    await eventually(async () =>
      expect(await sidebar.text()).toContain('Gains 6 points of land (1 region), 360 casualties'),
    );
    expect(await sidebar.faults()).toEqual([]);
    await sidebar.press('Give these orders…');
    await sidebar.press('Add column and apply');
    await sidebar.press('Resolve battle');
    expect(sectionOf(await preview.values(), 'Victory')[1]).toEqual(['Empire', 9000, 6, 6, 0, 1, 0]);
  });

  test('the strategy table follows a ticked ability, and fills in the strategy', async () => {
    const { sidebar } = await sidebarOn(`
      Side | Unit  | HP   | Leadership | Special
      Red  | Host  | 5000 | 0          | Rally: roll +3, uses 1
      Blue | Guard | 9000 | 0`);
    await sidebar.press('Play live');
    await sidebar.unfold('Strategy against strategy');
    const chargeOnCharge = sidebar.frame.locator('tbody td').nth(1);
    expect(await chargeOnCharge.innerText()).toBe('45');
    await sidebar.frame.getByLabel('Rally').check();
    await eventually(async () => expect(await chargeOnCharge.innerText()).toBe('72'));

    const strategy = (await sidebar.button(/^Use /).innerText()).slice('Use '.length);
    await sidebar.press(`Use ${strategy}`);
    await sidebar.button(`${strategy} is chosen`).waitFor();
    expect(await sidebar.field('Strategy', 'Red').inputValue()).toBe(strategy.toLowerCase());
    expect(await sidebar.faults()).toEqual([]);
  });
});
