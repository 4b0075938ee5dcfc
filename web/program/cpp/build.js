// Compiles C and C++, as nearly as may be like a judge's GCC.
import { bytesOf, download, moduleOf, textOf } from '../download.js';
import { limits } from '../limits.js';
import { compileError } from '../outcomes.js';
import { createPool } from '../pool.js';
import { startThread } from '../thread.js';
import { compileMending } from './attempts.js';
import { caveatsOf, failureOf } from './diagnostics.js';
import { codeOf, headersFor } from './dialect.js';

/** @typedef {import('./commands.js').Dialect} Dialect */

const modules = ['llvm.core.wasm', 'llvm.core2.wasm', 'llvm.core3.wasm', 'llvm.core4.wasm'];
const data = ['llvm-resources.tar', 'include.json', 'streams.o'];
const forC = [...modules, ...data, 'compiler-worker.js', 'wasi-worker.js'];

const compilers = createPool(async () => {
  const compiling = Promise.all(modules.map(async (name) => [name, await moduleOf(name)]));
  const [compiled, resources] = await Promise.all([compiling, bytesOf('llvm-resources.tar')]);
  const files = { ...Object.fromEntries(compiled), 'llvm-resources.tar': resources };
  const setUp = {
    files,
    include: JSON.parse(await textOf('include.json')),
    streams: await bytesOf('streams.o'),
  };
  return startThread(await textOf('compiler-worker.js'), setUp);
});
const runners = createPool(async () => startThread(await textOf('wasi-worker.js'), {}));
/** @type {WeakSet<import('../thread.js').Thread>} */
const holdsPrecompiled = new WeakSet();

/**
 * @param {{source: string, file: string, dialect: Dialect, headers: string[]}} request
 * @param {BuildContext} context
 * @returns {Promise<{log: string, binary?: Uint8Array<ArrayBuffer>, breakdown?: string}>}
 */
async function compile(request, { signal, onProgress }) {
  const thread = await compilers.acquire(signal);
  try {
    const isLacking = request.dialect === 'precompiled' && !holdsPrecompiled.has(thread);
    const newPrecompiled = isLacking ? await bytesOf('precompiled.pch') : undefined;
    onProgress({ stage: 'compile', what: request.file });
    const answer = await thread.ask(
      { ...request, newPrecompiled },
      { signal, seconds: limits.compileSeconds },
    );
    if (isLacking) holdsPrecompiled.add(thread);
    return answer ?? { log: '', breakdown: `it took more than ${limits.compileSeconds} s` };
  } finally {
    compilers.putBack(thread);
  }
}

/**
 * The precompiled header serves every C++ source, since even <iostream> takes seconds to parse.
 * @param {Language} language
 * @param {string} code
 * @returns {{dialect: Dialect, isWorthTrying?: RegExp}[]} a later one is tried if the log so far matches
 */
function dialectsFor(language, code) {
  // C++ that includes only C's headers looks like C.
  if (language.id === 'c') return [{ dialect: 'c' }, { dialect: 'cpp' }];
  if (/<bits\//.test(code)) return [{ dialect: 'precompiled' }];
  // The source may use a name that only the headers which it left out have.
  return [
    { dialect: 'precompiled' },
    { dialect: 'cpp', isWorthTrying: /ambiguous|redefinition|conflict|note: previous/ },
  ];
}

const wideNote =
  '`long` was given 64 bits, as on Linux. Where the judge runs Windows, as Codeforces does, it has 32.';
const narrowCaveat =
  '`long` and `size_t` have 32 bits in the browser, and 64 on most judges, which may change an answer.';
const sizeCaveat = '`size_t` has 32 bits in the browser, and 64 on most judges, which may change an answer.';

/**
 * @param {string} original
 * @param {Language} language
 * @param {BuildContext} context
 * @returns {Promise<Built>}
 */
export async function buildCpp(original, language, context) {
  const code = codeOf(original);
  if (!/\bmain\b/.test(code))
    return { failure: compileError('The program has no function main.'), notes: [] };
  const isCpp = language.id === 'cpp';
  await download(isCpp ? [...forC, 'precompiled.pch'] : forC, `the ${language.name} compiler`, context);
  context.onProgress({ stage: 'start', what: `the ${language.name} compiler` });
  runners.fill();

  const headers = headersFor(code);
  let firstFailure;
  for (const { dialect, isWorthTrying } of dialectsFor(language, code)) {
    if (isWorthTrying?.test(firstFailure?.log ?? '') === false) break;
    const attempt = await compileMending(
      original,
      (source) => compile({ source, file: language.file, dialect, headers }, context),
      context.hasNarrowLong,
    );
    firstFailure ??= attempt;
    if (!attempt.binary) continue;
    const caveats = caveatsOf(attempt.log);
    if (attempt.long === 'narrow') caveats.push(narrowCaveat);
    if (/\b(s?size_t|ptrdiff_t|u?intptr_t) +\w+ *[,;]/.test(code)) caveats.push(sizeCaveat);
    const job = { module: await WebAssembly.compile(attempt.binary), catches: /\bcatch\b/.test(code) };
    const hasWideLong = attempt.long === 'wide';
    return { pool: runners, job, notes: hasWideLong ? [wideNote] : [], caveats, hasWideLong };
  }
  const caveats = ['The page has Clang and libc++, which refuse a few things that GCC takes.'];
  return { failure: failureOf(firstFailure ?? { log: '' }), notes: [], caveats };
}
