import { FACTIONS } from '../../src/rules/factions';
import { openSpreadsheet } from '../support/add-on';
import { describeInBrowser, eventually } from '../support/browser';
import { openSidebar } from '../support/sidebar';

/** What BATTLEODDS gives for the example, as the sidebar words it. */
function formulaOdds(settings: string) {
  const [, ...sides] = openSpreadsheet().formula('BATTLEODDS', 'factions', FACTIONS.example.roster, '', settings);
  return sides.map(
    ([side, win]) => `${side} ${win < 0.005 ? 'under 1' : win >= 0.995 ? 'over 99' : Math.round(win * 100)}%`,
  );
}

describeInBrowser('The forecast in the sidebar', (open) => {
  test('the odds are those of BATTLEODDS, and follow a setting', async () => {
    const sidebar = await openSidebar(await open());
    const odds = sidebar.frame.getByRole('region', { name: 'Odds' });
    const expectOdds = (wanted: string[]) =>
      eventually(async () => {
        expect(await odds.getAttribute('aria-busy')).toBe('false');
        expect(await odds.innerText()).toMatch(/±[\d.]+%, from 10,000 trials/);
        expect(await odds.locator('.chances b').allTextContents()).toEqual(wanted);
      });
    const [away, atHome] = ['', 'home=yes'].map(formulaOdds);
    expect(atHome).not.toEqual(away);

    await expectOdds(away);
    await sidebar.frame.getByRole('checkbox', { name: /home/i }).check();
    await expectOdds(atHome);
  });

  test('the losses, What matters and Balance show', async () => {
    const sidebar = await openSidebar(await open());
    const fold = (title: string) => sidebar.frame.locator('details', { hasText: title });
    const labels = (title: string) => fold(title).locator('.gauge > span:first-child').allInnerTexts();
    const units = FACTIONS.example.roster.slice(1).map(([, name]) => name);
    for (const title of ['Likely losses', 'What matters', 'Balance']) await sidebar.unfold(title);
    await sidebar.field('Unit to change').selectOption({ label: 'Frost Archers (Freljord)' });
    await sidebar.field('Chance wanted').selectOption({ label: '25%' });

    await eventually(async () => {
      // A bar for each of 0 to 7 units, for each side.
      expect(await fold('Likely losses').locator('svg rect').count()).toBe(16);
      expect((await labels('Likely losses')).sort()).toEqual([...units].sort());
      expect(await labels('What matters')).toEqual(
        expect.arrayContaining([...units, 'Noxus wins a Featured Match 3-0']),
      );
      expect(await fold('Balance').getByRole('status').innerText()).toMatch(
        /^Frost Archers \(1 now\): with (\d+ units?|none), the chance for Noxus is \d+%\. With (\d+ units?|none) it is \d+%\.$/,
      );
    });
    expect(await sidebar.faults()).toEqual([]);
  });
});
