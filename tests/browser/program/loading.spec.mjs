// Getting the runtimes: their files, progress, cancel and retry, and Firefox.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { expect, openRunner, runAll, test } from './helpers.mjs';

test('the files can be cached for ever, suit any host, and are not in the one-file page', () => {
  for (const name of readdirSync('dist/site')) {
    expect(name).toMatch(/\.[0-9A-Z]{8}\.(js|wasm|bin)$|^NOTICES\.txt$|^index\.html$/);
    expect(statSync(`dist/site/${name}`).size).toBeLessThan(25 * 2 ** 20);
  }
  expect(readFileSync('dist/site/NOTICES.txt', 'utf8')).toMatch(
    /wasi_shim[^]*codemirror[^]*Clang[^]*Pyodide/,
  );
  expect(readFileSync('dist/chipboard.html', 'utf8')).not.toMatch(/\.bin\b|codemirror/);
});

test('a download shows progress, can be cancelled, and a retry asks only for what is missing', async ({
  page,
  site,
}) => {
  await page.goto(site);
  await openRunner(page);
  const build = () =>
    page.evaluate(async () => {
      window.canceller = new AbortController();
      const events = (window.events = []);
      const options = { signal: window.canceller.signal, onProgress: (event) => events.push(event) };
      return window
        .build('print(6 * 7)', options)
        .then(async (program) => (await program.run({ input: '', seconds: 30 })).output, String);
    });

  await page.route('**/python_stdlib.*', () => page.evaluate(() => window.canceller.abort()), { times: 1 });
  expect(await build()).toMatch(/^AbortError/);
  await page.route('**/python_stdlib.*', (route) => route.fulfill({ body: 'Sign in to the wifi' }), {
    times: 1,
  });
  expect(await build()).toMatch(/Could not download Python\. Check your connection/);

  const requests = [];
  page.on(
    'request',
    (request) => request.url().startsWith('http') && requests.push(request.url().split('/').pop()),
  );
  expect(await build()).toBe('42\n');
  expect(requests).toEqual([expect.stringMatching(/^python_stdlib/)]);
  const totalBytes = statSync(`dist/site/${requests[0]}`).size;
  const events = await page.evaluate(() => window.events);
  expect([events[0], ...events.slice(-2)]).toEqual([
    { stage: 'download', what: 'Python', loadedBytes: 0, totalBytes },
    { stage: 'download', what: 'Python', loadedBytes: totalBytes, totalBytes },
    { stage: 'start', what: 'Python' },
  ]);
});

for (const [part, files] of Object.entries({
  'the editor': '**/{editor,main}.*',
  'the checker': '**/judge.*.wasm',
  Python: '**/*.bin',
})) {
  test(`after a new release of the site, the lack of ${part} asks for a reload`, async ({ board, page }) => {
    await board.open();
    await page.context().route(files, (route) => route.fulfill({ status: 404 }));
    await page.click('#program-button');
    if (part !== 'the editor') await page.evaluate(() => chipboard.runProgram('print(1)').catch(() => {}));
    await expect(page.locator('#program-error')).toHaveText(
      `Could not download ${part}. Chipboard has been updated since this page was opened. Reload the page.`,
    );
  });
}

test('in Firefox, Python and C++ are stopped in time, and their crashes are named', async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    await page.goto(site);
    await page.evaluate(() => chipboard.ready);
    await openRunner(page);
    for (const source of [
      'n = int(input())\nwhile n < 0: pass\nprint(84 // n)',
      '#include <bits/stdc++.h>\nint main() { volatile int n; int m; std::cin >> m; n = m; while (n < 0); std::cout << 84 / n << "\\n"; }',
    ]) {
      expect(await page.evaluate(runAll, { source, inputs: ['-1'], seconds: 0.3 })).toMatchObject([
        { ending: 'timeout' },
      ]);
      expect(await page.evaluate(runAll, { source, inputs: ['0', '2'] })).toMatchObject([
        { ending: 'crash', errors: expect.stringContaining('by zero') },
        { ending: 'passed', output: '42\n' },
      ]);
    }
  } finally {
    await browser.close();
  }
});

test('a failed download of the workbench is named, and the next press tries again', async ({
  board,
  page,
}) => {
  await board.open();
  await page.route('**/workbench.*.js', (route) => route.abort());
  await page.click('#program-button');
  await expect(page.locator('#workbench-error')).toContainText('Could not download the workbench');
  await page.unroute('**/workbench.*.js');
  await page.click('#program-button');
  await expect(page.locator('.cm-content')).toBeVisible();
});

for (const [feature, remove] of Object.entries({
  DecompressionStream: () => delete window.DecompressionStream,
  throwIfAborted: () => delete AbortSignal.prototype.throwIfAborted,
  'module Workers': () => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
      }
    };
  },
})) {
  test(`a browser without ${feature} is told that it is too old to run programs`, async ({ board, page }) => {
    await page.addInitScript(remove);
    await board.open();
    await page.click('#program-button');
    await page.click('#program-example');
    await expect(page.locator('#program-error')).toHaveText(
      'This browser is too old to run programs. Update it, or use the command line.',
    );
  });
}
