// Builds a pasted program once, and runs it on one input at a time. See docs/programs.md.
import { buildCpp } from './cpp/build.js';
import { identify } from './language.js';
import { isTooLong, limits } from './limits.js';
import { buildPython } from './python/build.js';
import { mend } from './source.js';

export { identify, limits };

const builders = { c: buildCpp, cpp: buildCpp, python: buildPython };
// Besides those above, the command line builds these by itself.
const knownToCommandLine = ['java', 'javascript', 'go', 'rust'];

/**
 * @param {string} id
 * @returns {id is Runnable}
 */
const isRunnable = (id) => id in builders;

/** @type {(detail: string, ending?: Ending) => Built} */
const refusal = (detail, ending = 'unsupported') => ({ failure: { ending, detail }, notes: [] });

/**
 * @param {string} pasted
 * @param {Language} language
 * @param {BuildContext} context
 * @returns {Promise<Built>}
 */
async function prepare(pasted, language, context) {
  if (isTooLong(pasted))
    return refusal(`The source is longer than ${limits.sourceBytes / 1e6} MB, which is the limit.`);
  if (!pasted.trim()) return refusal('There is no source to run.', 'compile-error');
  if (!isRunnable(language.id)) {
    return refusal(`This looks like ${language.name}, and the page runs Python, C and C++.`);
  }
  if (typeof DecompressionStream !== 'function') {
    return refusal('This browser is too old to run programs.');
  }
  const { source, notes } = mend(pasted);
  try {
    const built = await builders[language.id](source, language, context);
    return { ...built, notes: [...notes, ...built.notes] };
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    return refusal(`This browser lacks the WebAssembly features that ${language.name} needs.`);
  }
}

/**
 * Rejects if a download fails, with a message for the user, or if the signal fires. Call it again to retry.
 * @param {string} source
 * @param {{game?: string, signal?: AbortSignal, onProgress?: BuildContext['onProgress'],
 *   hasNarrowLong?: boolean}} options
 *   the game is for the command in messages, and the signal also stops the program
 */
export async function build(source, { game = 'GAME', signal, onProgress = () => {}, hasNarrowLong } = {}) {
  if (signal?.aborted) throw signal.reason;
  const stopper = new AbortController();
  signal?.addEventListener('abort', () => stopper.abort(signal.reason));

  const language = identify(source);
  const isKnown = isRunnable(language.id) || knownToCommandLine.includes(language.id);
  const command = `chipboard stress ${game} -- ${isKnown ? language.file : 'COMMAND'}`;
  const built = await prepare(source, language, { signal: stopper.signal, onProgress, hasNarrowLong });
  if (stopper.signal.aborted) throw stopper.signal.reason;

  /** @type {(outcome: Outcome, output?: string) => RunResult} */
  function resultOf({ ending, detail = '', line, notes = [] }, output = '') {
    if (ending === 'unsupported') detail += ` Run this on your own machine instead: ${command}`;
    return { ending, output, detail, line: line ?? undefined, notes: [...built.notes, ...notes] };
  }

  /** @type {import('./thread.js').Thread | undefined} */
  let thread;
  stopper.signal.addEventListener('abort', () => thread?.end());

  /** @type {(input: string, seconds: number) => Promise<RunResult>} */
  async function runNow(input, seconds) {
    if ('failure' in built) return resultOf(built.failure);
    stopper.signal.throwIfAborted();
    if (!thread?.isAlive) {
      thread = await built.pool.acquire(stopper.signal);
      if (stopper.signal.aborted) thread.end();
      built.pool.fill();
    }
    let output = '';
    const onOutput = (/** @type {string} */ text) => (output += text);
    const outcome = await thread.ask({ ...built.job, input }, { signal: stopper.signal, seconds, onOutput });
    return resultOf(
      outcome ?? { ending: 'timeout', detail: `it was still running after ${seconds} s` },
      output,
    );
  }

  /** @type {Promise<unknown>} */
  let lastRun = Promise.resolve();
  const usualSeconds = isRunnable(language.id) ? limits.runSeconds[language.id] : 0;

  return {
    language,
    command,
    notes: built.notes,
    hasWideLong: built.hasWideLong ?? false,
    /** Ways in which the browser may differ from the judge for this source. They go with a failure. */
    caveats: (built.caveats ?? []).map((caveat) => `${caveat} To be sure, run: ${command}`),
    /** What every run gives, if the source could not be built. */
    failure: 'failure' in built ? resultOf(built.failure) : undefined,

    /**
     * Runs wait for each other. They reject, with an AbortError, once the program is stopped.
     * @param {string} input
     */
    run(input, { seconds = usualSeconds } = {}) {
      const result = lastRun.then(() => runNow(input, seconds));
      lastRun = result.catch(() => {});
      return result;
    },

    /** Ends any run at once, and frees the Worker. */
    stop: () => stopper.abort(),
  };
}

/** @typedef {Awaited<ReturnType<typeof build>>} Program */
