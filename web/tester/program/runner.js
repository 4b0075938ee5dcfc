// Builds a pasted program once, and runs it on one input at a time. See docs/programs.md.
import { buildCpp } from './cpp/build.js';
import { identify } from './language.js';
import { isTooLong, limits } from './limits.js';
import { compileError, unsupported } from './outcomes.js';
import { buildPython } from './python/build.js';
import { noReplay, replayOf } from './trace/replay.js';

export { identify, isTooLong };

const builders = { c: buildCpp, cpp: buildCpp, python: buildPython };
// Besides those above, the command line builds these by itself.
const knownToCommandLine = ['java', 'javascript', 'go', 'rust'];

/**
 * @param {string} id
 * @returns {id is Runnable}
 */
const isRunnable = (id) => id in builders;

/** @type {(source: string, language: Language, context: BuildContext) => Promise<Built>} */
async function buildOrRefuse(source, language, context) {
  if (isTooLong(source)) {
    return {
      failure: unsupported(`The source is longer than ${limits.sourceBytes / 1e6} MB, which is the limit.`),
    };
  }
  if (!source.trim()) return { failure: compileError('There is no source to run.') };
  if (!isRunnable(language.id)) {
    return { failure: unsupported(`This looks like ${language.name}, and the page runs Python, C and C++.`) };
  }
  try {
    return await builders[language.id](source, language, context);
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    return {
      failure: unsupported(`This browser lacks the WebAssembly features that ${language.name} needs.`),
    };
  }
}

/** @type {(outcome: Outcome, output?: string) => RunResult} */
function resultOf({ ending, detail, errors, line, notes, seconds, megabytes, recording }, output = '') {
  return {
    ending,
    output,
    detail: detail ?? '',
    errors: errors ?? '',
    line: line ?? 0,
    notes: notes ?? [],
    seconds: seconds ?? 0,
    megabytes: megabytes ?? 0,
    ...(recording && { recording }),
  };
}

/**
 * Rejects if a download fails, with a message for the user, or if the signal fires. Call it again to retry.
 * @param {string} source
 * @param {Language} language
 * @param {Pick<BuildContext, 'judge'> & Partial<BuildContext>} options the signal also stops the program
 */
export async function build(source, language, { judge, headers = [], signal, onProgress = () => {} }) {
  signal?.throwIfAborted();
  const stopper = new AbortController();
  signal?.addEventListener('abort', () => stopper.abort(signal.reason));
  const built = await buildOrRefuse(source, language, { judge, headers, signal: stopper.signal, onProgress });
  stopper.signal.throwIfAborted();

  /** @type {import('./thread.js').Thread | undefined} */
  let thread;
  stopper.signal.addEventListener('abort', () => 'pool' in built && thread && built.pool.putBack(thread));

  /** @type {(request: RunRequest, job?: object) => Promise<RunResult>} */
  async function runNow({ seconds, ...request }, job) {
    if ('failure' in built) return resultOf(built.failure);
    stopper.signal.throwIfAborted();
    if (!thread?.isAlive) {
      thread = await built.pool.acquire(stopper.signal);
      if (stopper.signal.aborted) built.pool.putBack(thread);
    }
    let output = '';
    const onOutput = (/** @type {string} */ text) => (output += text);
    const outcome = await thread.ask(
      { ...(job ?? built.job), ...request },
      { signal: stopper.signal, seconds, onOutput },
    );
    const timeout = { ending: 'timeout', detail: `it was still running after ${seconds} s.`, seconds };
    return resultOf(outcome ?? timeout, output);
  }

  /** @type {Promise<unknown>} */
  let lastRun = Promise.resolve();
  /** @type {typeof runNow} */
  function runInTurn(request, job) {
    const result = lastRun.then(() => runNow(request, job));
    lastRun = result.catch(() => {});
    return result;
  }

  /** @type {Promise<object | undefined> | undefined} */
  let tracedJob;
  const isBuiltByCommandLine = isRunnable(language.id) || knownToCommandLine.includes(language.id);

  return {
    /** What follows -- in `chipboard stress`. */
    commandLineName: isBuiltByCommandLine ? language.file : 'COMMAND',
    /** Ways in which the browser may differ from the judge for this source. They go with a failure. */
    caveats: built.caveats ?? [],

    /**
     * Runs wait for each other. They reject, with an AbortError, once the program is stopped.
     * @param {RunRequest} request
     */
    run: (request) => runInTurn(request),

    /**
     * Runs a traced copy of the program, which is built the first time.
     * @param {RunRequest} request
     * @param {Untouched} untouched
     * @returns {Promise<Replay>}
     */
    async replay(request, untouched) {
      const job = 'failure' in built ? undefined : await (tracedJob ??= built.buildTraced());
      if (!job) return noReplay('There is no replay, since the program could not be built with tracing.');
      return replayOf(await runInTurn(request, job), untouched);
    },

    /** Ends any run at once, and frees the Worker. */
    stop: () => stopper.abort(),
  };
}

/** @typedef {Awaited<ReturnType<typeof build>>} Program */
