import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, phone, test } from './fixtures.mjs';

async function paste(page, selector, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.focus(selector);
  await page.keyboard.press('Control+v');
}

async function openCheck(board) {
  await board.pressInHeader('#program-button');
  await board.page.click('#to-check');
}

test.beforeEach(async ({ board }) => {
  await board.open();
  await openCheck(board);
});

test('two pastes find the smallest wrong case', async ({ board, page }) => {
  await paste(page, '#check-input', 'Input\n3\n6 5 2 2 5 3\n4 1 2 1 4 1\n1 4 1 3 1 1\n');
  await expect(page.locator('#result-verdict')).toHaveText('3 cases.');
  await page.click('#copy-answers');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('Alice\nBob\nDraw\n');

  await paste(page, '#check-output', 'draw\nDRAW\n<b>Draw</b>\n');
  await expect(page.locator('#result-verdict')).toHaveText('3 cases: 0 right, 2 wrong, 1 unreadable.');
  await expect(page.locator('#result-notes')).toContainText('"<b>Draw</b>"');
  await expect(board.position).toHaveValue('4 1 2 1 4 1');
  await expect(board.why).toContainText('Your program answered Draw here.');
  await page.getByRole('button', { name: '6 5 2 2 5 3' }).press('Enter');
  await expect(board.position).toHaveValue('6 5 2 2 5 3');
});

test.describe('with results', () => {
  test.beforeEach(async ({ board, page }) => {
    await board.open('#chips?h=9&w=9&a=1,1&b=9,9&cones=on&pick=bob&mode=play&answers=hidden');
    await paste(page, '#check-input', '6 5 2 2 5 3\n4 1 2 1 4 1\n');
    await paste(page, '#check-output', 'Alice\nDraw\n');
    await expect(page.locator('#result-verdict')).toHaveText('2 cases: 1 right, 1 wrong.');
  });

  test('a paste goes in at the caret, and replaces only what is selected', async ({ board, page }) => {
    const [output, verdict] = [page.locator('#check-output'), page.locator('#result-verdict')];
    await paste(page, '#check-input', '1 4 1 3 1 1\n5 5 1 4 5 2\n');
    await paste(page, '#check-output', 'Draw\nDraw\n');
    await expect(output).toHaveValue('Alice\nDraw\nDraw\nDraw\n');
    await expect(verdict).toHaveText('4 cases: 3 right, 1 wrong.');
    await board.keys('Control+z');
    await expect(output).toHaveValue('Alice\nDraw\n');

    await board.keys('Control+a');
    await paste(page, '#check-output', 'Alice\nBob\nDraw\nDraw\n');
    await expect(verdict).toHaveText('4 cases: 4 right, 0 wrong.');
  });

  test("so does one from a phone's keyboard, and one too long to show", async ({ page }) => {
    await page.fill('#check-output', '');
    await page.focus('#check-input');
    await page.keyboard.insertText('6 5 2 2 5 3\n'.repeat(100));
    await expect(page.locator('#result-verdict')).toHaveText('102 cases.');
    await paste(page, '#check-input', '6 5 2 2 5 3\n'.repeat(20_000));
    await expect(page.locator('#result-verdict')).toHaveText('20102 cases.');
  });

  test('they go with their input, and with their game', async ({ board, page }) => {
    await board.canvas.press('v');
    await expect(board.why).toContainText('Your program answered');
    await page.locator('#check-input').press('1');
    await expect(page.locator('#check-cases')).toBeHidden();
    await expect(board.why).not.toContainText('Your program answered');
    await page.locator('#check-input').press('Backspace');
    await page.click('#check-run');
    await expect(page.locator('#check-cases')).toBeVisible();
    await page.getByRole('button', { name: 'Guess', exact: true }).click();
    await expect(page.locator('#check-cases')).toBeHidden();
    await expect(page.locator('#result-verdict')).toBeEmpty();
  });

  test('a case opens on the map, with the settings kept and the answers hidden', async ({ board, page }) => {
    const keys = () => Object.fromEntries(new URLSearchParams(page.url().split('?')[1]));
    const settings = { cones: 'on', pick: 'bob', answers: 'hidden' };
    await expect.poll(keys).toEqual({ h: '4', w: '1', a: '2,1', b: '4,1', ...settings });
    await expect(board.why).not.toContainText('Your program');
    await board.open('#chips?h=3&w=3&a=1,1&b=3,3&mode=pairs');
    await page.click('#case-1');
    await expect.poll(keys).toEqual({ h: '6', w: '5', a: '2,2', b: '5,3', picture: 'atlas' });
  });

  test('a bad case number is refused at its field', async ({ page }) => {
    await page.fill('#jump', '3');
    await page.keyboard.press('Enter');
    await expect(page.locator('#jump')).toHaveAccessibleDescription('The case must be a number from 1 to 2.');
    await expect(page.locator('#jump-error')).toBeInViewport();
    await page.fill('#jump', '2');
    await expect(page.locator('#jump-error')).toBeEmpty();
  });
});

