import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, outcomeOfPixel, sample, test } from './fixtures.mjs';

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
  return readFileSync(await download.path());
}

test('Share copies the link, a diagram and an image, and says that the address is local', async ({
  board,
  page,
}) => {
  await board.open(sample);
  await page.click('#share-button');
  await expect(page.locator('#share-status')).toHaveText('Link copied.');
  expect(await clipboard(page)).toBe(page.url());
  await expect(page.locator('#share-local')).toBeVisible();
  await page.click('#copy-diagram');
  await expect.poll(() => clipboard(page)).toContain('2 . A a a .\n');
  await page.click('#copy-image');
  await expect(page.locator('#share-status')).toHaveText('Image copied.');
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(['image/png']);
});

test('the SVG is the one that render writes, and the PNG shows the regions', async ({ board, page }) => {
  await board.open(sample);

  await page.click('#share-button');
  const svg = String(await downloaded(page, '#download-svg'));
  expect(svg).toBe(String(execFileSync('dist/bin/chipboard', ['render', page.url()])));
  const png = PNG.sync.read(await downloaded(page, '#download-png'));
  // Trimmed to the board, whose second row is Alice's but for its last cell.
  expect(png.width).toBeLessThan(png.height);
  const secondRow = [0.5, 0.9].map((share) => outcomeOfPixel(png, png.width * share, png.height * 0.25));
  expect(secondRow).toEqual(['Alice', 'Draw']);
});

test('a PNG is the same however much room the board has', async ({ board, page }) => {
  for (const link of [sample, '#lab', '#guess?l=1&r=1000&x=300']) {
    const pictures = new Set();
    for (const [width, height] of [
      [1280, 800],
      [360, 640],
      [640, 300],
    ]) {
      await page.setViewportSize({ width, height });
      await board.open(link);
      await expect(board.verdict).toHaveAttribute('data-answer');
      await page.click('#share-button');
      pictures.add((await downloaded(page, '#download-png')).toString('base64'));
      await board.keys('Escape');
    }
    expect(pictures.size, link).toBe(1);
  }
});

test('files of different views get different names', async ({ board, page }) => {
  const names = new Set();
  const links = [sample, `${sample}&why=1`, `${sample}&why=2`, `${sample}&mode=pairs`, `${sample}&pick=bob`];
  for (const link of links) {
    await board.open(link);
    await page.click('#share-button');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download-svg')]);
    names.add(download.suggestedFilename());
  }
  expect(names.size).toBe(links.length);
});

test('a refused clipboard falls back to selected text', async ({ board, page }) => {
  await page.addInitScript(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))),
  );
  await board.open(sample);
  await page.click('#share-button');
  await expect(page.locator('#share-fallback')).toBeFocused();
  expect(
    await page
      .locator('#share-fallback')
      .evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe(page.url());
});

test("the embed is interactive, and leaves its host's scrolling and history alone", async ({
  board,
  page,
}) => {
  await board.open(sample);
  await page.click('#share-button');
  await page.click('#copy-embed');
  await expect(page.locator('#share-status')).toHaveText('Embed code copied.');
  const snippet = await clipboard(page);
  await page.route('**/editorial.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<body style="margin:0;height:3000px">${snippet}` }),
  );
  await page.goto(`${board.site}editorial.html`);
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await frame.waitForFunction(() => window.chipboard?.stats().frames > 0);
  const entries = await page.evaluate(() => history.length);

  const [from, to] = await frame.evaluate(() => [chipboard.cellCenter(2, 2), chipboard.cellCenter(1, 1)]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expect(frame.locator('#verdict')).toHaveAttribute('data-answer', 'Bob');
  await expect(frame.locator('#hint')).toContainText('Drag');
  for (const name of ['Play', 'Why?']) await expect(frame.getByRole('button', { name })).toBeVisible();
  await expect(frame.getByRole('button', { name: /Check/ })).toHaveCount(0);
  await expect(frame.getByRole('link')).toHaveAttribute('href', `${board.site}#chips?h=6&w=5&a=1,1&b=5,3`);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('Markdown has the position, the verdict, the reason, the diagram and the link', async ({
  board,
  page,
}) => {
  await board.open(sample);
  await page.click('#share-button');
  await expect(page.locator('#download-gif')).toBeHidden();
  await page.click('#copy-markdown');
  await expect(page.locator('#share-status')).toHaveText('Markdown copied.');
  const markdown = await clipboard(page);
  expect(markdown).toMatch(
    /= 6 5 2 2 5 3`\n\n\*\*Alice wins[^]*\n3\. \*\*Who covers whom[^]*```text\n {2}1 2 3 4 5\n[^]*\n```\n/,
  );
  expect(markdown).toContain(`(<${page.url()}>)`);

  await page.keyboard.press('Escape');
  await board.press('Why?');
  await page.click('#share-button');
  await page.click('#copy-markdown');
  await expect.poll(() => clipboard(page)).toMatch(/\n1\. \*\*Who hunts.*\n\n```text\nWho can capture\?\n/);
});

test('a line of play exports as a looping GIF, sampled if it is long, and as a still', async ({
  board,
  page,
}) => {
  for (const [position, frames, last] of [
    ['h=10&w=10&a=1,1&b=10,10', 19, '>16<'],
    ['h=1000000&w=9&a=1,5&b=1000000,5', 40, 'Alice captures'],
  ]) {
    await board.open(`#chips?${position}&mode=play&side=watch`);
    await page.click('#share-button');
    const gif = await downloaded(page, '#download-gif');
    expect(gif.length).toBeLessThan(1e6);
    const decoded = await page.evaluate(async (base64) => {
      const decoder = new ImageDecoder({
        data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
        type: 'image/gif',
      });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return [decoder.tracks.selectedTrack.frameCount, decoder.tracks.selectedTrack.repetitionCount];
    }, gif.toString('base64'));
    expect(decoded).toEqual([frames, Infinity]);
    expect(String(await downloaded(page, '#download-moves'))).toContain(last);
  }
});

test('a figure takes a title, and an embed can be the board alone', async ({ board, page }) => {
  await board.open('#lab');
  await expect(board.verdict).toHaveAttribute('data-answer');
  await page.click('#share-button');
  await page.getByText('Figure and embed').click();
  await page.getByLabel('Title').fill('Wythoff <b>pairs</b>');
  await page.getByLabel('Pieces and their moves').uncheck();
  await expect(page.locator('#figure-preview')).toContainText('Wythoff <b>pairs</b>');
  await expect(page.locator('#figure-preview circle')).toHaveCount(0);
  await page.getByLabel('Embed the board alone').check();
  await page.click('#copy-embed');
  const [, address] = /src="([^"]+)"/.exec(await page.evaluate(() => navigator.clipboard.readText()));
  await page.goto(address.replaceAll('&amp;', '&'));
  await page.evaluate(() => chipboard.ready);
  await expect(board.verdict).toBeHidden();
  expect((await board.canvas.boundingBox()).height).toBe(800);
});
