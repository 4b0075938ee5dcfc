import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { courses } from '../../web/learn/courses.js';
import { expect, phone, sample, test } from './fixtures.mjs';

const card = (page) => page.locator('#lesson');
const press = (page, name) => card(page).getByRole('button', { name, exact: true }).click();
const feedback = (page) => page.locator('#lesson-feedback');

/** An answer's button, cells and controls to press, or texts for fields. */
async function attempt(board, page, deed) {
  if (typeof deed === 'string') return press(page, deed);
  if (!Array.isArray(deed)) return page.fill(...Object.entries(deed)[0]);
  for (const each of deed) {
    await board.settle();
    await (typeof each === 'string' ? page.locator(`[data-label="${each}"]`).click() : board.click(...each));
  }
}

async function mend(page, starter, line) {
  await press(page, 'Open the program');
  await expect(page.locator('.cm-content')).toContainText('MOVES');
  await page.evaluate((source) => chipboard.runProgram(source), starter.replace(/^MOVES.*/m, line));
  await page.locator('#program').getByRole('button', { name: 'Close' }).click();
}

for (const [game, { chapters }] of courses) {
  test(`the ${game} course answers a slip and a solution in every chapter`, async ({ board, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await board.open(`#${game}`);
    await page.click('#learn-button');
    for (const [i, { title, slip, solution, starter }] of chapters.entries()) {
      await expect(card(page).getByRole('heading')).toHaveText(`${i + 1}. ${title}`);
      await expect(feedback(page)).toBeEmpty();
      await (starter ? mend(page, starter, slip) : attempt(board, page, slip));
      await expect(feedback(page)).toHaveText(/^(Not yet|No)\. \S/);
      await press(page, 'Start again');
      await (starter ? mend(page, starter, solution) : attempt(board, page, solution));
      await expect(feedback(page)).toHaveText(/^Right\. \S/);
      if (i + 1 < chapters.length) await press(page, 'Next');
    }
    const stored = await page.evaluate(() => JSON.parse(localStorage['chipboard.lessons']));
    expect(stored).toEqual({ [game]: chapters.map((_, i) => i + 1) });
    await press(page, 'Finish');
    await expect(card(page).getByRole('heading')).toHaveText('You have finished the course');
  });
}

test('chapters have links, follow Back and a clicker, and Learn goes on where it stopped', async ({
  board,
  page,
}) => {
  await page.addInitScript(() => (localStorage['chipboard.lessons'] = '{"chips":[1,2,3]}'));
  await board.open('#chips?lesson=3');
  await expect(board.position).toHaveValue('9 1 2 1 9 1');
  await board.expectLink('#chips?h=9&w=1&a=2,1&b=9,1&lesson=3');
  await press(page, 'Next');
  await expect(page).toHaveURL(/lesson=4/);
  await page.goBack();
  await expect(card(page)).toContainText('3. One column');
  await press(page, 'Close');
  await expect(card(page)).toBeHidden();
  await page.click('#learn-button');
  await expect(card(page).getByRole('heading')).toBeFocused();
  await board.keys('p', 'PageDown');
  await expect(card(page)).toContainText('5. The wall');
  await page.evaluate(() => (location.hash = '#chips?lesson=99'));
  await expect(card(page)).toContainText('it must be from 1 to 8');
});

test('a chapter accepts nothing of which its words would be false', async ({ board, page }) => {
  for (const [link, words] of [
    ['#chips?h=9&w=1&a=2,1&b=9,1&first=bob&lesson=3', 'changes the task'],
    ['#chips?h=7&w=15&a=2,12&b=7,15&lesson=4', 'owes that to the wall'],
    ['#guess?l=1&r=13&x=5&mode=play&side=bob&lesson=4', 'changes the task'],
    ['#bishop?at=2,2&n=9&lesson=1', 'changes the task'],
    ['#guess?l=1&r=14&x=5&mode=play&side=both&moves=10&lesson=4', 'changes the task'],
  ]) {
    await board.open(link);
    await expect(feedback(page)).toHaveText(new RegExp(`^Not yet.*${words}`));
  }
});

test('a task about the start says nothing of a game played from it', async ({ board, page }) => {
  for (const [lesson, deed] of [
    [
      2,
      [
        [2, 3],
        [3, 1],
      ],
    ],
    [5, 'Alice'],
  ]) {
    await board.open(`#chips?lesson=${lesson}`);
    await expect(page).toHaveURL(/h=/);
    await attempt(board, page, deed);
    await expect(feedback(page)).not.toBeEmpty();
    await board.canvas.focus();
    await board.keys('m', 'End');
    await expect(board.verdict).toContainText('Game over');
    await expect(feedback(page)).toBeEmpty();
  }
});

test('what is said of a prediction leaves with its position, and Back reveals no other', async ({
  board,
  page,
}) => {
  await board.open('#chips?practice=7');
  await press(page, 'Next');
  await expect(card(page)).toContainText('Practice: 2 of 12');
  await press(page, 'Draw');
  await expect(feedback(page)).toContainText('Right.');
  await board.drag([6, 2], [1, 1]);
  await expect(feedback(page)).toContainText('not the position of the question');
  await board.keys('z');
  await expect(feedback(page)).toContainText('Right.');
  await expect.poll(() => page.evaluate(() => history.state.link)).toContain('a=6,2');
  // Past the undo and the drag.
  await page.evaluate(() => history.go(-3));
  await expect(card(page)).toContainText('Practice: 1 of 12');
  await expect(board.verdict).not.toHaveAttribute('data-answer');
});

test('a lesson works in an embed, and in the one-file page', async ({ board, page }) => {
  for (const address of [`${board.site}?embed`, pathToFileURL('dist/chipboard.html')]) {
    await page.goto(`${address}#bishop?lesson=2`);
    await press(page, '9');
    await expect(feedback(page)).toContainText('Right.');
  }
});

test('a practice set is the same from its link, balanced, and prints with a separate key', async ({
  board,
  page,
}) => {
  await board.open('#chips?practice=7');
  const lines = [];
  for (let number = 1; number <= 12; number++) {
    await expect(card(page)).toContainText(`Practice: ${number} of 12`);
    await expect(board.verdict).not.toHaveAttribute('data-answer');
    lines.push(await board.position.inputValue());
    if (number < 12) await press(page, 'Next');
  }
  // Classes keep these links, so a later release must deal the same.
  expect(lines).toEqual(
    readFileSync('tests/fixtures/released-practice.txt', 'utf8').trim().split('\n').slice(1),
  );
  const answers = String(execFileSync('dist/bin/chipboard', ['solve', 'chips'], { input: lines.join('\n') }))
    .trim()
    .split('\n');
  expect([...answers].sort()).toEqual(['Alice', 'Bob', 'Draw'].flatMap((answer) => Array(4).fill(answer)));
  await press(page, answers[11]);
  await expect(feedback(page)).toContainText(/Right\..*The gap is/);
  await press(page, 'Play it out');
  await expect(board.verdict).toContainText('Alice to move');

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#paper .questions > li > svg')).toHaveCount(12);
  await expect(page.locator('#paper .questions')).not.toContainText('wins');
  await expect(page.locator('#paper .key .task')).toHaveText(
    answers.map((answer) => new RegExp(`^${answer}`)),
  );
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '0.4in', bottom: '0.4in', left: '0.4in', right: '0.4in' };
    expect(String(await page.pdf({ format, margin })).match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});

test('a set marks right, wrong and revealed answers apart, and ends with its score', async ({
  board,
  page,
}) => {
  const lines = readFileSync('tests/fixtures/released-practice.txt', 'utf8').split('\n').slice(1, 3);
  const [first, second] = String(
    execFileSync('dist/bin/chipboard', ['solve', 'chips'], { input: lines.join('\n') }),
  ).split('\n');
  await board.open('#chips?practice=7');
  await press(page, first);
  await expect(feedback(page)).toHaveClass('right');
  await press(page, 'Next');
  await press(page, second === 'Bob' ? 'Alice' : 'Bob');
  await expect(feedback(page)).toHaveClass('wrong');
  await press(page, 'Next');
  // A clicker reveals the answer with its reason, and only then goes on.
  await board.keys('p', 'PageDown');
  await expect(feedback(page)).toHaveClass('revealed');
  await expect(feedback(page)).toContainText(/gap|chips/);
  await board.keys('PageDown');
  await expect(card(page)).toContainText('Practice: 4 of 12');
  await card(page).getByRole('combobox').selectOption({ index: 11 });
  await press(page, 'Finish');
  await expect(card(page)).toContainText(/1 of 12 right.*Wrong: question 2\..*Revealed: question 3\./);
});

test('a practice link that is shared after the set starts it again, hidden', async ({
  board,
  page,
  context,
}) => {
  await board.open('#chips?practice=7&question=12');
  await press(page, 'Draw');
  await page.click('#share-button');
  const friend = await context.newPage();
  await friend.goto(await page.inputValue('#share-link'));
  await expect(card(friend)).toContainText('Practice: 1 of 12');
  await expect(friend.locator('#verdict')).not.toHaveAttribute('data-answer');
});

test('Hide answers holds through Start again and the next chapter, where the arrows work', async ({
  board,
  page,
}) => {
  await board.open('#chips?lesson=2');
  await expect(page).toHaveURL(/h=6/);
  await board.keys('v');
  await press(page, 'Start again');
  await expect(page).toHaveURL(/answers=hidden/);
  await card(page).getByRole('button', { name: 'Next' }).press('Enter');
  await expect(page).toHaveURL(/answers=hidden.*lesson=3/);
  await board.keys('ArrowDown');
  await expect(board.position).toHaveValue('9 1 3 1 9 1');
});

for (const game of ['guess', 'bishop']) {
  test(`${game} deals its practice sets`, async ({ board, page }) => {
    for (const seed of [1, 2, 99_999]) {
      await board.open(`#${game}?practice=${seed}&question=12`);
      await expect(page).toHaveURL(new RegExp(`answers=hidden.*practice=${seed}&question=12`));
    }
  });
}

test('printing gives the map, the proof beside it, and the reason', async ({ board, page }) => {
  await board.open(sample);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#paper > svg')).toContainText([/Bob wins/, /gap 3, odd/]);
  await expect(page.locator('#paper ol')).toContainText("Bob's reach lies inside Alice's");
  await expect(board.canvas).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(phone);
  test('a chapter leaves the board in reach, and axe finds no violation', async ({ board, page }) => {
    await board.open('#chips?lesson=2');
    await expect(board.position).toHaveValue('6 5 2 3 5 3');
    await board.settle();
    await board.touch([await board.center(2, 3)], [await board.center(4, 2)], [await board.center(6, 1)], []);
    await expect(feedback(page)).toContainText('Right.');
    await expect(feedback(page)).toBeInViewport();
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  });

  for (const [width, height] of [
    [360, 640],
    [592, 280],
  ]) {
    test(`at ${width}×${height} a question, its buttons and its feedback stay in view`, async ({
      board,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      for (const link of ['#chips?lesson=5', '#chips?practice=7']) {
        await board.open(link);
        // A double tap answers once, and presses nothing else.
        await card(page).locator('.ask').waitFor();
        const { middle } = await board.control('Draw');
        for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(middle.x, middle.y);
        await expect(feedback(page)).toHaveText(/^(Right|No)\./);
        await expect(page).toHaveURL(new RegExp(link.split('?')[1]));
        for (const part of ['.ask', '.result', '> .row'])
          await expect(card(page).locator(part)).toBeInViewport({ ratio: 1 });
        await expect(feedback(page)).toBeInViewport({ ratio: 0.3 });
      }
    });
  }
});