test('a failed download of the checker is named, and Check tries again', async ({ board, page }) => {
  await page.route('**/judge.*.wasm', (route) => route.abort());
  await page.reload();
  await page.evaluate(() => chipboard.ready);
  await openCheck(board);
  await paste(page, '#check-input', '6 5 2 2 5 3');
  await expect(page.locator('#check-error')).toContainText('Could not download the checker');
  await page.unroute('**/judge.*.wasm');
  await page.click('#check-run');
  await expect(page.locator('#result-verdict')).toHaveText('1 case.');
});

test('the quick pack is copied, and its output gives groups', async ({ board, page }) => {
  await page.click('#check [data-pack=quick]');
  await expect(page.locator('#pack-status')).toContainText('Quick pack copied.');
  const [count, ...lines] = (await page.evaluate(() => navigator.clipboard.readText())).trim().split('\n');
  expect(lines).toHaveLength(Number(count));
  await paste(page, '#check-output', 'Draw\n'.repeat(lines.length));
  await expect(page.locator('#result-groups')).toContainText('it says Draw');
  await expect(board.why).toContainText('Your program answered Draw here.');
});

test('an error keeps the text, and a cut-off file offers its whole cases', async ({ page }) => {
  const text = '10000\n6 5 2 2 5 3\n4 1 2 1 4 1\n10 10 1 6 10 1...';
  await paste(page, '#check-input', text);
  await expect(page.locator('#check-error')).toContainText('cut off on line 4');
  await expect(page.locator('#check-input')).toHaveValue(text);
  await page.getByRole('button', { name: 'Use the 2 whole cases' }).click();
  await expect(page.locator('#check-rows tr')).toHaveCount(2);
});

test('a file that is cut off on its only line offers its whole cases', async ({ page }) => {
  await paste(page, '#check-input', '500 6 5 2 2 5 3 4 1 2 1 4 1 10 10 1 6 10 1...');
  await page.getByRole('button', { name: 'Use the 2 whole cases' }).click();
  await expect(page.locator('#check-rows tr')).toHaveCount(2);
});

test("one paste of a judge's report opens its wrong case", async ({ board, page }) => {
  const report =
    "Input\n2\n6 5 2 2 5 3\n4 1 2 1 4 1\nParticipant's output\nAlice\nDraw\nJury's answer\nAlice\nBob";
  await paste(page, '#check-input', report);
  await expect(page.locator('#result-verdict')).toHaveText('2 cases: 1 right, 1 wrong.');
  await expect(board.position).toHaveValue('4 1 2 1 4 1');
});

test('a report says which case the judge hid, and what to do next', async ({ page }) => {
  const report =
    'Verdict: WRONG_ANSWER\nInput\n500\n6 5 2 2 5 3\n4 1...\nOutput\nAlice\nBo...\n' +
    "Checker Log\nwrong answer 77th words differ - expected: 'Bob', found: 'Draw'";
  await paste(page, '#check-input', report);
  await expect(page.locator('#result-verdict')).toHaveText('1 case: 1 right, 0 wrong.');
  await expect(page.locator('#result-notes')).toContainText(/hid case 77.*run the source here.*packs/);
  await expect(page.locator('#result-notes')).not.toContainText('chipboard');
});

const reportOf = (verdict, output) =>
  `Verdict: ${verdict}\nInput\n2\n6 5 2 2 5 3\n4 1 2 1 4 1\nOutput\n${output}`;

for (const box of ['#check-input', '#check-output']) {
  test(`a report in ${box} is graded alone, whatever the other box holds`, async ({ page }) => {
    await paste(page, '#check-input', '1\n6 5 2 2 5 3\n');
    await paste(page, '#check-output', 'Alice\n');
    await expect(page.locator('#result-verdict')).toHaveText('1 case: 1 right, 0 wrong.');
    await paste(page, box, reportOf('WRONG_ANSWER', 'Alice\nDraw\n'));
    await expect(page.locator('#result-verdict')).toHaveText('2 cases: 1 right, 1 wrong.');
    await expect(page.locator('#result-notes')).toContainText('the other box was not used');
  });
}

