// The speed and memory of `solve`, and the time that `stress` takes to pass a correct program.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, ms, times } from './figures.mjs';

const solve = ['dist/bin/chipboard', 'solve', 'chips'];
const baseline = ['build/release/bin/baseline'];

/**
 * A million random cases, the same on every run.
 * @param {[number, number]} heights
 * @param {[number, number]} widths
 * @param {number} firstColumn
 */
function millionCases(heights, widths, firstColumn) {
  let state = 1921;
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => low + ((state = (state * 48271) % 2147483647) % (high - low + 1));
  const lines = [];
  while (lines.length < 1e6) {
    const [h, w] = [between(...heights), between(...widths)];
    const [xa, ya, xb, yb] = [between(1, h), between(firstColumn, w), between(1, h), between(firstColumn, w)];
    if (xa !== xb || ya !== yb) lines.push(`${h} ${w} ${xa} ${ya} ${xb} ${yb}\n`);
  }
  return lines.join('');
}

/**
 * Takes turns between the runs, so that a slow spell of the machine hits them alike.
 * @param {[string, string[]][]} runs each an input file and a command
 */
function measure(...runs) {
  const rounds = Array.from({ length: 9 }, () =>
    runs.map(([input, command]) =>
      String(execFileSync('build/release/bin/measure', [input, ...command]))
        .split(' ')
        .map(Number),
    ),
  );
  return runs.map((_, i) => ({
    time: 1000 * median(rounds.map((round) => round[i][0])),
    bytes: Math.max(...rounds.map((round) => round[i][1])),
  }));
}

/** @returns {import('./figures.mjs').Row[]} */
export function commandLineRows() {
  const folder = mkdtempSync(join(tmpdir(), 'chipboard-'));
  const [million, tenMillion] = [join(folder, 'million.in'), join(folder, 'ten-million.in')];
  const kinds = {
    'nine-digit': millionCases([1e5, 1e6], [1e8, 999_999_999], 1e8),
    small: millionCases([1, 12], [1, 12], 1),
  };
  try {
    const rows = Object.entries(kinds).map(([kind, cases]) => {
      const input = `1000000\n${cases}`;
      const [own, other] = [solve, baseline].map(([program, ...words]) =>
        execFileSync(program, words, { input, maxBuffer: 1e8 }),
      );
      if (!own.equals(other)) throw new Error('solve and the baseline disagree');
      writeFileSync(million, input);
      const [fast, slow] = measure([million, solve], [million, baseline]);
      return {
        name: `\`solve chips\`, 10^6 cases of ${kind} numbers`,
        value: `${ms(fast.time)}, ${times(slow.time / fast.time)} as fast`,
        baseline: `${ms(slow.time)}, iostream`,
        target: 'at least 5×',
        isMet: slow.time >= 5 * fast.time,
      };
    });

    writeFileSync(tenMillion, '10000000\n');
    for (let i = 0; i < 10; i++) appendFileSync(tenMillion, kinds.small);
    const [short, long, stress] = measure(
      [million, solve],
      [tenMillion, solve],
      ['/dev/null', [solve[0], 'stress', 'chips', '--', ...baseline]],
    );
    const mB = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
    return [
      ...rows,
      {
        name: '`solve chips`, 10^7 cases',
        value: `${ms(long.time)}, ${times(long.time / short.time)}`,
        baseline: `${ms(short.time)} for 10^6`,
        target: 'at most 12×',
        isMet: long.time <= 12 * short.time,
      },
      {
        name: 'Its peak memory',
        value: mB(long.bytes),
        baseline: `${mB(short.bytes)} for 10^6`,
        target: 'under 16 MB',
        isMet: long.bytes < 16e6,
      },
      {
        name: '`stress chips` on a correct program',
        value: ms(stress.time),
        baseline: '',
        target: 'a few seconds',
        isMet: stress.time < 5000,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
