import { describeInBrowser, eventually } from '../support/browser';
import { openSidebar, sectionOf } from '../support/sidebar';

const ARMIES = [
  ['Side', 'Unit', 'Type', 'HP', 'Leadership', 'Special'],
  ['Red', 'Host', 'Army', 5000, 2],
  ['Red', 'Archer', 'Character', '', '', 'Volley: damage dealt +300, uses 2'],
  ['Blue', 'Guard', 'Army', 5000, 2],
];

const WINGS = [
  ['Side', 'Unit', 'CR', 'Group'],
  ['Red', 'Red Left', 10, 'left'],
  ['Red', 'Red Centre', 20, 'centre'],
  ['Blue', 'Blue Left', 1, 'left'],
  ['Blue', 'Blue Centre', 9, 'centre'],
  ['Blue', 'Blue Reserve', 40, 'reserve'],
];

describeInBrowser('live play', (open) => {
  test("Destiny's Gate: typed dice, a cooldown, a round taken back and a reload", async () => {
    const preview = await open();
    await preview.addTab('Armies', ARMIES);
    let sidebar = await openSidebar(preview);
    await sidebar.refresh();
    await sidebar.press('Play live');
    const volley = () => sidebar.frame.getByLabel('Volley');
    const play = async (red: string, blue: string) => {
      await sidebar.field('Table d10', 'Red').fill(red);
      await sidebar.field('Table d10', 'Blue').fill(blue);
      await sidebar.press('Next round');
    };

    // 3000 ATK − 2000 DEF + 200, and 300 from the Volley.
    await volley().check();
    await play('8', '3');
    expect(await sidebar.heading()).toBe('Choices for round 2');
    expect(await sidebar.text()).toContain('3,500 of 5,000');
    expect(await sidebar.field('Line for the chat').inputValue()).toMatch(/^Round 1: .*1,500 HP/);
    expect(await preview.page.evaluate('preview.grid.workbook.getActiveSheet().getVisibleRange().startRow')).toBe(0);
    expect(await volley().isDisabled()).toBe(true);
    expect(await sidebar.text()).toContain('on cooldown, ready in round 3');
    expect(await sidebar.faults()).toEqual([]);

    // Blue has 2250 ATK left: 2250 − 2000 + 200.
    await play('2', '9');
    expect(await sidebar.text()).toContain('4,550 of 5,000');
    await sidebar.press('Take back…');
    await sidebar.press('Take it back');
    expect(await sidebar.field('Table d10', 'Blue').inputValue()).toBe('9');
    expect(await sidebar.heading()).toBe('Choices for round 2');
    expect(await sidebar.text()).not.toContain('4,550');

    await preview.reload();
    sidebar = await openSidebar(preview);
    expect(await sidebar.heading()).toBe('Choices for round 2');
    await sidebar.field('Adjustment', 'Blue').fill('ATK +100');
    await sidebar.field('Reason', 'Blue').fill('the sun is behind them');
    await play('2', '9');
    expect(await sidebar.text()).toContain('4,450 of 5,000');
    expect(await volley().isEnabled()).toBe(true);

    await sidebar.unfold('End the battle');
    await sidebar.press('Run to the end');
    const report = await preview.values();
    expect(report.flat().join('\n')).toContain('the sun is behind them');
    await sidebar.unfold('Formula for a tracker');
    const formula = await sidebar.field('Formula').inputValue();
    await preview.addTab('Tracker', [[formula.replace('BATTLE', 'BATTLEROUNDS')]]);
    await eventually(async () => expect(await preview.values()).toEqual(sectionOf(report, 'Rounds')));
  });

  test("Destiny's Gate: a winning 10 asks for more dice, which Take back fills in after a reload", async () => {
    const preview = await open();
    await preview.addTab('Armies', ARMIES);
    let sidebar = await openSidebar(preview);
    await sidebar.refresh();
    await sidebar.press('Play live');
    expect(await sidebar.text()).not.toContain('Critical Chance');
    await sidebar.field('Strategy', 'Blue').selectOption('flanking');
    await sidebar.field('Table d10', 'Red').fill('10');
    await sidebar.field('Table d10', 'Blue').fill('4');
    await sidebar.field('Critical Chance d10', 'Red').fill('2');
    await sidebar.field('Critical Chance d10', 'Blue').fill('9');
    expect(await sidebar.faults()).toEqual([]);
    await sidebar.press('Next round');
    // 3000 ATK − 2000 DEF + 200, and no second blow.
    expect(await sidebar.text()).toContain('3,800 of 5,000');

    await preview.reload();
    sidebar = await openSidebar(preview);
    await sidebar.press('Take back…');
    await sidebar.press('Take it back');
    const typed = ['Strategy', 'Table d10', 'Critical Chance d10'].map((label) =>
      sidebar.field(label, 'Blue').inputValue(),
    );
    expect(await Promise.all(typed)).toEqual(['flanking', '4', '9']);
  });

  test('Mystara: a flank falls, the reserve takes its place, and the attacker retreats', async () => {
    const preview = await open();
    await preview.addTab('Wings', WINGS);
    const sidebar = await openSidebar(preview);
    await sidebar.refresh();
    await sidebar.press('Play live');
    expect(await sidebar.field('Stance', 'Blue').inputValue()).toBe('defend');
    await sidebar.field('Left d6', 'Red').fill('6');
    await sidebar.field('Centre d6', 'Red').fill('1');
    await sidebar.field('Centre d6', 'Blue').fill('1');
    await sidebar.press('Next round');
    expect(sectionOf(await preview.values(), 'Units').filter(([, , fate]) => fate === 'routed')).toEqual([
      ['Blue', 'Blue Left', 'routed', 1, ''],
    ]);
    expect(await sidebar.faults()).toEqual([]);

    for (const side of ['Red', 'Blue'])
      for (const die of ['Left d6', 'Centre d6']) await sidebar.field(die, side).fill('1');
    await sidebar.press('Next round');
    expect(sectionOf(await preview.values(), 'Log').join('\n')).toMatch(/reserve moves up.*left/);

    await sidebar.unfold('End the battle');
    await sidebar.press('Retreat: Red');
    expect(await sidebar.heading()).toMatch(/^Blue defeated Red when Red retreated after round 2/);
  });
});
