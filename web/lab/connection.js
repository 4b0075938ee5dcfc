// Starts a Worker that solves.
import { proxy, wrap } from 'comlink';
import binaryUrl from '#solver-wasm';
import { loadBinary } from '../js/binary.js';
import { downloadError } from '../js/download-error.js';
import scriptUrl from './worker.js?worker';

export const shortOfMemory = 'The game could not be solved. This device may be short of memory.';

/** @type {WebAssembly.Module | undefined} one for all the Workers */
let binary;

/** @param {(progress: string) => void} onProgress */
export function startWorker(onProgress) {
  const worker = new Worker(scriptUrl);
  /** @type {import('comlink').Remote<import('./worker.js').Api>} */
  const remote = wrap(worker);
  /** @type {Promise<never>} */
  const missingScript = new Promise((_, reject) => {
    worker.onerror = () => downloadError('the solver', scriptUrl).then(reject);
  });
  const failSolve = () => Promise.reject(new Error(shortOfMemory));

  async function start() {
    binary ??= await loadBinary(binaryUrl, 'the solver');
    await remote.start(binary, proxy(onProgress)).catch(failSolve);
  }
  const started = Promise.race([start(), missingScript]);

  return {
    /** Rejects with a message for the user. @param {string} rules */
    solve: (rules) => started.then(() => remote.solve(rules).catch(failSolve)),
    /** Likewise. @param {string} rules */
    findFormulas: (rules) => started.then(() => remote.findFormulas(rules).catch(failSolve)),
    /** Likewise. @param {string} request @param {import('#solver-api').FormulaTexts} formulas */
    writePrograms: (request, formulas) =>
      started.then(() => remote.writePrograms(request, formulas).catch(failSolve)),
    end: () => worker.terminate(),
  };
}
