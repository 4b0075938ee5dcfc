import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { folder } from '../cli/helpers.mjs';
import { expectWholeJourney, newPageFor, repositoryOfSource } from './helpers.mjs';

const run = (command, ...words) =>
  execFileSync(command, words, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

const archive = readdirSync('dist').find((name) => name.endsWith('.tar.gz'));
run('tar', 'xzf', resolve('dist', archive));
const unpacked = `${folder}/${archive.replace('.tar.gz', '')}`;

function buildConsumer(name, definition) {
  run('cmake', '-S', resolve('tests/package/consumer'), '-B', name, '-G', 'Ninja', definition);
  run('cmake', '--build', name);
  return run(`${folder}/${name}/consumer`);
}

test("the archive's command line and site go from written rules to a formula", async (context) => {
  const rules = `${unpacked}/share/doc/chipboard/docs/examples/sticks.txt`;
  assert.match(run(`${unpacked}/bin/chipboard`, 'formula', '--rules', rules), /loses if n % 7 in \(0, 2\)\n/);
  const { page, site } = await newPageFor(`${unpacked}/share/chipboard/site`, context);
  await expectWholeJourney(page, site.url);
});

test('unpacked anywhere, the tool runs and its links open the page beside it', () => {
  const link = run(`${unpacked}/bin/chipboard`, 'explain', 'bishop', 'd4').trim().split('\n').at(-1);
  assert.match(link, /^file:\S+#bishop\?at=5,4$/);
  const [, forwardsTo] = readFileSync(fileURLToPath(link), 'utf8').match(/location\.replace\("(.*?)"/);
  const page = fileURLToPath(new URL(forwardsTo, link));
  assert.equal(page, `${unpacked}/share/chipboard/chipboard.html`);
  assert.match(readFileSync(page, 'utf8'), /===== Dear ImGui =====/);
  assert.ok(existsSync(`${unpacked}/share/chipboard/site/index.html`));
});

test("the archive's site opens a lesson and the Lab, and finds the README's examples wrong", async (context) => {
  const { page, site } = await newPageFor(`${unpacked}/share/chipboard/site`, context);
  await page.goto(`${site.url}#chips?lesson=3`);
  assert.equal(await page.locator('#lesson').getByRole('heading').textContent(), '3. One column');
  const source = readFileSync('docs/examples/sidestep.py', 'utf8');
  const { failure } = await page.evaluate((text) => window.chipboard.runProgram(text), source);
  assert.deepEqual([failure.input, failure.expected, failure.given], ['2 2 1 2 2 2', 'Alice', 'Draw']);

  await page.evaluate(() => (window.location.hash = '#lab'));
  await page.waitForSelector('.lab #verdict[data-answer=Alice]');
  const wythoff = readFileSync('docs/examples/wythoff.py', 'utf8');
  const inLab = await page.evaluate((text) => window.chipboard.runProgram(text), wythoff);
  assert.deepEqual([inLab.failure.input, inLab.failure.expected, inLab.failure.given], ['2 1', '0', '1']);
  // The one-file page has the Lab too. Of a heap of 2, one stick at a time, Bob takes the last.
  await page.goto(
    `${pathToFileURL(`${unpacked}/share/chipboard/chipboard.html`)}#lab?h=1&w=3&alice=0,-1&stuck=loses`,
  );
  await page.waitForSelector('#verdict[data-answer=Bob]');
});

test('the first view downloads at most 450 kB, gzipped', async (context) => {
  const { page, site } = await newPageFor(`${unpacked}/share/chipboard/site`, context);
  const names = [];
  page.on('request', (request) => names.push(request.url().replace(site.url, '') || 'index.html'));
  await page.goto(site.url);
  await page.evaluate(() => window.chipboard.ready);
  assert.ok(names.some((name) => name.endsWith('.wasm')));
  const sizes = names.map(
    (name) => gzipSync(readFileSync(`${unpacked}/share/chipboard/site/${name}`)).length,
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert.ok(bytes <= 450_000, `${bytes} bytes`);
});

test('the archive has the notices of all that it bundles, and only the public headers', () => {
  const read = (name) => readFileSync(`${unpacked}/share/doc/chipboard/${name}`, 'utf8');
  assert.match(read('LICENSE'), /MIT License/);
  const inBoth = ['fmt', 'nlohmann-json', 'utfcpp'];
  for (const name of ['CLI11', ...inBoth])
    assert.ok(read('NOTICES-command-line.txt').includes(`===== ${name} =====`));
  for (const name of ['Dear ImGui', 'SDL', 'Inter', 'Emscripten', 'gifenc', 'comlink', ...inBoth])
    assert.ok(read('NOTICES-page.txt').includes(`===== ${name} =====`));
  assert.match(read('NOTICES-page.txt'), /codemirror[^]*Clang[^]*Pyodide/);
  const headers = readdirSync(`${unpacked}/include/chipboard`, { recursive: true }).filter((path) =>
    path.endsWith('.hpp'),
  );
  assert.deepEqual(
    headers.filter(
      (path) => !/^terms\/|\/(rules|solution)\.hpp$|^lab\/(written|expression)\.hpp$/.test(path),
    ),
    [],
  );
});

test('an outside project uses the core through find_package', () => {
  assert.equal(buildConsumer('found', `-DCMAKE_PREFIX_PATH=${unpacked}`), 'Alice 3 50 8 13\n');
});

test('and through FetchContent, which downloads nothing else', () => {
  assert.equal(
    buildConsumer('fetched', `-DCHIPBOARD_GIT=${repositoryOfSource(`${folder}/origin`)}`),
    'Alice 3 50 8 13\n',
  );
  assert.deepEqual(
    readdirSync(`${folder}/fetched/_deps`).filter((name) => !name.startsWith('chipboard-')),
    [],
  );
});

test("the manual's example solves a game of the Lab with the installed library", () => {
  const examples = `${unpacked}/share/doc/chipboard/docs/examples`;
  run('cmake', '-S', examples, '-B', 'example', '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${unpacked}`);
  run('cmake', '--build', 'example');
  assert.equal(run(`${folder}/example/wythoff`), '0 0\n1 2\n3 5\n4 7\n6 10\n8 13\n9 15\n11 18\n');
});
