// What the page costs to download, to start, and to keep open.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serve } from '../scripts/site/server.mjs';
import { median, ms, openPage, times } from './figures.mjs';

const emptyPage = `<!doctype html><link rel="icon" href="data:,"><link rel="preload" as="fetch" crossorigin href="empty_page.wasm">
<body style="margin:0"><canvas id="canvas" style="width:100vw;height:100vh;display:block"></canvas>
<script src="empty_page.js"></script><script>
const ready = createModule({canvas}).then((wasm) => { if (!wasm._drawFirstFrame(innerWidth, innerHeight)) throw new Error('No frame'); });
window.chipboard = {ready};
</script>`;

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  /** @type {string[]} weighed afterwards, so as not to take the cores from the page */
  const files = [];
  page.on('response', (response) => files.push(response.url()));
  await page.addInitScript(() => {
    // Noted in the page, so that the time does not include the test driver's.
    /** @param {Window['chipboard']} value */
    const set = (value) => {
      Object.defineProperty(window, 'chipboard', { value });
      value.ready.then(() => performance.mark('first frame'));
    };
    Object.defineProperty(window, 'chipboard', { configurable: true, set });
  });
  await page.goto(url);
  const firstFrame = await page.evaluate(() =>
    window.chipboard.ready.then(() => performance.getEntriesByName('first frame')[0].startTime),
  );
  await page.close();
  return {
    firstFrame,
    bytes: (await Promise.all(files.map(readFileOf))).reduce((sum, body) => sum + gzipSync(body).length, 0),
  };
}

/** @param {string} url */
const readFileOf = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

/**
 * The bytes in use in the WebAssembly heap and in JavaScript's, after 1,000 drags and after 10,000.
 * @param {import('@playwright/test').Page} page
 */
async function memoryOverDrags(page) {
  const devtools = await page.context().newCDPSession(page);
  const readings = [];
  for (const drags of [1000, 9000]) {
    const wasm = await page.evaluate(async (count) => {
      const canvas = /** @type {HTMLElement} */ (document.querySelector('#canvas'));
      const cells = [window.chipboard.cellCenter(2, 2), window.chipboard.cellCenter(1, 4)];
      for (let i = 0; i < count; i++) {
        for (const [type, cell] of Object.entries({
          pointerdown: cells[i % 2],
          pointermove: cells[1 - (i % 2)],
          pointerup: cells[1 - (i % 2)],
        })) {
          canvas.dispatchEvent(new PointerEvent(type, { clientX: cell?.x, clientY: cell?.y }));
        }
        if (i % 25 === 0) await new Promise(requestAnimationFrame);
      }
      dispatchEvent(new KeyboardEvent('keydown', { key: 'z' }));
      const position = /** @type {HTMLTextAreaElement} */ (document.querySelector('#position'));
      if (position.value !== '6 5 1 4 5 3') throw new Error('The drags did not move the chip');
      dispatchEvent(new KeyboardEvent('keydown', { key: 'y' }));
      return window.chipboard.stats().heapBytes;
    }, drags);
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push(wasm + (await devtools.send('Runtime.getHeapUsage')).usedSize);
  }
  return readings;
}

/**
 * @param {import('@playwright/test').Browser} browser
 * @returns {Promise<import('./figures.mjs').Row[]>}
 */
export async function weightRows(browser) {
  writeFileSync('build/web/bin/index.html', emptyPage);
  const [site, empty] = [await serve('dist/site'), await serve('build/web/bin')];
  /** @type {{firstFrame: number, bytes: number}[][]} */
  const rounds = [];
  for (let round = 0; round < 21; round++)
    rounds.push([await visit(browser, site.url), await visit(browser, empty.url)]);
  const [own, plain] = [0, 1].map((i) => median(rounds.map((round) => round[i].firstFrame)));
  const [early, late] = await memoryOverDrags(
    await openPage(browser, `${site.url}#chips?h=6&w=5&a=2,2&b=5,3`),
  );
  site.close();
  empty.close();

  const kB = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000)} kB`;
  const [{ bytes }, { bytes: plainBytes }] = rounds[0];
  return [
    {
      name: 'First view, gzipped',
      value: kB(bytes),
      baseline: `${kB(plainBytes)}, empty ImGui page`,
      target: 'at most 450 kB',
      isMet: bytes <= 450_000,
    },
    {
      name: 'First frame',
      value: `${ms(own)}, ${times(own / plain)}`,
      baseline: `${ms(plain)}, empty ImGui page`,
      target: 'at most 1.5×',
      isMet: own <= 1.5 * plain,
    },
    {
      name: 'Memory after 10,000 drags',
      value: `${kB(late)}, ${times(late / early)}`,
      baseline: `${kB(early)} after 1,000`,
      target: 'flat, within 1.05×',
      isMet: late <= 1.05 * early,
    },
  ];
}
