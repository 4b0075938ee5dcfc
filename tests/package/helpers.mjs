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

/** Serves the folder, and opens an empty page in Chromium. Both end with the test. */
export async function newPageFor(folder, context) {
  const site = await serve(folder);
  context.after(() => site.close());
  const browser = await chromium.launch(launchOptions);
  context.after(() => browser.close());
  return { site, page: await browser.newPage() };
}
