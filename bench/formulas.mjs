// How many known formulas are found, and how soon. It can be run by itself, with the command line to use.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { agreeInPython, linkOf } from '../tests/cli/formulas.mjs';
import { median, ms, printRows } from './figures.mjs';

/** @typedef {{rules: string, stuck?: string, loses: string | null}} Game */

/**
 * @param {string} command
 * @param {Game} game
 */
function search(command, { rules, stuck = 'loses', loses }) {
  const start = performance.now();
  const { status, stdout } = spawnSync(command, ['formula', `${linkOf(rules)}&stuck=${stuck}`, '--json']);
  const time = performance.now() - start;
  // Rules that are refused count as a miss.
  const found = status === 0 ? JSON.parse(String(stdout)).loses : null;
  return {
    time,
    isFound: found !== null,
    isFalse: found !== null && !agreeInPython(rules, found, `${loses}`, 'bool'),
  };
}

/** @returns {import('./figures.mjs').Row[]} */
export function formulaRows(command = 'dist/bin/chipboard') {
  return [
    ['tuned on', 'tests/fixtures/known-games.json'],
    ['held out', 'bench/held-out-games.json'],
  ].map(([name, path]) => {
    const games = /** @type {Game[]} */ (JSON.parse(readFileSync(path, 'utf8'))).filter(({ loses }) => loses);
    const results = games.map((game) => search(command, game));
    const falseOnes = results.filter(({ isFalse }) => isFalse).length;
    const right = results.filter(({ isFound }) => isFound).length - falseOnes;
    const time = median(results.map((result) => result.time));
    return {
      name: `Known formulas that are found, ${name}`,
      value: `${right} of ${games.length}, and ${falseOnes} false; ${ms(time)} for the median game`,
      baseline: '',
      target: '85%, none false, under 100 ms',
      isMet: right >= 0.85 * games.length && falseOnes === 0 && time < 100,
    };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) printRows(formulaRows(process.argv[2]));
