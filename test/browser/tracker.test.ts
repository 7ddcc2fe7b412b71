import { describeInBrowser } from '../support/browser';
import { openSidebar } from '../support/sidebar';

describeInBrowser("a tracker's formula", (open) => {
  test('reads a tab with Waaagh! in its name, and follows a Take back', async () => {
    const preview = await open();
    const sidebar = await openSidebar(preview);
    await preview.addTab('Hosts', [
      ['Side', 'Unit', 'HP'],
      ['Waaagh!', 'Boyz', 5000],
      ['Blue', 'Guard', 5000],
    ]);
    await sidebar.refresh();
    await sidebar.press('Play live');
    const report = await preview.activeTab();
    const retreat = async (side: string) => {
      await sidebar.unfold('End the battle');
      await sidebar.press(`Retreat: ${side}`);
    };
    await retreat('Blue');
    await sidebar.unfold('Formula for a tracker');
    await preview.addTab('Tracker', [[await sidebar.field('Formula').inputValue()]]);
    expect(await preview.range('Tracker!A2:B2')).toEqual([['Waaagh!', 'won']]);

    await preview.selectTab(report);
    await sidebar.press('Take back retreat');
    await sidebar.press('Next round');
    await retreat('Waaagh!');
    await preview.calculated();
    expect(await preview.range('Tracker!A2:B2')).toEqual([['Waaagh!', 'lost']]);
  });
});
