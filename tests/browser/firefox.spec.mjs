// Playwright only drives its own build of Firefox, so Puppeteer drives the system's.
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { expect, labSample, outcomeAround, test } from './fixtures.mjs';
import { mendBoth } from './program/mending.mjs';
import { writeAndSolve, writtenLink } from './written-journey.mjs';

/** The page, in the words that the shared journeys use. */
const commandsOf = (page) => ({
  evaluate: (...call) => page.evaluate(...call),
  click: (selector) => page.click(selector),
  press: (key) => page.keyboard.press(key),
  type: (text) => page.keyboard.type(text),
});

/** Firefox keeps a PDF's pages in compressed streams of objects. */
function countPages(pdf) {
  const streams = Buffer.from(pdf)
    .toString('latin1')
    .matchAll(/\/ObjStm[^]*?stream\r?\n([^]*?)endstream/g);
  const objects = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'))).join();
  return objects.match(/\/Type\s*\/Page\b/g).length;
}

test('the main journey in Firefox', async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    defaultViewport: { width: 1100, height: 700 },
  });
  try {
    const page = await browser.newPage();
    const center = (row, column) => page.evaluate((cell) => chipboard.cellCenter(...cell), [row, column]);
    const answer = () => page.$eval('#verdict', (verdict) => verdict.dataset.answer);
    await page.goto(site);
    await page.evaluate(() => chipboard.ready);
    await page.keyboard.press('e');
    await page.keyboard.type('6 5 2 2 5 3\n');
    await expect.poll(() => page.evaluate(() => location.hash)).toBe('#chips?h=6&w=5&a=2,2&b=5,3');

    const [from, to] = [await center(2, 2), await center(1, 1)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await expect.poll(answer).toBe('Bob');

    await page.reload();
    await page.evaluate(() => chipboard.ready);
    expect(await answer()).toBe('Bob');
    const png = PNG.sync.read(Buffer.from(await page.screenshot()));
    const cells = [await center(2, 4), await center(1, 5), await center(6, 5)];
    expect(cells.map((cell) => outcomeAround(png, cell))).toEqual(['Alice', 'Bob', 'Draw']);

    await page.touchscreen.touchStart(to.x, to.y);
    await page.touchscreen.touchMove(from.x, from.y);
    await page.touchscreen.touchEnd();
    await expect.poll(answer).toBe('Alice');

    await mendBoth(commandsOf(page));

    const lab = await browser.newPage();
    await lab.goto(site + labSample.link);
    await lab.evaluate(() => chipboard.ready);
    await expect.poll(() => lab.$eval('#why', (why) => why.textContent)).toMatch(labSample.counts);
    await lab.goto(site + writtenLink);
    await writeAndSolve(commandsOf(lab));

    // A worksheet prints as its questions and their key.
    await lab.goto(`${site}#chips?practice=7`);
    await lab.waitForSelector('#lesson h2');
    expect(countPages(await lab.pdf())).toBe(2);
  } finally {
    await browser.close();
  }
});
