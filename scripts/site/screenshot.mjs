// Takes the README's picture of a first visit. Usage: screenshot.mjs OUTPUT
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.mjs';
import { serve } from './server.mjs';

const site = await serve('dist/site');
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1120, height: 660 }, deviceScaleFactor: 1.5 });
await page.goto(site.url);
await page.evaluate(() => window.chipboard.ready);
await page.screenshot({ path: process.argv[2] });
await browser.close();
site.close();
