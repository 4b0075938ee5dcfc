// Safari's engine. Playwright only drives its own build of WebKit, so Selenium drives the system's.
// That driver turns a finger into a mouse, and cannot print, so those two are tried in Chromium and Firefox alone.
import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { expect, labSample, sample, test as base } from './fixtures.mjs';
import { mendBoth } from './program/mending.mjs';
import { writeAndSolve, writtenLink } from './written-journey.mjs';

/** The driver, in the words that the shared journey uses. */
function commandsOf(driver) {
  const keys = { ArrowLeft: Key.ARROW_LEFT, Backspace: Key.BACK_SPACE };
  const type = (text) => driver.actions({ async: true }).sendKeys(text).perform();
  const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => driver.get(url),
    evaluate: (code, ...values) => driver.executeScript(code, ...values),
    click: (css) => driver.findElement({ css }).click(),
    drag: (from, to) =>
      driver.actions({ async: true }).move(at(from)).press().move(at(to)).release().perform(),
    press: (key) => type(keys[key]),
    type,
  };
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use) => {
    const port = await findFreePort();
    const service = new DriverService(process.env.WEBKIT_DRIVER, {
      port,
      args: [`--port=${port}`],
      loopback: true,
    });
    const executor = new Executor(new HttpClient(await service.start()));
    const driver = WebDriver.createSession(executor, { timeouts: { script: 240_000 } }, () => service.kill());
    await use(commandsOf(driver));
    await driver.quit();
  },
});

test('in WebKit a link opens, a chip is dragged, and Python and C++ are mended', async ({ site, webkit }) => {
  test.slow();
  const answer = () => webkit.evaluate(() => document.querySelector('#verdict').dataset.answer);
  const center = (...cell) => webkit.evaluate((row, column) => chipboard.cellCenter(row, column), ...cell);
  await webkit.goto(site + sample);
  await webkit.evaluate(() => chipboard.ready);
  expect(await answer()).toBe('Alice');

  await webkit.drag(await center(2, 2), await center(1, 1));
  await expect.poll(answer).toBe('Bob');
  await expect.poll(() => webkit.evaluate(() => location.hash)).toBe('#chips?h=6&w=5&a=1,1&b=5,3');

  await mendBoth(webkit);
});

test('in WebKit the Lab solves painted and written rules, and finds a formula', async ({ site, webkit }) => {
  await webkit.goto(site + labSample.link);
  await webkit.evaluate(() => chipboard.ready);
  await expect
    .poll(() => webkit.evaluate(() => document.querySelector('#why').textContent))
    .toMatch(labSample.counts);
  await webkit.goto(site + writtenLink);
  await writeAndSolve(webkit);
});
