// A fresh clone in a path with spaces. It is built with `emcmake cmake` and `cmake --build`, with no script and
// no preset. The tests share a build folder, so that the board is compiled once.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { test } from 'node:test';
import { folder } from '../cli/helpers.mjs';
import { cloneOfSource, newPageFor } from './helpers.mjs';

const source = cloneOfSource(folder);
const out = `${folder}/out`;
const testerFolders = ['core/tester', 'web/tester'];

function build(...options) {
  const env = { ...process.env, PATH: `${process.env.PATH}:${process.env.EMSCRIPTEN}` };
  for (const [command, ...words] of [
    ['emcmake', 'cmake', '-B', out, ...options],
    ['cmake', '--build', out, '--parallel', String(availableParallelism())],
  ]) {
    const { status, stdout, stderr } = spawnSync(command, words, { cwd: source, env, encoding: 'utf8' });
    assert.equal(status, 0, `${stdout?.slice(-3000)}${stderr?.slice(-3000)}`);
  }
}

test('with CHIPBOARD_TESTER off, the page needs neither its source nor its downloads', async (context) => {
  for (const name of testerFolders) rmSync(`${source}/${name}`, { recursive: true });
  build('-DCHIPBOARD_TESTER=OFF');
  for (const name of ['pyodide', '@yowasp/clang'])
    assert.ok(!existsSync(`${source}/node_modules/${name}`), name);
  assert.deepEqual(
    readdirSync(`${out}/site`).filter((name) => /^(judge|workbench|editor|runner)\.|\.bin$/.test(name)),
    [],
  );

  const { page, site } = await newPageFor(`${out}/site`, context);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${site.url}#chips?h=6&w=5&a=2,2&b=5,3`);
  await page.evaluate(() => window.chipboard.ready);
  assert.equal(await page.getAttribute('#verdict', 'data-answer'), 'Alice');
  assert.equal(await page.getByText('Test my program').count(), 0);
  await assert.rejects(
    page.evaluate(() => window.chipboard.runProgram('print(1)')),
    /built without Test my program/,
  );
  // Of a heap of 2, one stick at a time, Bob takes the last.
  await page.goto(`${site.url}#lab?h=1&w=3&alice=0,-1&stuck=loses`);
  await page.waitForSelector('.lab #verdict[data-answer=Bob]');
  // The chapter that has the learner test a program offers no button that would do nothing.
  await page.goto(`${site.url}#lab?lesson=10`);
  await page.locator('#lesson').getByRole('heading', { name: /^10\./ }).waitFor();
  assert.equal(await page.getByRole('button', { name: /program/ }).count(), 0);
  assert.deepEqual(errors, []);
});

test('by default the site has the tester, and runs a program', async (context) => {
  execFileSync('git', ['restore', ...testerFolders], { cwd: source });
  build('-UCHIPBOARD_TESTER');
  const { page, site } = await newPageFor(`${out}/site`, context);
  await page.goto(site.url);
  const program = readFileSync('docs/examples/sidestep.py', 'utf8');
  const { failure } = await page.evaluate((text) => window.chipboard.runProgram(text), program);
  assert.deepEqual([failure.input, failure.expected, failure.given], ['2 2 1 2 2 2', 'Alice', 'Draw']);
});
