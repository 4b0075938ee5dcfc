import { cpSync, readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/site/chromium.mjs';
import { serve } from '../../scripts/site/server.mjs';

/** The working tree, without what was built or installed in it. */
export function copyOfSource(copy) {
  for (const name of readdirSync('.')) {
    if (!['.git', 'build', 'dist', 'node_modules', 'out'].includes(name))
      cpSync(name, `${copy}/${name}`, { recursive: true });
  }
  return copy;
}

/** An empty page in Chromium, which ends with the test. */
export async function newPage(context) {
  const browser = await chromium.launch(launchOptions);
  context.after(() => browser.close());
  return browser.newPage();
}

/** Also serves the folder, for as long as the test runs. */
export async function newPageFor(folder, context) {
  const site = await serve(folder);
  context.after(() => site.close());
  return { site, page: await newPage(context) };
}
