// Records the README's moving picture, and stills of the workbench and the Lab, from the real page.
// Usage: tour.mjs GIF WORKBENCH-PNG PAINTED-PNG WRITTEN-PNG
import { writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import gifenc from 'gifenc';
import { launchOptions } from './chromium.mjs';
import { serve } from './server.mjs';

const size = { width: 1200, height: 760 };
const site = await serve('dist/site');
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: size });
const gif = gifenc.GIFEncoder();

/** The page decodes its own screenshot. @param {number} delay in ms */
async function frame(delay) {
  await page.waitForTimeout(400);
  const screenshot = (await page.screenshot()).toString('base64');
  const pixels = await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(image.width, image.height).getContext('2d')
    );
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height).data;
  }, screenshot);
  const palette = gifenc.quantize(pixels, 128);
  gif.writeFrame(gifenc.applyPalette(pixels, palette), size.width, size.height, {
    palette,
    repeat: 0,
    delay,
  });
}

/** @type {(row: number, column: number) => Promise<void>} */
async function pointAt(row, column) {
  const center = await page.evaluate(
    ([down, right]) => window.chipboard.cellCenter(down, right),
    [row, column],
  );
  if (center) await page.mouse.move(center.x, center.y);
}

await page.goto(site.url);
await page.evaluate(() => window.chipboard.ready);
await frame(1800);
// Bob goes there and back, and the map follows.
const [, , , , bobsRow, bobsColumn] = (await page.inputValue('#position')).split(' ').map(Number);
await pointAt(bobsRow, bobsColumn);
await page.mouse.down();
for (const right of [1, 2, 3, 4, 5, 2, 0]) {
  await pointAt(bobsRow, bobsColumn + right);
  await frame(450);
}
await page.mouse.up();
for (const name of ['Why?', 'Next', 'Next']) {
  await page.getByRole('button', { name }).click();
  await frame(1700);
}
await page.keyboard.press('Escape');
await page.click('#program-button');
await page.locator('#program-example').waitFor();
await frame(1500);
await page.click('#program-example');
await page.locator('#replay').waitFor();
await frame(4000);
await page.screenshot({ path: process.argv[3] });
await page.click('#every-wrong-start');
await page.waitForTimeout(1500);
await frame(2500);

await page.evaluate(() => (location.hash = '#lab'));
await page.locator('.lab #verdict[data-answer]').waitFor();
await frame(2500);
await page.screenshot({ path: process.argv[4] });
await page.getByLabel('Famous games').selectOption({ label: "Euclid's game (POJ 2348)" });
await frame(2500);
await page.click('#find-formula');
await page.locator('#formula.found').waitFor();
await frame(4000);
await page.screenshot({ path: process.argv[5] });
gif.finish();
await writeFile(process.argv[2], gif.bytesView());
await browser.close();
site.close();
