// The Lab's solvers against what a competitor would write, and the page against the command line. It can be run by itself.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/site/chromium.mjs';
import { serve } from '../scripts/site/server.mjs';
import { median, ms, openPage, printRows, times } from './figures.mjs';

/**
 * Walls on every other line of 64 × 64, with a gap at alternate ends, leave one winding corridor.
 * @param {boolean} isUpright
 */
function maze(isUpright) {
  const cells = [];
  for (let wall = 2; wall <= 64; wall += 2) {
    for (let along = 1; along <= 64; along++) {
      if (along !== (wall % 4 ? 64 : 1)) cells.push(isUpright ? [along, wall] : [wall, along]);
    }
  }
  return `blocks=${cells}`;
}

const large = 'h=64&w=64&a=1,1&b=63,63';
/** @type {[name: string, keys: string, leastSpeedUp?: number][]} */
const games = [
  ['king against straight', `${large}&alice=king&bob=straight`, 10],
  ['straight against straight', `${large}&alice=straight&bob=straight`],
  ['the chip chase', large],
  ['queen against knight on 40 × 40', 'h=40&w=40&b=40,40&alice=queen&bob=knight'],
  ['king against bishop, to a goal', `${large}&alice=king&bob=bishop&goals=32,32`],
  ['slides to a corner on 40 × 40', 'h=40&w=40&b=40,40&alice=-1,0*;0,-1*&bob=-1,0*;0,-1*;-1,-1*&stuck=loses'],
  ['king against straight on a cylinder', `${large}&alice=king&bob=straight&wrap=sides`],
  ['king against straight on a torus', `${large}&alice=king&bob=straight&wrap=both&goals=32,32`],
  ['a winding maze', `${large}&alice=straight&bob=straight&${maze(false)}`],
  ['the maze upright', `${large}&alice=straight&bob=straight&${maze(true)}`],
  ['a race through the maze', `${large}&alice=straight&bob=king&goals=1,2&${maze(false)}`],
  ['a faster hunter in the maze', `${large}&alice=-1,0*2;1,0*2;0,-1*2;0,1*2&bob=straight&${maze(false)}`],
];

const aliceAndBrown =
  'x in 0..249, y in 0..249; -> x - 2 * t, y + t for t in 1..x; -> x + t, y - 2 * t for t in 1..y';
const inPage = [
  ...games.filter(([name]) =>
    ['king against straight', 'queen against knight on 40 × 40', 'a winding maze'].includes(name),
  ),
  ['Alice & Brown up to 249', `rules=${encodeURIComponent(aliceAndBrown)}`],
];

// Each has as many positions as are allowed, or runs into that limit and is refused.
const atTheLimits = [
  'n in 0..10; -> n + 1',
  'n in 0..10; -> n + t for t in 1..100',
  'n in 0..10 if n < 4000000; -> n + 1',
  'n in 0..2000000; Alice -> n + 1; Bob -> n + 2',
  'n in 0..2000000 if n < 4000000; -> n + 1; -> n - 2',
  'a in 0..1000, b in 0..2000; -> a + 7, b; -> a, b + 1',
  'a in 0..1, b in 0..1, c in 0..1, d in 0..1; Alice -> a + 1, b, c, d; -> a, b + 1, c, d + 1; -> a, b, c + 1, d',
];

const solvers = [
  ['build/release/bin/lab_solver', 'textbook'],
  ['build/release/bin/lab_solver', 'chipboard'],
  [process.execPath, 'build/web/bin/lab_solver.cjs', 'chipboard'],
];

/**
 * Takes turns between the commands, each in a new process. They print their seconds, and then may print their
 * peak of memory and a digest of their answers.
 * @param {string[][]} commands
 * @param {number} turns
 */
function measure(commands, turns = 3) {
  const rounds = Array.from({ length: turns }, () =>
    commands.map((command) =>
      // A process inherits its parent's peak of memory, so a small shell stands between.
      String(execFileSync('sh', ['-c', '"$@"; exit', 'sh', ...command]))
        .split(' ')
        .map(Number),
    ),
  );
  if (new Set(rounds.flat().flatMap((figures) => figures.slice(2))).size !== 1) {
    throw new Error(`the solvers disagree: ${commands[0].join(' ')}`);
  }
  return commands.map((_, i) => ({
    time: 1000 * median(rounds.map((round) => round[i][0])),
    megabytes: Math.round(Math.max(...rounds.map((round) => round[i][1])) / 1e6),
  }));
}

