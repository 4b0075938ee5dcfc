// The ways in which canvas pages go wrong.
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, sample, test } from './fixtures.mjs';

const frames = (page) => page.evaluate(() => chipboard.stats().frames);

test('an idle page draws no frames', async ({ board, page }) => {
  await board.open(sample);
  await board.drag([2, 2], [1, 1]);
  await board.press('Play');
  const before = await frames(page);
  await page.waitForTimeout(700);
  expect(await frames(page)).toBe(before);
});

for (const deviceScaleFactor of [1.25, 3]) {
  test.describe(() => {
    // An emulated screen does not say how it rounds, so the canvas must be a whole number of its pixels.
    test.use({ deviceScaleFactor, viewport: { width: 822, height: 600 } });
    test(`at pixel ratio ${deviceScaleFactor} edges are sharp and the pointer is exact`, async ({
      board,
      page,
    }) => {
      await board.open(sample);
      const { width } = await board.canvas.boundingBox();
      expect(await board.canvas.evaluate((canvas) => canvas.width)).toBe(
        Math.round(width * deviceScaleFactor),
      );
      // Across two cells and the line between them there are three colours, and no blend.
      const [left, right] = [await board.center(2, 4), await board.center(2, 5)];
      const { data } = PNG.sync.read(
        await page.screenshot({
          clip: { x: Math.round(left.x), y: Math.round(left.y) + 20, width: right.x - left.x, height: 4 },
        }),
      );
      expect(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size).toBe(3);
      await board.drag([2, 2], [6, 5]);
      await expect(board.position).toHaveValue('6 5 6 5 5 3');
    });
  });
}

test('the canvas follows its box, even when the window stays the same', async ({ board, page }) => {
  const isInStep = () =>
    board.canvas.evaluate(
      (canvas) => canvas.width === canvas.clientWidth && canvas.height === canvas.clientHeight,
    );
  await board.open(sample);
  await page.click('#learn-button');
  await board.keys('p');
  await expect.poll(isInStep).toBe(true);
  await page.setViewportSize({ width: 1500, height: 600 });
  await expect.poll(isInStep).toBe(true);
  const [corner, diagonal] = [await board.center(1, 1), await board.center(2, 2)];
  expect(diagonal.x - corner.x).toBeCloseTo(diagonal.y - corner.y, 3);
});

test('a notch of the wheel zooms the same, whatever its size', async ({ board, page }) => {
  const widths = [];
  for (const delta of [108, 350]) {
    await board.open(`#chips?h=${delta}000&w=1000&a=500,500&b=503,500`);
    await board.hover(501, 498);
    await page.mouse.wheel(0, -delta);
    await board.settle();
    widths.push((await board.center(501, 499)).x - (await board.center(501, 498)).x);
  }
  expect(widths[1] / widths[0]).toBeLessThan(1.1);
});

test('a view with more than 65,536 vertices is drawn whole', async ({ board, page }) => {
  await page.setViewportSize({ width: 3000, height: 1500 });
  await board.open('#chips?h=1000&w=140&a=1,1&b=1000,70&view=500,70.5,48,90');
  await board.settle();
  expect(await page.evaluate(() => chipboard.stats().vertices)).toBeGreaterThan(65_536);
  expect(await board.outcomesAt([521, 30], [522, 30])).toEqual(['Alice', 'Bob']);
});

test("held keys stay under Safari's 100 history calls, and the address catches up", async ({
  board,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    for (const name of ['pushState', 'replaceState']) {
      const original = history[name].bind(history);
      history[name] = (...values) => (window.calls.push(performance.now()), original(...values));
    }
  });
  await board.open('#chips?h=9&w=1000&a=1,1&b=9,9');
  await page.evaluate(() => {
    for (let i = 0; i < 300; i++)
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', repeat: i > 150 }));
  });
  await expect(page).toHaveURL(/a=1,301&/);
  expect(await page.evaluate(() => window.calls.length)).toBeLessThan(100);
});

test('a lost context comes back with the position', async ({ board, page }) => {
  await board.open(sample);
  await board.canvas.evaluate((canvas) =>
    (window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext(),
  );
  await expect(page.locator('#cover')).toContainText('graphics were reset');
  await page.evaluate(() => window.loser.restoreContext());
  await expect(page.locator('#cover')).toBeHidden();
  expect(await board.outcomesAt([2, 4], [1, 5])).toEqual(['Alice', 'Bob']);
});

test('without WebGL there is a message, and the verdict still works', async ({ board, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(board.site);
  await expect(page.locator('#cover')).toContainText('WebGL');
  await board.type('4 1 2 1 4 1');
  await expect(board.verdict).toHaveAttribute('data-answer', 'Bob');
});

for (const extension of ['wasm', 'js']) {
  test(`a loading indicator shows, and a failed download of the .${extension} is explained`, async ({
    board,
    page,
  }) => {
    const held = Promise.withResolvers();
    await page.route(`**/*.${extension}`, (route) => held.promise.then(() => route.abort()));
    await page.goto(board.site, { waitUntil: 'commit' });
    await expect(page.locator('#cover')).toContainText('Loading');
    expect(await page.evaluate(() => chipboard.stats().frames)).toBe(0);
    held.resolve();
    await expect(page.locator('#cover')).toContainText('could not be downloaded');
  });
}

test('the first view asks only for its own hashed files, once each', async ({ board, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url().replace(board.site, '')));
  await board.open();
  expect(new Set(requests).size).toBe(requests.length);
  const kinds = new Set(requests.map((name) => name.replace(/\.[0-9A-Z]{8}\./, '.HASH.')));
  expect([...kinds].sort()).toEqual(['', 'chipboard.HASH.wasm', 'chunk.HASH.js', 'main.HASH.js']);
  // The page names each of them, so that none waits for another to arrive.
  const html = await (await page.request.get(board.site)).text();
  for (const name of requests) expect(html).toContain(name);
});

test('the one-file page works from disk, offline', async ({ board, page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL('dist/chipboard.html') + sample);
  await page.evaluate(() => chipboard.ready);
  await board.drag([2, 2], [1, 1]);
  await board.expectLink('#chips?h=6&w=5&a=1,1&b=5,3');
  expect(await board.outcomesAt([2, 4])).toEqual(['Alice']);
});
