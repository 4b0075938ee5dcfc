import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/site/chromium.mjs';
import { serve } from '../../scripts/site/server.mjs';

/** Commits the working tree to a new repository, so that uncommitted changes are tested too. Gives its URL. */
export function repositoryOfSource(copy) {
  for (const name of readdirSync('.')) {
    if (!['.git', 'build', 'dist', 'node_modules', 'out'].includes(name))
      cpSync(name, `${copy}/${name}`, { recursive: true });
  }
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...words], {
      cwd: copy,
    });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '-m', 'Test');
  return pathToFileURL(copy).href;
}

/** Clones that repository into a path with spaces, and gives the path. */
export function cloneOfSource(folder) {
  const clone = `${folder}/a clone`;
  execFileSync('git', ['clone', '--quiet', repositoryOfSource(`${folder}/origin`), clone]);
  return clone;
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

/** Opens written rules, finds their formula, and tests a program that has missed a part of it. */
export async function expectWholeJourney(page, url) {
  await page.goto(`${url}#lab?rules=${encodeURIComponent(readFileSync('docs/examples/sticks.txt', 'utf8'))}`);
  await page.click('#find-formula');
  await page.waitForSelector('#formula.found');
  assert.equal(await page.inputValue('#conjecture'), 'n % 7 in (0, 2)');
  const source = "for _ in range(int(input())):\n    print('Alice' if int(input()) % 7 else 'Bob')\n";
  const { failure } = await page.evaluate((text) => window.chipboard.runProgram(text), source);
  assert.deepEqual([failure.input, failure.expected], ['2', 'Bob']);
}
