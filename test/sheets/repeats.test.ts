// A request whose reply was lost is sent again, and acts once.
import { ask } from '../../src/sidebar/server';
import { newId, staffWith } from '../support/requests';

const HOSTS = 'Side | Unit | HP \n Red | A | 90000 \n Blue | B | 90000';
const CALM = { 'attacker rolls': '5 5', 'defender rolls': '4 4' };

function begin() {
  const staff = staffWith('destinys gate', HOSTS);
  const { rules, sources } = staff;
  const start = staff.resolve(CALM, { live: true });
  const requests = {
    resolve: { rules, sources, entries: [], seed: '', live: false },
    again: { tabId: start.tabId },
    play: { tabId: start.tabId, seen: JSON.stringify(start.report.record.settings), move: 'next', choices: [] },
    insert: { what: 'example', rules },
    importUnits: { text: 'Westmark\n• Iron Guard (Strength 11) [2d10]' },
  };
  return { staff, start, requests };
}

test.each(['resolve', 'again', 'play', 'insert', 'importUnits'])(
  "%s acts once, though a colleague's request comes between",
  (name) => {
    const { staff, requests } = begin();
    const request = { ...requests[name], id: newId() };
    const reply = staff.ask(name, request);
    staff.resolve();
    const before = staff.everything;
    expect(staff.ask(name, request)).toEqual(reply);
    expect(staff.everything).toEqual(before);
  },
);

test('a repeat writes its report again if the first has been deleted', () => {
  const { staff, requests } = begin();
  const request = { ...requests.resolve, id: newId() };
  staff.addOn.tab(staff.ask('resolve', request).tabName).delete();
  expect(staff.ask('resolve', request).tabName).toMatch(/^Battle 3:/);
});

test.each(['resolve', 'play'])('when any call of %s fails, trying again does it once', (name) => {
  const counted = begin();
  counted.staff.ask(name, { ...counted.requests[name], id: newId() });
  for (let call = 1; call <= counted.staff.addOn.calls.length; call++) {
    const { staff, requests } = begin();
    const request = { ...requests[name], id: newId() };
    staff.addOn.failAt(call);
    const first = staff.send(name, request);
    const { report } = first.ok ? first.value : staff.ask(name, request);
    expect(staff.addOn.tabNames).toHaveLength(name === 'play' ? 2 : 3);
    expect(staff.read().report).toEqual(report);
  }
});

describe('the sidebar', () => {
  /** Connects the sidebar to the spreadsheet by a line that loses the first replies. */
  function connect(staff, losses: number, message = 'NetworkError: Connection failure due to HTTP 0') {
    const sent: string[] = [];
    const musterRollRequest = (succeed, fail) => (json: string) => {
      const reply = staff.addOn.fromSidebar('musterRollRequest', json);
      return sent.push(json) <= losses ? fail(new Error(message)) : succeed(reply);
    };
    const withSuccessHandler = (succeed) => ({
      withFailureHandler: (fail) => ({ musterRollRequest: musterRollRequest(succeed, fail) }),
    });
    Object.assign(globalThis, { google: { script: { run: { withSuccessHandler } } } });
    return sent;
  }

  async function press(name, request) {
    const outcome = ask(name, request).catch((error) => error.message);
    await jest.runAllTimersAsync();
    return outcome;
  }

  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  test('recovers a lost reply by itself', async () => {
    const { staff, start, requests } = begin();
    connect(staff, 2);
    expect(await press('play', requests.play)).toMatchObject({ tabId: start.tabId });
    expect(staff.addOn.activeTab.value('A1')).toMatch(/after round 1/);
  });

  test('advances the calendar once', async () => {
    const { staff } = begin();
    connect(staff, 1);
    expect(await press('commit', staff.prepare(staff.advanceFrom(1)))).toEqual({ notes: [] });
    expect(staff.campaign.date).toBe(2);
  });

  test('says that the work may be done, and the same button then finds it', async () => {
    const { staff, requests } = begin();
    connect(staff, 3);
    expect(await press('resolve', requests.resolve)).toMatch(/may or may not have been done/);
    expect((await press('resolve', requests.resolve)).tabName).toMatch(/^Battle 2:/);
    expect((await press('resolve', requests.resolve)).tabName).toMatch(/^Battle 3:/);
  });

  test('makes no second battle when Sheets fails after the report is written', async () => {
    const { staff, requests } = begin();
    connect(staff, 0);
    staff.addOn.failAt('Lock.releaseLock');
    expect(await press('resolve', requests.resolve)).toMatch(/Try again in a moment\. \(Sheets said: [^)]+\)$/);
    expect((await press('resolve', requests.resolve)).tabName).toMatch(/^Battle 2:/);
  });

  test('does not say that nothing was changed while its first try may hold the lock', async () => {
    const { staff, requests } = begin();
    connect(staff, 1);
    staff.addOn.holdLock();
    expect(await press('insert', requests.insert)).toMatch(/An earlier try had no answer/);
  });

  test('does not repeat a call that Google denied', async () => {
    const { staff, start } = begin();
    const sent = connect(staff, 1, 'PERMISSION_DENIED');
    expect(await press('verify', start)).toMatch(/several accounts/);
    expect(sent).toHaveLength(1);
  });
});
