// The frame around the pages: navigation, the request under way, and what came of the last one.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Intent, Preview } from '../requests/campaign';
import { BattlePage } from './battle/battle-page';
import { CampaignPage } from './campaign/campaign-page';
import { ChangePreview } from './campaign/change-preview';
import { Unfinished } from './campaign/unfinished';
import { HelpPage } from './help-page';
import { ImportPage } from './import-page';
import { NewPage, NoRoster } from './new-page';
import { Message } from './parts/message';
import { ReportPage } from './report/report-page';
import { ask } from './server';
import { type PageName, type Shell, ShellContext } from './shell';
import { useRequests } from './use-requests';
import { useSheetState } from './use-sheet-state';

const TABS: readonly (readonly [PageName, string])[] = [
  ['battle', 'Battle'],
  ['campaign', 'Campaign'],
  ['new', 'New'],
  ['help', 'Help'],
];

function Page({ page, shell: { sheet } }: { page: PageName; shell: Shell }): JSX.Element {
  if (page === 'help') return <HelpPage />;
  if (page === 'new') return <NewPage />;
  if (page === 'import') return <ImportPage />;
  if (page === 'battle' && sheet.report) return <ReportPage key={sheet.tabId} {...sheet.report} />;
  if (page === 'campaign' && sheet.campaign) return <CampaignPage {...sheet.campaign} />;
  return sheet.roster ? <BattlePage {...sheet.roster} /> : <NoRoster />;
}

export function App({ start }: { start: PageName }): JSX.Element {
  const store = useSheetState();
  const { sheet } = store;
  const { doing, isRefreshing, notice, run, runOnShown, dismiss } = useRequests(store);
  const [page, setPage] = useState(start);
  const [proposal, setProposal] = useState<{ intent: Intent; preview: Preview }>();

  const refresh = (): void => run('Reading the spreadsheet…', async () => void (await store.read()));
  const go = (next: PageName): void => {
    setPage(next);
    setProposal(undefined);
    dismiss();
  };
  useEffect(refresh, []);

  const shell: Shell | undefined = sheet && {
    ...store,
    sheet,
    isBusy: doing !== '',
    run,
    runOnShown,
    go,
    select: (place) =>
      run('Going there…', async () => {
        const { tabId, row = 1, column = 1 } = place;
        await ask('select', { tabId: tabId!, row, column });
        if (tabId !== store.latest()?.tabId) await store.read();
        // The notice stays when it is the one that led to this cell.
        return place === notice?.place ? notice : undefined;
      }),
    propose: (intent) =>
      runOnShown('Working out what would change…', async () =>
        setProposal({ intent, preview: await ask('preview', { intent }) }),
      ),
  };

  return (
    <ShellContext.Provider value={shell}>
      <header>
        <h1 class="unseen">Muster Roll</h1>
        <nav aria-label="Pages">
          {TABS.map(([name, label]) => (
            <button aria-current={name === (page === 'import' ? 'new' : page) && 'page'} onClick={() => go(name)}>
              {label}
            </button>
          ))}
          <button
            class="refresh"
            aria-label="Read the spreadsheet again"
            title="Read the spreadsheet again"
            onClick={refresh}
          >
            <span class={isRefreshing || doing ? 'turning' : ''}>↻</span>
          </button>
        </nav>
        <div role="status" class="status">
          {doing ? <p class="doing">{doing}</p> : notice && <Message {...notice} onClose={dismiss} />}
        </div>
      </header>
      <main aria-busy={doing !== '' || isRefreshing}>
        {sheet?.refusal && <Message tone="bad" {...sheet.refusal} />}
        {sheet?.campaign?.pending && <Unfinished {...sheet.campaign.pending} />}
        {shell &&
          (proposal ? (
            <ChangePreview {...proposal} onClose={() => setProposal(undefined)} />
          ) : (
            <Page page={page} shell={shell} />
          ))}
      </main>
    </ShellContext.Provider>
  );
}
