import { expect, sample, test } from './fixtures.mjs';

test('Every start gives the counts, and a click opens a start', async ({ board, page }) => {
  await board.open(sample);
  await board.press('Every start');
  await board.expectLink(`${sample}&mode=pairs&picture=gap`);
  await expect(board.verdict).toHaveText('Alice wins 129 of the 870 starts, and Bob 50.');
  await expect(board.why).toContainText('Alice 129 (14.83%), Bob 50 (5.747%), Draw 691 (79.43%)');
  const strip = await page.getByRole('slider', { name: 'All gaps' }).boundingBox();
  await page.mouse.click(strip.x + strip.width * 0.7, strip.y + strip.height / 2);
  await expect(page.locator('#title')).toContainText('4 rows apart');
  await board.hover(1, 5);
  await expect(page.locator('#inset')).toContainText('Alice (2, 1), Bob (6, 5): Draw.');
  expect(await board.outcomesAt([1, 3], [1, 5])).toEqual(['Bob', 'Draw']);
  await board.click(1, 3);
  await expect(board.position).toHaveValue('6 5 2 1 6 3');
  await board.type('#chips?h=1e6&w=1e9&a=1,1&b=2,2&mode=pairs');
  await expect(board.why).toContainText('Alice 11166666666125000000000');
});

test('Play answers a mistake, explains it, and branches', async ({ board }) => {
  await board.open(sample);
  await board.press('Play');
  expect(await board.outcomesAt([3, 1], [3, 3])).toEqual(['Draw', 'Alice']);
  await board.click(3, 1);
  await expect(board.verdict).toHaveAttribute('data-answer', 'Draw');
  await expect(board.why).toContainText('Move 1 changed the result');
  await board.press('Start');
  await board.drag([2, 2], [3, 3]);
  await board.press('Auto');
  await expect(board.verdict).toContainText('Game over. Alice wins');
  await board.expectLink(`${sample}&mode=play&moves=best3`);
});

test("in guess the referee's replies are heard", async ({ board }) => {
  await board.open('#guess?l=1&r=9&x=4&mode=play');
  await board.click(1, 8);
  await expect(board.announcement).toContainText('names 8, too large. Move 2. Bob names 1, too small');
  await board.click(1, 4);
  await expect(board.announcement).toContainText('names 4');
  await expect(board.verdict).toHaveAttribute('data-answer', 'Bob');
});

test('the list of moves keeps the first in view after the ninth', async ({ board, page }) => {
  await board.open('#chips?h=14&w=5&a=1,3&b=14,3&mode=play&side=watch&moves=best13&step=10');
  const moves = page.getByRole('group', { name: 'Moves', exact: true }).getByRole('button');
  await expect(moves).toHaveCount(13);
  for (const move of await moves.all()) await expect(move).toBeInViewport({ ratio: 1 });
});

test('the second half of a double click does not press what has come to lie there', async ({
  board,
  page,
}) => {
  await board.open(`${sample}&mode=play&moves=3,best1`);
  await expect(board.verdict).toContainText('Alice to move');
  await page.locator('[data-kind=moves] [data-result=alice]').dblclick({ delay: 40 });
  await expect(board.verdict).toContainText('Game over. Alice wins');

  await board.type(sample);
  await page.getByRole('button', { name: 'Why?' }).dblclick({ delay: 40 });
  await board.expectLink(`${sample}&why=1`);
  await page.getByRole('button', { name: 'Next' }).dblclick({ delay: 40 });
  await board.expectLink(`${sample}&why=3`);
});

test('a double click on a guess plays one number, on its button and on the board', async ({
  board,
  page,
}) => {
  const link = '#guess?l=1&r=1000&x=300&mode=play&side=both&map=off&arcs=off';
  const moves = page.getByRole('group', { name: 'Moves', exact: true }).getByRole('button');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await board.open(link);
  await page.locator('[data-kind=moves] button').last().dblclick({ delay: 40 });
  await expect(moves).toHaveCount(1);

  await board.type(link);
  const { x, y } = await board.center(1, 700);
  await page.mouse.dblclick(x, y, { delay: 40 });
  await expect(moves).toHaveCount(1);
});

test('on the widest board every legal move stays in view, and uncovered', async ({ board, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await board.open('#chips?h=1000000&w=1000000000&a=999940,999999990&b=1000000,40000000&mode=play');
  for (let move = 1; move <= 20; move++) {
    await board.settle();
    await board.click(999_940 + move, 999_999_990 - move);
  }
  await expect(page).toHaveURL(/999999970,best1(&|$)/);
});

test('a digit plays that guess', async ({ board }) => {
  await board.open('#guess?l=2&r=9&x=6&mode=play&side=both');
  await board.keys('3');
  await expect(board.announcement).toContainText('Alice names 3');
});

test('best play on a million rows is scrubbed, and its link stays short', async ({ board, page }) => {
  await board.open('#chips?h=1000000&w=9&a=1,5&b=1000000,5&mode=play');
  await board.press('Watch');
  await board.press('Move');
  await expect(page).toHaveURL(/&side=watch&moves=best999999&step=(49|50)\d{4}$/);
  await expect(board.why).toContainText(/The gap is (49|50)\d{4},/);
});

test('answers stay hidden until they are revealed, in a presentation too', async ({ board, page }) => {
  await board.open(sample);
  await board.openSettings();
  await board.press('Hide answers');
  await expect(board.verdict).not.toHaveAttribute('data-answer');
  expect(await board.outcomesAt([2, 4], [1, 5])).toEqual(['Draw', 'Draw']);
  await board.pressInHeader('#present');
  await expect(board.position).toBeHidden();
  await page.getByRole('button', { name: 'Reveal answers' }).click();
  expect(await board.outcomesAt([2, 4], [1, 5])).toEqual(['Alice', 'Bob']);
  await expect(page.getByRole('checkbox', { name: 'Hide answers' })).toHaveCount(1);
  await board.drag([2, 2], [1, 1]);
  await board.keys('Escape', 'Escape');
  await expect(board.position).toBeVisible();
  await expect(board.position).toHaveValue('6 5 1 1 5 3');
});

test('the theme follows the system, and a stored choice overrides it', async ({ board, page }) => {
  const canvasIsDark = async () => {
    const png = await board.screenshot();
    return png.data[4 * (300 * png.width + 20)] < 60;
  };
  await page.emulateMedia({ colorScheme: 'dark' });
  await board.open(sample);
  expect(await canvasIsDark()).toBe(true);
  await page.click('#menu-button');
  await page.selectOption('#theme', 'light');
  await page.reload();
  await page.evaluate(() => chipboard.ready);
  expect(await canvasIsDark()).toBe(false);
  // The stored form is released, and must keep working.
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'chipboard.theme': 'light' });
});
