// Writing a rule and finding its formula, in the words that Firefox's and WebKit's drivers share.
import { expect } from './fixtures.mjs';

/** The page has this open: a heap of 9, from which a move takes 1. */
export const writtenLink = '#lab?rules=n%20in%200..27;->%20n%20-%20t%20for%20t%20in%201..1&at=9';

export async function writeAndSolve({ evaluate, click, press, type }) {
  const answer = () => evaluate(() => document.querySelector('#verdict').dataset.answer);
  await expect.poll(answer).toBe('Alice');
  await click('#written-rules');
  await evaluate(() => document.querySelector('#written-rules').setSelectionRange(999, 999));
  await press('Backspace');
  await type('2');
  await expect.poll(answer).toBe('Bob');
  await click('#find-formula');
  await expect.poll(() => evaluate(() => document.querySelector('#conjecture').value)).toBe('n % 3 == 0');
}
