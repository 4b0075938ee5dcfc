// The editor, by itself in the page.
import axe from 'axe-core';
import { phone } from '../fixtures.mjs';
import { addressOf, expect, test } from './helpers.mjs';

const python =
  'for _ in range(int(input())):  # each case\n    h, w, xa, ya, xb, yb = map(int, input().split())\n    print("Alice" if (xb - xa) % 2 else "Bob", 1 // 0)\n';

test.beforeEach(async ({ board, page }) => {
  await board.open();
  await page.evaluate(async (address) => {
    const { createEditor } = await import(address);
    const box = Object.assign(document.createElement('div'), { id: 'box' });
    box.style = 'position: fixed; inset: 110px 8px auto; height: 260px';
    document.querySelector('main').prepend(box);
    box.style.zIndex = 1;
    window.heard = [];
    const hear = (kind) => (text) => window.heard.push(kind === 'refuse' ? text : kind);
    window.editor = createEditor(box, {
      onChange: hear('change'),
      onRun: hear('run'),
      onRefuse: hear('refuse'),
    });
  }, addressOf('editor'));
});

test('it takes typing, keeps its keys from the board, and lets the keyboard leave', async ({
  board,
  page,
}) => {
  await page.click('.cm-content');
  await page.keyboard.type('if t:\nprint(t)');
  await board.keys('Control+Enter');
  expect(await page.evaluate(() => [window.editor.source(), window.heard.at(-1)])).toEqual([
    'if t:\n    print(t)',
    'run',
  ]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light'); // T would have flipped it
  await board.keys('Escape', 'Tab');
  await expect(page.locator('.cm-content')).not.toBeFocused();
});

test('its colours follow the language and the theme', async ({ page }) => {
  const colourOf = (text) =>
    page
      .locator('#box')
      .getByText(text)
      .evaluate((span) => getComputedStyle(span).color);
  await page.evaluate((source) => window.editor.setSource(source), python);
  await expect.poll(() => colourOf('# each case')).toBe('rgb(90, 95, 105)');
  await page.evaluate(() => window.editor.setSource('#include <cstdio>\nint main() {} // done'));
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => colourOf('// done')).toBe('rgb(173, 178, 188)');
});

test('a file is opened however it was saved, and a text past 1 MB leaves the old one', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    await window.editor.openFile(
      new Blob([Uint16Array.from('\ufeffx\r\né', (letter) => letter.charCodeAt(0))]),
    );
    window.editor.setSource('é'.repeat(500_001));
    await window.editor.openFile(new Blob(['\x7fELF\0']));
    return [window.editor.source(), ...window.heard];
  });
  expect(heard).toEqual([
    'x\né',
    'change',
    expect.stringContaining('1 MB'),
    expect.stringContaining('not text'),
  ]);
});

for (const [colorScheme, device] of [
  ['light', {}],
  ['dark', phone],
]) {
  test.describe(() => {
    test.use({ colorScheme, ...device });
    test(`a mark has its message as text until an edit, and axe finds nothing in ${colorScheme}`, async ({
      page,
    }) => {
      await page.evaluate((source) => {
        window.editor.setSource(source);
        window.editor.mark({ line: 3, message: 'ZeroDivisionError: <b>division</b> by zero' });
      }, python);
      await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toContainText('1 // 0');
      await page.hover('.cm-lint-marker');
      await expect(page.locator('.cm-diagnostic')).toHaveText('ZeroDivisionError: <b>division</b> by zero');
      expect(await page.$eval('.cm-scroller', (box) => box.scrollWidth <= box.clientWidth)).toBe(true);
      await page.evaluate(axe.source);
      expect(await page.evaluate(async () => (await window.axe.run('#box')).violations)).toEqual([]);
      await page.evaluate(() => window.editor.focus());
      await page.keyboard.type(' ');
      await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
    });
  });
}