test('a report needs no input beside it, and the newer of two counts', async ({ page }) => {
  await paste(page, '#check-output', reportOf('TIME_LIMIT_EXCEEDED', ''));
  await expect(page.locator('#result-notes')).toContainText('the program ran out of time');
  await paste(page, '#check-input', reportOf('RUNTIME_ERROR', 'Alice\n'));
  await expect(page.locator('#result-notes')).toContainText('the program crashed');
  await paste(page, '#check-output', reportOf('WRONG_ANSWER', 'Bob\nAlice\n'));
  await expect(page.locator('#result-verdict')).toHaveText('2 cases: 0 right, 2 wrong.');
});

test("a long text from a phone's keyboard is checked like a paste", async ({ page }) => {
  await page.keyboard.insertText('6 5 2 2 5 3\n'.repeat(8000));
  await expect(page.locator('#result-verdict')).toHaveText('8000 cases.');
});

test('a dropped UTF-16 file is read', async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'tests.in'));
      return transfer;
    },
    [...Buffer.from('\ufeff1\r\n4 1 2 1 4 1\r\n', 'utf16le')],
  );
  await page.dispatchEvent('#canvas', 'drop', { dataTransfer });
  await expect(page.locator('#check-rows')).toContainText('Bob');
});

test('a million cases load with progress between frames, and can be jumped to', async ({ board, page }) => {
  await page.evaluate(() => {
    const progress = document.querySelector('#check-progress');
    window.seen = new Set();
    (function watch() {
      if (!progress.hidden) window.seen.add(progress.value);
      requestAnimationFrame(watch);
    })();
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/plain',
      Array.from({ length: 1e6 }, (_, i) => `9 1000000000 1 ${i + 1} 4 18\n`).join(''),
    );
    document
      .querySelector('#check-input')
      .dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.locator('#result-verdict')).toHaveText('1000000 cases.', { timeout: 60_000 });
  expect(await page.evaluate(() => window.seen.size)).toBeGreaterThan(2);
  await page.fill('#jump', '999999');
  await page.keyboard.press('Enter');
  await expect(board.position).toHaveValue('9 1000000000 1 999999 4 18');
  await page.click('#previous-page');
  await expect(page.locator('#page-range')).toHaveText('999961 to 999980 of 1000000');

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download-answers')]);
  expect(
    readFileSync(await download.path(), 'utf8') ===
      'Draw\n'.repeat(16) + 'Alice\n'.repeat(3) + 'Draw\n'.repeat(999_981),
  ).toBe(true);
});

test('a file past 100 MB is refused', async ({ page }) => {
  const path = test.info().outputPath('huge.in');
  writeFileSync(path, '');
  truncateSync(path, 100_000_001);
  await page.setInputFiles('#input-file', path);
  await expect(page.locator('#check-error')).toContainText('the limit is 100 MB');
});

test.describe('on a phone', () => {
  test.use(phone);

  test("a pack and the program's output open the smallest failure, marked on the board", async ({
    board,
    page,
  }) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click('#check [data-pack=small]'),
    ]);
    const [count] = readFileSync(await download.path(), 'utf8').split('\n');
    await paste(page, '#check-output', 'Draw\n'.repeat(Number(count)));
    await expect(board.position).toHaveValue('2 1 1 1 2 1');
    await expect(page.locator('#result-verdict')).toBeInViewport();
    await board.canvas.scrollIntoViewIfNeeded();
    const { data } = await board.screenshot();
    let flagPixels = 0;
    for (let i = 0; i < data.length; i += 4)
      flagPixels += data[i] > 150 && data[i + 1] < 40 && data[i + 2] < 60;
    expect(flagPixels).toBeGreaterThan(250); // more than the legend's sample alone

    await expect(page.locator('#wrong-only')).toBeChecked();
    expect(await page.locator('#workbench').evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
    await page.locator('#check-rows').getByRole('button', { name: '3 1 1 1 3 1' }).tap();
    await expect(board.verdict).toHaveAttribute('data-answer', 'Bob');
    await expect(board.canvas).toBeInViewport();
  });
});
