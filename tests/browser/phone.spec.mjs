import { expect, phone, sample, test } from './fixtures.mjs';

test.use(phone);

const shifted = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

for (const [width, height] of [
  [360, 640],
  [592, 280],
  [640, 360],
  [844, 390],
  [768, 1024],
]) {
  test(`at ${width}×${height} nothing overlaps or scrolls, and targets fit a finger`, async ({
    board,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await board.open(sample);
    const boxes = await page
      .locator(':is(header, #modes, #next) button:visible, #verdict, #canvas')
      .evaluateAll((elements) =>
        elements.map((element) => ({
          name: element.id || element.textContent,
          ...element.getBoundingClientRect().toJSON(),
        })),
      );
    for (const [i, a] of boxes.entries()) {
      expect(a.left >= 0 && a.right <= width && a.bottom <= height, a.name).toBe(true);
      if (a.name !== 'verdict') expect(Math.min(a.width, a.height), a.name).toBeGreaterThanOrEqual(44);
      for (const b of boxes.slice(0, i)) {
        expect(
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          `${a.name}, ${b.name}`,
        ).toBe(false);
      }
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const canvas = boxes.find(({ name }) => name === 'canvas');
    expect(Math.min(canvas.width, canvas.height)).toBeGreaterThan(Math.min(width, height) * 0.8);
    expect((await board.control('Play')).height).toBeGreaterThanOrEqual(44);
  });
}

test('drag, tap-then-tap, and a second finger that cancels', async ({ board }) => {
  await board.open(sample);
  await board.touch([await board.center(2, 2)], [await board.center(2, 3)], [await board.center(1, 4)], []);
  await expect(board.position).toHaveValue('6 5 1 4 5 3');
  await board.touch([await board.center(5, 3)], [], [await board.center(6, 1)], []);
  await expect(board.position).toHaveValue('6 5 1 4 6 1');

  const moved = await board.center(3, 3);
  await board.touch([await board.center(1, 4)], [moved]);
  await expect(board.position).toHaveValue('6 5 3 3 6 1');
  await board.touch([moved, shifted(moved, 60)], []);
  await expect(board.position).toHaveValue('6 5 1 4 6 1');
});

test('one finger pans and two pinch', async ({ board }) => {
  await board.open('#chips?h=1000&w=1000&a=500,500&b=503,500');
  const start = await board.center(501, 498);
  await board.touch([start], [shifted(start, 20)], [shifted(start, 40)], []);
  const at = await board.center(501, 498);
  expect(at.x - start.x).toBeCloseTo(40, 0);

  const cellWidth = async () => (await board.center(501, 499)).x - (await board.center(501, 498)).x;
  const before = await cellWidth();
  await board.touch(
    [shifted(at, -20)],
    [shifted(at, -20), shifted(at, 20)],
    [shifted(at, -40), shifted(at, 40)],
    [],
  );
  expect((await cellWidth()) / before).toBeCloseTo(2, 1);
});

test('More opens the settings, and the column scrolls under a finger', async ({ board }) => {
  await board.open('#bishop?at=5,4&tap=route');
  await board.settle();
  await board.touch([await board.center(1, 1)], []);
  await expect(board.why).toContainText('(1, 1): never');

  await board.open(sample);
  await board.touch([(await board.control('More')).middle], []);
  const { middle } = await board.control('Board and view');
  await board.touch(...[0, 30, 60, 100, 100, 100].map((up) => [shifted(middle, 0, -up)]), []);
  expect((await board.control('Columns +')).y).toBeLessThan(middle.y + 150);
  await board.page.getByRole('button', { name: 'Columns: one more' }).tap();
  await expect(board.position).toHaveValue('6 6 2 2 5 3');
});

test('the games are in a list', async ({ board, page }) => {
  await board.open(sample);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Bishop');
  await expect(board.verdict).toHaveAttribute('data-answer', '13');
  await page.goBack();
  await expect(page.locator('#game-name')).toHaveText('Chips');
});

test('sideways, a 10 × 10 board has cells of 18 px', async ({ board, page }) => {
  await page.setViewportSize({ width: 592, height: 280 });
  for (const keys of ['', '&mode=play', '&why=2']) {
    await board.open(`#chips?h=10&w=10&a=1,6&b=10,8${keys}`);
    await board.settle();
    expect((await board.center(2, 1)).y - (await board.center(1, 1)).y, keys).toBeGreaterThanOrEqual(18);
  }
});

test('a swipe over an embed scrolls its host, and leaves the board where it was', async ({ board, page }) => {
  const source = `${board.site}?embed#chips?h=1000&w=1000&a=500,500&b=503,500`;
  const host = `<meta name="viewport" content="width=device-width"><body style="margin:0;height:3000px">
    <iframe src="${source}" style="border:0;width:360px;height:560px"></iframe>`;
  await page.route('**/editorial.html', (route) => route.fulfill({ contentType: 'text/html', body: host }));
  await page.goto(`${board.site}editorial.html`);
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await frame.waitForFunction(() => window.chipboard?.stats().frames > 0);
  const cell = () => frame.evaluate(() => chipboard.cellCenter(503, 497));
  const before = await cell();
  await board.touch(...[0, 10, 30, 60, 100].map((up) => [shifted(before, up / 10, -up)]), []);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await cell()).toEqual(before);
});

test("Share uses the system's sheet", async ({ board, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await board.open(sample);
  await page.tap('#share-button');
  expect(await page.evaluate(() => window.shared)).toBe(page.url());
});

test('the verdict stays in view after typing, a change of mode and the end of a game', async ({
  board,
  page,
}) => {
  const expectVerdict = async () => {
    await expect(board.verdict).toBeInViewport({ ratio: 1 });
    const { x, y } = await board.verdict.boundingBox();
    expect(await page.evaluate((at) => document.elementFromPoint(...at).id, [x + 5, y + 5])).toBe('verdict');
  };
  await board.open('#chips');
  await board.type('4 5 1 3 4 3');
  await expectVerdict();
  for (const mode of ['Every start', 'Play']) {
    await board.press(mode);
    await expectVerdict();
  }
  await board.keys('End', 'End');
  await expect(board.verdict).toContainText('Game over');
  await page.locator('#settings').scrollIntoViewIfNeeded();
  await expectVerdict();
});

test("a lesson's question, its feedback and Start again are in view together", async ({ board, page }) => {
  await board.open('#lab?lesson=9');
  await page.getByRole('button', { name: '1 up-left' }).tap();
  await expect(page.locator('#lesson-feedback')).toContainText('Not yet');
  for (const part of [
    page.locator('.task'),
    page.locator('#lesson-feedback'),
    page.getByRole('button', { name: 'Start again' }),
    page.locator('[data-kind=pad]'),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});
