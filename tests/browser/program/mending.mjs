// The journey that every browser makes: paste a wrong program, read its values, mend the line, and pass.
import { expect } from '@playwright/test';
import { cpp, python } from './solutions.mjs';

const slow = { timeout: 120_000 };

/** Runs in the page. Drivers differ in their access to the clipboard, so this sends the event itself. */
function paste(text) {
  const event = new Event('paste', { bubbles: true, cancelable: true });
  event.clipboardData = { getData: () => text };
  document.querySelector('.cm-content').dispatchEvent(event);
}

/** Runs in the page: selects the first such text in the editor, or all of it. */
function select(text) {
  const content = document.querySelector('.cm-content');
  content.focus();
  if (!text) return getSelection().selectAllChildren(content);
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(text));
  const start = walker.currentNode.data.indexOf(text);
  getSelection().setBaseAndExtent(walker.currentNode, start, walker.currentNode, start + text.length);
}

/** @param browser has evaluate(function, argument), click(selector), press(key) and type(text) */
export async function mendBoth(browser) {
  const textOf = (selector) => () =>
    browser.evaluate(
      (all) => [...document.querySelectorAll(all)].map((each) => each.textContent).join(' '),
      selector,
    );
  // The editor takes a selection over only on selectionchange, and an update before that puts its own back.
  const selectAndWait = (text) =>
    expect
      .poll(async () => {
        await browser.evaluate(select, text);
        await browser.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
        return !text || (await browser.evaluate(() => String(getSelection()))) === text;
      }, slow)
      .toBe(true);

  await browser.click('#program-button');
  await expect.poll(textOf('.cm-placeholder'), slow).toContain('Paste');
  for (const [solution, slip] of [
    [python, 'runner + near'],
    [cpp, 'yb + near'],
  ]) {
    await selectAndWait('');
    await browser.evaluate(paste, solution(true));
    await browser.click('#program-run');
    // On one column the wall stops the runner, and the program still has it go on to column 2.
    await expect.poll(textOf('.cm-facts'), slow).toMatch(/gap 2 .* right false .*prints Draw/i);
    expect(await textOf('#result-verdict, #case-answers')()).toBe('Wrong answer Expected Bob, got Draw');
    await expect.poll(textOf('#why'), slow).toContain('Your program answered Draw here.');
    const step = () => browser.evaluate(() => document.querySelector('#replay-step').valueAsNumber);
    const opened = await step();
    await browser.press('ArrowLeft');
    await expect.poll(step).toBe(opened - 1);

    await selectAndWait(slip);
    await browser.type(`min(w, ${slip})`);
    await expect.poll(textOf('.cm-line')).toBe(solution(false).replaceAll('\n', ' '));
    await browser.click('#program-run');
    await expect.poll(textOf('#result-verdict'), slow).toBe('Passed');
    expect(await textOf('#result-retried')()).toBe('Mended: it is now right on 3 1 1 1 3 1.');
    await expect.poll(textOf('.cm-facts'), slow).toMatch(/right true .*prints Bob/i);
  }
}
