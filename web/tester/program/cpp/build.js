// Compiles C and C++, as nearly as may be like a judge's GCC.
import { loadJudge } from '../../judge/connection.js';
import { bytesOf, download, moduleOf, textOf } from '../download.js';
import { limits, memoryFor } from '../limits.js';
import { compileError } from '../outcomes.js';
import { createPool } from '../pool.js';
import { startThread } from '../thread.js';
import { compileMending } from './attempts.js';
import { isCpp, precompiledStandard } from './commands.js';
import { caveatsOf, failureOf } from './diagnostics.js';

/** @typedef {import('./compiler.js').Compiled} Compiled */

const modules = ['llvm.core.wasm', 'llvm.core2.wasm', 'llvm.core3.wasm', 'llvm.core4.wasm'];
const data = ['llvm-resources.tar', 'include.json', 'streams.o', 'checks.o'];
const forC = [...modules, ...data, 'compiler-worker.js', 'wasi-worker.js'];

const compilers = createPool(async () => {
  const compiling = Promise.all(modules.map(async (name) => [name, await moduleOf(name)]));
  const [compiled, resources] = await Promise.all([compiling, bytesOf('llvm-resources.tar')]);
  const setUp = {
    files: { ...Object.fromEntries(compiled), 'llvm-resources.tar': resources },
    include: JSON.parse(await textOf('include.json')),
    streams: await bytesOf('streams.o'),
    checks: await bytesOf('checks.o'),
  };
  return startThread(await textOf('compiler-worker.js'), setUp);
});
const runners = createPool(async () => startThread(await textOf('wasi-worker.js'), {}));
/** @type {WeakSet<import('../thread.js').Thread>} */
const holdsSiteHeader = new WeakSet();

/** @type {(request: import('./compiler.js').CompileRequest, context: Pick<BuildContext, 'signal' | 'onProgress'>) => Promise<Compiled>} */
async function compile(request, { signal, onProgress }) {
  const thread = await compilers.acquire(signal);
  try {
    const isLacking = request.usesSiteHeader && !holdsSiteHeader.has(thread);
    const siteHeader = isLacking ? await bytesOf('precompiled.pch') : undefined;
    onProgress({ stage: 'compile', what: request.file });
    const answer = await thread.ask({ ...request, siteHeader }, { signal, seconds: limits.compileSeconds });
    if (isLacking) holdsSiteHeader.add(thread);
    return answer ?? { log: '', breakdown: `it took more than ${limits.compileSeconds} s` };
  } finally {
    compilers.putBack(thread);
  }
}

/**
 * @param {object} job of the untouched program
 * @param {import('./compiler.js').CompileRequest} request that built it
 * @param {AbortSignal} signal
 */
async function tracedJobOf(job, request, signal) {
  const { binary, traced } = await compile({ ...request, isTraced: true }, { signal, onProgress() {} });
  return binary && { ...job, module: await WebAssembly.compile(binary), traced };
}

/**
 * The ways to build a source. A later one takes seconds, so it is skipped if the first one's error `isHopeless`.
 * @type {(language: Language, judge: JudgeRules) =>
 *   {standard: string, usesSiteHeader: boolean, isHopeless?: RegExp}[]}
 */
function waysToBuild(language, { cStandard, cppStandards }) {
  const [newest, oldest] = [cppStandards[0], cppStandards[cppStandards.length - 1]];
  // C++ that includes only C's headers looks like C.
  if (language.id === 'c')
    return [cStandard, newest].map((standard) => ({ standard, usesSiteHeader: false }));
  return [
    // The site's header serves every source, since even <iostream> takes seconds to parse.
    { standard: newest, usesSiteHeader: newest === precompiledStandard },
    // The source may use a name that a newer standard has taken, or a thing that it has dropped, as `cin >> s + 1`.
    {
      standard: oldest,
      usesSiteHeader: false,
      isHopeless: /^.*?error: (use of undeclared identifier|expected '[;)}]'|.* file not found)/,
    },
  ];
}

const sizeCaveat = '`size_t` has 32 bits in the browser, and 64 on most judges, which may change an answer.';
const compilerCaveat = 'The page has Clang and libc++, which refuse a few things that GCC takes.';

/**
 * @param {string} original
 * @param {Language} language
 * @param {BuildContext} context
 * @returns {Promise<Built>}
 */
export async function buildCpp(original, language, context) {
  const judge = await loadJudge();
  const given = { source: original, isCpp: language.id === 'cpp', runsWindows: context.judge.runsWindows };
  /** @type {import('./attempts.js').Adapt} */
  const adapt = (widensSizes, earlierErrors = '') =>
    judge.adaptSource({ ...given, widensSizes, earlierErrors });
  const { headers, insertions, hasMain, catches, declaresSizeType } = await adapt(false);
  if (!hasMain) return { failure: compileError('The program has no function main.') };
  const files = language.id === 'cpp' ? [...forC, 'precompiled.pch'] : forC;
  await download(files, `the ${language.name} compiler`, context);
  context.onProgress({ stage: 'start', what: `the ${language.name} compiler` });
  runners.fill();

  const memory = memoryFor(context.judge);
  const request = { file: language.file, headers, insertions, memory };
  /** @type {Outcome[]} */
  const failures = [];
  for (const { isHopeless, ...way } of waysToBuild(language, context.judge)) {
    if (isHopeless?.test(failures[0].errors ?? '')) break;
    let lastSource = original;
    const compileOne = (/** @type {{text: string}} */ { text }) =>
      compile({ ...request, ...way, source: (lastSource = text) }, context);
    const attempt = await compileMending(adapt, compileOne, isCpp(way.standard));
    if (attempt.binary) {
      const caveats = caveatsOf(attempt.log);
      if (declaresSizeType) caveats.push(sizeCaveat);
      const job = {
        module: await WebAssembly.compile(attempt.binary),
        catches,
        memory,
        outputVariable: context.judge.outputVariable,
      };
      const buildTraced = () => tracedJobOf(job, { ...request, ...way, source: lastSource }, context.signal);
      return { pool: runners, job, caveats, buildTraced };
    }
    const failure = failureOf(attempt);
    if (failure.ending !== 'compile-error') return { failure };
    failures.push(failure);
  }
  // The source is meant for the way in which the compiler gets furthest. An error without a line is the linker's.
  const reach = (/** @type {Outcome} */ { line }) => line ?? Infinity;
  const failure = failures.reduce((best, other) => (reach(other) > reach(best) ? other : best));
  return { failure, caveats: [compilerCaveat] };
}
