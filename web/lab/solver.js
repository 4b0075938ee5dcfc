// Gets the board the table of the rules on show, from a Worker.
import binaryUrl from '#solver-wasm';
import { loadBinary } from '../js/binary.js';
import { button, byId, create, setText } from '../js/dom.js';
import { downloadError } from '../js/download-error.js';
import workerUrl from './worker.js?worker';

// Most solves take less. Waiting for one is quicker than starting another Worker, and calmer than a blank map.
const briefMs = 100;

/** Shows a solve that takes a while, or one that has failed. @param {() => void} retry */
function createProgress(retry) {
  const bar = create('progress', { 'aria-label': 'Solving' });
  const text = create('span', { className: 'note' });
  const again = button('Try again', retry);
  const element = create('div', { id: 'solving', hidden: true }, bar, text, again);
  byId('verdict').after(element);
  /** @type {(words: string, hasFailed?: boolean) => void} no words hide it */
  return (words, hasFailed = false) => {
    element.hidden = !words;
    bar.hidden = hasFailed;
    again.hidden = !hasFailed;
    setText(text, words);
  };
}

/** @param {App} app */
export function connectSolver(app) {
  const { engine } = app;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let binary;
  /** @type {Worker | undefined} */
  let worker;
  /** @type {{rules: string, round?: number} | undefined} it has a round once the Worker has begun */
  let job;
  let failedRules = '';
  // It runs from when the board began to wait for a table, through any changes of the rules.
  let waitTimer = 0;
  let isLongWait = false;
  const showProgress = createProgress(() => ((failedRules = ''), follow()));

  function endWorker() {
    worker?.terminate();
    worker = job = undefined;
  }

  function endWait() {
    clearTimeout(waitTimer);
    waitTimer = 0;
    isLongWait = false;
    showProgress('');
  }

  /** @param {string} message */
  function fail(message) {
    failedRules = job?.rules ?? '';
    endWorker();
    endWait();
    showProgress(message, true);
    app.refresh();
  }

  /** @param {MessageEvent<import('./worker.js').Reply>} event */
  function hear({ data, target }) {
    if (!job || target !== worker) return;
    if ('round' in data) {
      job.round = data.round;
    } else if (job.rules !== engine.wantedRules()) {
      job = undefined;
    } else if (data.table.length > 0 && engine.setTable(data.table)) {
      job = undefined;
      return app.redraw(); // at once, since the next move of a stroke may come before the next frame
    } else {
      return fail('The game could not be solved. This device may be short of memory.');
    }
    follow();
  }

  /** @param {string} rules */
  async function start(rules) {
    const own = (job = { rules });
    try {
      if (!worker) {
        worker = new Worker(workerUrl);
        worker.onmessage = hear;
        worker.onerror = async () => fail((await downloadError('the solver', workerUrl)).message);
      }
      const compiled = await (binary ??= loadBinary(binaryUrl, 'the solver'));
      if (job === own) worker?.postMessage({ binary: compiled, rules });
    } catch (error) {
      binary = undefined;
      if (job === own) fail(error instanceof Error ? error.message : String(error));
    }
  }

  /** @returns whether the board is waiting for a table, and has only just begun to */
  function follow() {
    const rules = engine.wantedRules();
    if (job && job.rules !== rules && job.round !== undefined && (isLongWait || !rules)) endWorker();
    if (rules && rules === failedRules) return false;
    failedRules = '';
    if (!rules) return (endWait(), false);
    if (!job) start(rules);
    waitTimer ||= setTimeout(() => ((isLongWait = true), app.refresh()), briefMs);
    const round = job?.rules === rules ? job.round : 0;
    showProgress(isLongWait ? (round ? `Round ${round}` : 'Starting') : '');
    return !isLongWait;
  }

  app.onStatus(follow);
  // The last picture stays for a moment, with its own rules, so that the map does not blink at each edit.
  app.holdsFrame = follow;
}
