import axe from 'axe-core';
import { expect, sample, test } from './fixtures.mjs';

test('the keyboard alone sets up, plays and switches, and each change is announced', async ({
  board,
  page,
}) => {
  await board.open(sample);
  await board.canvas.focus();
  for (const [key, words] of [
    ['c', 'Bob selected, on row 5, column 3.'],
    ['ArrowLeft', 'Bob on row 5, column 2.'],
    ['Shift+ArrowRight', 'Alice on row 2, column 3. Bob on row 5, column 3.'],
    ['w', 'Columns: 6.'],
    [']', 'Bob from (5, 4): Alice wins.'],
    ['+', 'Showing rows'],
    ['m', 'Play.'],
    ['ArrowLeft', 'Alice steps left to (3, 2). Draw.'],
    ['Enter', 'which changes the result'],
    ['ArrowUp', 'At the start.'],
    ['m', 'Every start.'],
    ['ArrowDown', 'Alice (2, 4), Bob (5, 3)'],
    ['Enter', 'Map.'],
    ['g', 'Guess.'],
  ]) {
    await page.keyboard.press(key);
    await expect(board.announcement).toContainText(words);
  }
  await board.keys('Shift+?');
  await expect(page.getByRole('dialog')).toContainText('Whoever names X loses');
  await expect(page.getByRole('dialog')).toContainText('Next game');
  await board.keys('Escape', 'g');
  await expect(board.verdict).toHaveAttribute('data-answer', '13');
});

test("fields take typing, the browser's keys are left alone, and Tab leaves the canvas", async ({
  board,
  page,
}) => {
  await board.open(sample);
  await board.canvas.focus();
  await page.evaluate(() => {
    window.cancelled = [];
    addEventListener(
      'keydown',
      (event) => {
        if (event.defaultPrevented) window.cancelled.push(event.key);
        if (event.key !== 'Tab') event.preventDefault(); // the test itself must not reload
      },
      { signal: (window.listening = new AbortController()).signal },
    );
  });
  await board.keys(
    'F5',
    'F12',
    'Control+l',
    'Control+=',
    'Control+v',
    'Control+0',
    'Alt+ArrowLeft',
    'ArrowUp',
    'Tab',
  );
  expect(await page.evaluate(() => (window.listening.abort(), window.cancelled))).toEqual(['ArrowUp']);
  await expect(page.getByRole('button', { name: 'Undo (also Ctrl+Z)' })).toBeFocused();
  await board.keys('Shift+Tab');
  await expect(board.canvas).toHaveCSS('outline-style', 'solid');

  await board.keys('e');
  await page.keyboard.type('h=3 w=3 xa=1 ya=1 xb=3 yb=3\n');
  await board.expectLink('#chips?h=3&w=3&a=1,1&b=3,3');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`axe finds no violation in ${colorScheme} at ${width} px, dialogs included`, async ({
    board,
    page,
  }) => {
    const expectNoViolation = async () => {
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await board.open(sample);
    await page.evaluate(axe.source);
    await board.type('nonsense');
    await expectNoViolation();
    for (const id of ['help', 'share']) {
      await board.pressInHeader(`#${id}-button`);
      await expectNoViolation();
      await page.locator(`#${id} [data-closes]`).focus();
      await board.keys('Escape');
      await expect(page.locator(`#${id}`)).toBeHidden();
      await expect(page.locator(id === 'share' ? '#share-button' : '#menu-button')).toBeFocused();
    }
    await board.pressInHeader('#program-button');
    await expect(page.locator('#program-example')).toBeVisible();
    await expectNoViolation();
    await page.click('#to-check');
    await page.fill('#check-input', '6 5 2 2 5 3\n4 1 2 1 4 1');
    await page.fill('#check-output', 'Alice\nDraw');
    await page.click('#check-run');
    await expect(page.locator('#check-rows')).toBeVisible();
    await expectNoViolation();
    await page.click('#check [data-closes]');
    await expect(page.locator(width < 700 ? '#menu-button' : '#program-button')).toBeFocused();
    await page.click('#menu-button');
    await board.openSettings();
    await expectNoViolation();
    for (const link of [`${sample}&mode=play&moves=1`, `${sample}&mode=pairs`, `${sample}&why=2`]) {
      await board.type(link);
      await expectNoViolation();
    }
    await board.canvas.focus();
    await board.keys('p');
    await expectNoViolation();
  });
}
