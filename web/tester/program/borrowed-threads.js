// The Workers that one program runs in. They stay its own, since a run can leave one unfit for any other.
import pLimit from 'p-limit';
import { unlessAborted } from './pool.js';

/** @typedef {import('./thread.js').Thread} Thread */

// A run that takes this long may hang, or keep the user's own case waiting, so another Worker is started.
const msBeforeASpare = 700;
// Ending a run ends its Worker, which takes longer to replace than most runs take to finish.
const msToFinish = 300;

/**
 * @param {import('./pool.js').Pool} pool
 * @param {AbortSignal} stopped which gives them back
 */
export function borrowThreads(pool, stopped) {
  /** @type {Thread[]} */
  const idle = [];
  /** @type {Set<Promise<unknown>>} */
  const running = new Set();
  // One for a test, and one for the user's own case.
  const twoAtOnce = pLimit(2);
  const giveBack = () => idle.splice(0).forEach(pool.putBack);
  stopped.addEventListener('abort', giveBack);

  /** @param {AbortSignal} signal */
  async function take(signal) {
    signal.throwIfAborted();
    // The run that is under way may end sooner than another Worker starts.
    if (idle.length === 0 && running.size > 0)
      await unlessAborted(Promise.race([pool.fill(), Promise.allSettled(running)]), signal);
    return idle.pop() ?? pool.acquire(signal);
  }

  /** @type {(request: object, options: import('./thread.js').AskOptions & {signal: AbortSignal}) => Promise<Outcome | undefined>} */
  async function ask(request, { signal, ...options }) {
    const thread = await take(signal);
    const ender = new AbortController();
    const endSoon = () => setTimeout(() => ender.abort(signal.reason), msToFinish);
    signal.addEventListener('abort', endSoon);
    const spare = setTimeout(pool.fill, msBeforeASpare);
    try {
      signal.throwIfAborted();
      return await thread.ask(request, { ...options, signal: ender.signal });
    } finally {
      signal.removeEventListener('abort', endSoon);
      clearTimeout(spare);
      if (thread.isAlive) idle.push(thread);
      else pool.fill();
      if (stopped.aborted) giveBack();
    }
  }

  return {
    /** @type {typeof ask} as a thread's, on one that is free. It rejects if the signal has fired by then. */
    ask: (request, options) =>
      twoAtOnce(async () => {
        const asking = ask(request, options);
        running.add(asking);
        const outcome = await asking.finally(() => running.delete(asking));
        options.signal.throwIfAborted();
        return outcome;
      }),
  };
}
