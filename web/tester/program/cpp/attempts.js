// The forms of a source to try in turn. Each after the first answers the errors of the one before.
import { fromGcc, widenSizes, zeroArray } from './dialect.js';

/**
 * @param {string} source
 * @param {string} log
 */
function withArraysZeroed(source, log) {
  const lines = source.split('\n');
  const errors = log.matchAll(/^solution\.\w+:(\d+):(\d+): .*variable-sized object may not be initialized/gm);
  // The last comes first, so that mending one moves no other.
  for (const [, line, column] of [...errors].reverse()) {
    const index = Number(line) - 1;
    if (index in lines) lines[index] = zeroArray(lines[index], Number(column));
  }
  return lines.join('\n');
}

/**
 * @param {string} original
 * @param {(source: string) => Promise<import('./compiler.js').Compiled>} compile
 * @param {boolean} isCpp
 * @returns the first that builds, or else the last
 */
export async function compileMending(original, compile, isCpp) {
  /** @param {string} source */
  async function attemptAt(source) {
    const attempt = await compile(source);
    const zeroed = withArraysZeroed(source, attempt.log);
    return zeroed === source ? attempt : compile(zeroed);
  }
  const plain = fromGcc(original);
  const wide = isCpp ? widenSizes(plain) : plain;
  const attempt = await attemptAt(wide);
  return attempt.binary || wide === plain ? attempt : attemptAt(plain);
}
