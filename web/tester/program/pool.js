// Keeps a started Worker in reserve, so that the next program need not wait.

/** @typedef {import('./thread.js').Thread} Thread */

/**
 * Stops waiting when the signal fires. The work itself goes on.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

/** @param {() => Promise<Thread>} start */
export function createPool(start) {
  /** @type {Promise<Thread> | undefined} */
  let spare;

  /** Starts the reserve, unless there is one. */
  function fill() {
    if (spare) return spare;
    const starting = (spare = start());
    starting.catch(() => spare === starting && (spare = undefined));
    return starting;
  }

  return {
    fill,

    /**
     * @param {AbortSignal} signal
     * @returns {Promise<Thread>} which is the caller's to end, or to put back
     */
    async acquire(signal) {
      for (;;) {
        const wanted = fill();
        const thread = await unlessAborted(wanted, signal);
        if (spare !== wanted) continue; // another caller was quicker
        spare = undefined;
        return thread;
      }
    },

    /** @param {Thread} thread becomes the reserve, or else a new one does */
    putBack(thread) {
      if (!spare && thread.isAlive && thread.isReusable) spare = Promise.resolve(thread);
      else thread.end();
      fill();
    },
  };
}

/** @typedef {ReturnType<typeof createPool>} Pool */