/** @returns {import('./figures.mjs').Row} */
function limitsRow() {
  const runs = atTheLimits.map((rules) => {
    const command = ['dist/bin/chipboard', 'count', `#lab?rules=${encodeURIComponent(rules)}`];
    const { stdout, stderr } = spawnSync('build/release/bin/measure', ['/dev/null', ...command]);
    if (!/^$|positions/.test(String(stderr))) throw new Error(`${rules}: ${stderr}`);
    return String(stdout).split(' ').map(Number);
  });
  const [seconds, bytes] = [0, 1].map((i) => Math.max(...runs.map((run) => run[i])));
  return {
    name: `Written rules at the limit of positions, the worst of ${runs.length}`,
    value: `${Math.round(bytes / 1e6)} MB, ${ms(1000 * seconds)}`,
    baseline: '',
    target: 'under 200 MB',
    isMet: bytes < 200e6,
  };
}

/** @returns {import('./figures.mjs').Row[]} */
export function onePieceRows() {
  const both = (/** @type {string} */ game) =>
    ['loop', 'chipboard'].map((who) => ['build/release/bin/one_piece', game, who]);
  const [loop, painted] = measure(both('wythoff'), 9);
  const [python, compiled, written] = measure([
    ['python3', 'bench/alice_and_brown.py'],
    ...both('alice-and-brown'),
  ]);
  return [
    {
      name: 'Painted rules, Wythoff on 1000 × 1000',
      value: `${ms(painted.time)}, ${times(loop.time / painted.time)} as fast, ${painted.megabytes} MB`,
      baseline: `${ms(loop.time)}, a plain loop in C++`,
      target: 'at least 20×, under 100 MB',
      isMet: loop.time >= 20 * painted.time && painted.megabytes < 100,
    },
    {
      name: 'Written rules, Alice & Brown up to 249',
      value: `${ms(written.time)}, ${times(python.time / written.time)} as fast as Python`,
      baseline: `${ms(python.time)}, memoised in Python; ${ms(compiled.time)}, a plain loop in C++`,
      target: 'at least 10×',
      isMet: python.time >= 10 * written.time,
    },
    limitsRow(),
  ];
}

/** @returns {import('./figures.mjs').Row[]} */
export function labRows() {
  return games.map(([name, keys, least = 1]) => {
    const [slow, fast, wasm] = measure(solvers.map((command) => [...command, `#lab?${keys}`]));
    return {
      name: `Lab, ${name}`,
      value:
        `${ms(fast.time)}, ${times(slow.time / fast.time)} as fast, ${fast.megabytes} MB; ` +
        `${ms(wasm.time)} in WebAssembly`,
      baseline: `${ms(slow.time)}, ${slow.megabytes} MB, textbook`,
      target: `at least ${least}×, under 150 MB`,
      isMet: slow.time >= least * fast.time && fast.megabytes < 150,
    };
  });
}

/**
 * Runs in the page. It gives the time from Enter in the position field until the verdict is on show.
 * @param {string} link whose rules are not those on show
 */
async function timeInPage(link) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector('#position'));
  const verdict = /** @type {HTMLElement} */ (document.querySelector('#verdict'));
  const rules = /** @type {HTMLElement} */ (document.querySelector('#rules'));
  const before = rules.textContent;
  field.value = link;
  const start = performance.now();
  field.form?.requestSubmit();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (rules.textContent !== before && verdict.dataset.answer) resolve(observer.disconnect());
    });
    observer.observe(document, { attributes: true, childList: true, subtree: true });
  });
  return performance.now() - start;
}

/** @param {import('@playwright/test').Browser} browser */
export async function labPageRows(browser) {
  const site = await serve('dist/site');
  const page = await openPage(browser, `${site.url}#lab`);
  await page.waitForSelector('#verdict[data-answer]');
  /** @type {import('./figures.mjs').Row[]} */
  const rows = [];
  for (const [name, keys] of inPage) {
    const [shown, terminal] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < 5; round++) {
      await page.evaluate(timeInPage, '#lab?h=2&w=2&alice=pass');
      await page.waitForTimeout(500); // as between two edits
      shown.push(await page.evaluate(timeInPage, `#lab?${keys}`));
      await page.waitForTimeout(500); // the browser has yet to draw the map
      const start = performance.now();
      execFileSync('dist/bin/chipboard', ['count', `#lab?${keys}`]);
      terminal.push(performance.now() - start);
    }
    const ratio = median(shown) / median(terminal);
    rows.push({
      name: `Lab in the page, ${name}`,
      value: `${ms(median(shown))}, ${times(ratio)}`,
      baseline: `${ms(median(terminal))}, command line`,
      target: 'at most 2×',
      isMet: ratio <= 2,
    });
  }
  await page.close();
  site.close();
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch(launchOptions);
  printRows(await labPageRows(browser));
  await browser.close();
  printRows(onePieceRows());
  printRows(labRows());
}
