import { expect, outcomeOfPixel, sample, test } from './fixtures.mjs';

test('a first visit shows all three outcomes and says what to drag', async ({ board, page }) => {
  await board.open();
  await expect(page.locator('#hint')).toContainText('Drag Bob');
  expect(await board.outcomesAt([2, 2], [1, 1], [10, 12])).toEqual(['Alice', 'Bob', 'Draw']);
});

test('type a line, drag a chip, and send the address', async ({ board, page, context }) => {
  await board.open();
  await board.type('6 5 2 2 5 3');
  await expect(board.verdict).toHaveAttribute('data-answer', 'Alice');
  await board.expectLink(sample);
  expect(await board.outcomesAt([2, 4], [1, 5], [2, 5], [6, 1])).toEqual(['Alice', 'Bob', 'Draw', 'Draw']);

  await board.pickUp([5, 3], [4, 2]);
  await expect(board.verdict).toHaveAttribute('data-answer', 'Bob');
  // The regions are still Alice's, now against Bob on (4, 2).
  expect(await board.outcomesAt([1, 3], [2, 1], [1, 5])).toEqual(['Alice', 'Bob', 'Draw']);
  await page.mouse.up();
  await board.expectLink('#chips?h=6&w=5&a=2,2&b=4,2');

  // Only the title changes whose they are.
  await board.press('Chip');
  await expect(page.locator('#title')).toHaveText('Where can Bob start, and win?');
  expect(await board.outcomesAt([5, 1], [6, 3], [5, 5])).toEqual(['Alice', 'Bob', 'Draw']);
  await board.expectLink('#chips?h=6&w=5&a=2,2&b=4,2&pick=bob');

  await page.mouse.move(0, 0);
  await board.settle();
  const friend = await context.newPage();
  await friend.goto(page.url());
  await friend.evaluate(() => chipboard.ready);
  await expect(friend.locator('#position')).toHaveValue('6 5 2 2 4 2');
  const clip = { x: 10, y: 110, width: 870, height: 580 };
  expect((await friend.screenshot({ clip })).equals(await page.screenshot({ clip }))).toBe(true);
});

test('click-then-click moves, and every way of cancelling leaves no trace', async ({ board, page }) => {
  await board.open(sample);
  await board.pickUp([2, 2], [1, 1]);
  await board.keys('Escape');
  await page.mouse.up();
  await board.drag([2, 2], [5, 3]);
  await board.pickUp([2, 2], [1, 1]);
  await page.mouse.move(640, 10);
  await page.mouse.up();
  await board.hover(3, 3);
  await board.pickUp([2, 2], [1, 1]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.mouse.up();
  await board.settle();
  await expect(board.position).toHaveValue('6 5 2 2 5 3');
  await board.expectLink(sample);

  await board.click(2, 2);
  await board.click(3, 5);
  await expect(board.position).toHaveValue('6 5 3 5 5 3');
});

test('Back, Forward, undo, redo, reload and editing the address', async ({ board, page }) => {
  await board.open(sample);
  await board.drag([2, 2], [1, 1]);
  await board.drag([1, 1], [1, 4]);
  const expectAlice = (cell) => expect(board.position).toHaveValue(`6 5 ${cell} 5 3`);
  await page.goBack();
  await expectAlice('1 1');
  await page.goBack();
  await expectAlice('2 2');
  await page.goForward();
  await expectAlice('1 1');
  await board.drag([1, 1], [3, 3]);
  await board.keys('Control+z');
  await expectAlice('1 1');
  await board.press('Redo');
  await expectAlice('3 3');
  await page.reload();
  await expectAlice('3 3');
  await page.evaluate(() => (location.hash = '#bishop?at=1%2C1&unknown=1'));
  await expect(board.verdict).toHaveAttribute('data-answer', '7');
});

test('a bad line or link is explained, and the last good position stays', async ({ board, page }) => {
  await board.open(sample);
  await expect(board.error).toBeEmpty();
  await board.type('6 5 9 2 5 3');
  await expect(board.error).toContainText('xa = 9 is past h = 6; it must be from 1 to 6');
  await expect(board.position).toHaveValue('6 5 9 2 5 3');
  await page.evaluate(() => (location.hash = '#chips?h=<img src=x onerror=alert(1)>%25n&w=5&a=2,2&b=5,3'));
  await expect(board.error).toContainText('h="<img src=x onerror=alert(1)>%n"');
  await board.settle();
  expect(page.url()).toContain('onerror');
  await expect(board.verdict).toHaveAttribute('data-answer', 'Alice');
  await board.type('1 '.repeat(200_000));
  await expect(board.error).toContainText('too long');
  await board.type('h=6 w=1e9 xa=2 ya=2 xb=5 yb=3');
  await expect(board.error).toBeEmpty();
  await expect(board.position).toHaveValue('6 1000000000 2 2 5 3');
});

test('the examples are the 12 samples, and the sliders resize the board', async ({ board, page }) => {
  await board.open();
  await expect(page.locator('#presets option:enabled')).toHaveCount(12);
  await page.selectOption('#presets', '4 1 2 1 4 1');
  await expect(board.verdict).toHaveAttribute('data-answer', 'Bob');
  await board.openSettings();
  for (let i = 0; i < 3; i++) await board.press('Rows -');
  await expect(board.position).toHaveValue('2 1 1 1 2 1');
  await expect(board.error).toContainText('1×1');

  const { x, width, middle } = await board.control('Columns');
  await page.mouse.move(x + 8, middle.y);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, middle.y, { steps: 5 });
  await expect(board.position).toHaveValue('2 1000000000 1 1 2 1');
  await page.mouse.up();
  await board.press('Undo');
  await expect(board.position).toHaveValue('2 1 1 1 2 1');
});

