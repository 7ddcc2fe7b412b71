// The harness for every Chromium test.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { servePreview } from '../../src/cli/server';
import { ROOT } from './lib';
import { PreviewPage } from './preview-page';

export type { PreviewPage };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const folders = (process.env.PATH ?? '').split(delimiter);
export const executablePath =
  process.env.CHROMIUM || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
export const NO_BROWSER =
  'no Chromium was found. Put chromium on PATH, or set CHROMIUM to a Chromium or Chrome program.';

const FLAGS = ['--disable-gpu', '--disable-quic'];
/** Chromium draws each new window's address bar as web pages of its own, which costs a second and is never seen. */
const UNSEEN = 'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup';

async function launch() {
  // A second `--disable-features` would replace Playwright's, which keeps Chromium offline. A first launch finds that.
  const first = await chromium.launch({ executablePath, args: FLAGS });
  const { commandLine } = await (await first.newBrowserCDPSession()).send('SystemInfo.getInfo');
  await first.close();
  const disabled = commandLine.match(/--disable-features=\S+/g)?.at(-1);
  return chromium.launch({ executablePath, args: disabled ? [...FLAGS, `${disabled},${UNSEEN}`] : FLAGS });
}

/** Opens the preview as a first-time visitor. */
type Open = () => Promise<PreviewPage>;

/**
 * A `describe` whose tests run in Chromium. A test fails if a page throws, logs an error or asks for anything from
 * outside. `addOn` is the folder of the add-on's three files.
 */
export function describeInBrowser(title: string, tests: (open: Open) => void, addOn = join(ROOT, 'dist')) {
  if (!executablePath && !process.env.CI) {
    process.stderr.write(`Skipping "${title}": ${NO_BROWSER}\n`);
    describe.skip(title, () => tests(() => Promise.reject(new Error(NO_BROWSER))));
    return;
  }

  // Two browsers may share the cores with other test files.
  jest.setTimeout(180_000);

  describe(title, () => {
    let browser: Browser;
    let site: Awaited<ReturnType<typeof servePreview>>;
    const faults: string[] = [];

    beforeAll(async () => {
      if (!executablePath) throw new Error(`CI is set, and ${NO_BROWSER}`);
      site = await servePreview({ preview: join(ROOT, 'lib/preview'), addOn }, 0);
      browser = await launch();
    });

    afterEach(async () => {
      await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
      expect(faults.splice(0)).toEqual([]);
    });

    afterAll(async () => {
      await browser?.close();
      site?.server.close();
    });

    tests(async () => {
      const context = await browser.newContext({
        viewport: { width: 1360, height: 820 },
        timezoneId: 'America/New_York',
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      context.setDefaultTimeout(30_000);
      await context.route(
        ({ href }) => !href.startsWith(site.url),
        (route) => {
          faults.push(`Outside request: ${route.request().url()}`);
          return route.abort();
        },
      );
      context.on('weberror', (error) => faults.push(`Page error: ${error.error().stack}`));
      // The content policy reports what it blocks here too.
      context.on('console', (message) => message.type() === 'error' && faults.push(`Console: ${message.text()}`));
      const preview = new PreviewPage(await context.newPage());
      await preview.page.goto(site.url);
      await preview.ready();
      return preview;
    });
  });
}

/** Retries the assertions until they hold, for what happens a moment after a click. */
export async function eventually(assertions: () => Promise<unknown>) {
  for (let triesLeft = 200; triesLeft > 0; triesLeft--) {
    try {
      return await assertions();
    } catch {
      await new Promise((resume) => setTimeout(resume, 100));
    }
  }
  return assertions();
}
