// Starts the judge's Worker when it is first needed. Calls to it are answered in the order in which they are made.
import { wrap } from 'comlink';
import binaryUrl from '#judge-wasm';
import { compileFrom } from '../../js/binary.js';
import { downloadError } from '../../js/download-error.js';
import scriptUrl from './worker.js?worker';

/** @type {Promise<Judge> | undefined} */
let connection;

async function connect() {
  const worker = new Worker(scriptUrl);
  const judge = /** @type {Judge} */ (wrap(worker));
  let failedUrl = binaryUrl;
  try {
    await new Promise((resolve, reject) => {
      worker.onerror = (event) => {
        failedUrl = scriptUrl;
        reject(event);
      };
      compileFrom(binaryUrl)
        .then((compiled) => judge.start(compiled))
        .then(resolve, reject);
    });
  } catch {
    worker.terminate();
    connection = undefined;
    throw await downloadError('the checker', failedUrl);
  }
  return judge;
}

/** Rejects with a message for the user. Calling it again is the retry. */
export const loadJudge = () => (connection ??= connect());

/**
 * The same, for work on one problem. It also rejects if no judge poses that.
 * @param {string} problem as the status names it
 */
export async function loadJudgeOf(problem) {
  const judge = await loadJudge();
  const objection = await judge.objectionToProblem(problem);
  if (objection) throw new Error(objection);
  return judge;
}