test('guess: L, R and X are dragged, and each guess is marked', async ({ board }) => {
  await board.open('#guess?l=1&r=9&x=4');
  expect(await board.outcomesAt([1, 8], [1, 7], [1, 11])).toEqual(['Alice', 'Bob', 'Draw']);
  await board.drag([1, 4], [1, 5]);
  await expect(board.verdict).toHaveAttribute('data-answer', 'Bob');
  await board.drag([1, 1], [1, 3]);
  await board.drag([1, 9], [1, 12]);
  await expect(board.position).toHaveValue('3 12 5');
});

test('bishop: dragging, the switch, and a route that stays and is in the link', async ({ board, page }) => {
  await board.open('#bishop?at=5,4&tap=route');
  await board.click(8, 3);
  await page.mouse.move(0, 0);
  await board.expectLink('#bishop?at=5,4&tap=route&to=8,3');
  await page.reload();
  await expect(board.why).toContainText('(8, 3): two moves, by (6, 5)');
  await board.type('#bishop?at=5,4');
  await board.drag([5, 4], [3, 3]);
  await expect(board.verdict).toHaveAttribute('data-answer', '11');
  await board.openSettings();
  await board.press('Counts on all squares');
  await board.expectLink('#bishop?at=3,3&counts=on');
});

test('the far corner of the largest board is exact, and the wheel and a drag move the view', async ({
  board,
  page,
}) => {
  await board.open('#chips?h=1000000&w=1000000000&a=999995,999999997&b=1000000,1000000000');
  await board.drag([999995, 999999997], [999997, 999999999]);
  await expect(board.position).toHaveValue('1000000 1000000000 999997 999999999 1000000 1000000000');
  expect(await board.center(1, 1)).toBeNull();

  const before = await board.center(999996, 999999993);
  await board.hover(999996, 999999993);
  await page.mouse.wheel(0, -120);
  await board.settle();
  const [held, beside] = [await board.center(999996, 999999993), await board.center(999996, 999999994)];
  expect(Math.hypot(held.x - before.x, held.y - before.y)).toBeLessThan(1);
  expect(beside.x - held.x).toBeGreaterThan(50);

  await page.mouse.down();
  await page.mouse.move(held.x + 60, held.y + 40, { steps: 3 });
  await page.mouse.up();
  const panned = await board.center(999996, 999999993);
  expect(panned.x - held.x).toBeCloseTo(60, 0);
  await expect(page).toHaveURL(/&view=/);
  await board.settle();
  await page.waitForTimeout(400);
  await page.reload();
  await page.evaluate(() => chipboard.ready);
  expect(Math.abs((await board.center(999996, 999999993)).x - panned.x)).toBeLessThan(1);
});

test('far out, a strip one cell wide shows both hunts', async ({ board }) => {
  await board.open('#chips?h=1000000&w=1000000000&a=1,1&b=1000000,500000000');
  await board.press('Fit board');
  const { x, y } = await board.center(700_000, 500_000_000);
  const png = await board.screenshot();
  expect(new Set(Array.from({ length: 16 }, (_, i) => outcomeOfPixel(png, x, y + i)))).toEqual(
    new Set(['Alice', 'Bob']),
  );
  await board.press('Go to Bob');
  expect(
    await board.outcomesAt([999_995, 500_000_001], [999_996, 500_000_000], [999_996, 500_000_002]),
  ).toEqual(['Alice', 'Bob', 'Draw']);
});

test('scrolling in on a chip keeps it under the pointer', async ({ board, page }) => {
  await board.open('#chips?h=1000000&w=1000000000&a=300000,400000000&b=900000,600000000');
  await board.press('Fit board');
  const { x, y } = await board.center(300_000, 400_000_000);
  await page.mouse.move(Math.round(x) + 2, Math.round(y) - 2);
  for (let notch = 0; notch < 50; notch++) await page.mouse.wheel(0, -120);
  await board.settle();
  const [chip, beside] = [await board.center(300_000, 400_000_000), await board.center(300_000, 400_000_001)];
  expect(beside.x - chip.x).toBeGreaterThan(20);
});

test('the zoom tools appear when the board does not fit', async ({ board, page }) => {
  await board.open(sample);
  await board.settle();
  expect(await page.evaluate(() => chipboard.controlBox('Fit board'))).toBeNull();
  await board.type('600 500 2 2 5 3');
  await board.control('Fit board');
});

for (const width of [800, 1280]) {
  test(`at ${width} px the longest position and counts stay within the column`, async ({ board, page }) => {
    const fits = (locator) =>
      locator.evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight);
    await page.setViewportSize({ width, height: 800 });
    await board.open('#chips?h=1000000&w=1000000000&a=400000,500000000&b=400011,500000002');
    expect(await fits(board.position)).toBe(true);
    await board.press('Every start');
    expect(await fits(board.why)).toBe(true);
    await board.type('#guess?l=1&r=1000000000&x=300000000&mode=play');
    expect(await fits(page.locator('#main-controls'))).toBe(true);
    expect(await fits(page.locator('#line-controls'))).toBe(true);
  });
}
