// Gets the board the table of the rules on show, from a Worker.
import { button, byId, create, setText } from '../js/dom.js';
import { shortOfMemory, startWorker } from './connection.js';

// Most solves take less. Waiting for one is quicker than starting another Worker, and calmer than a blank map.
const briefMs = 100;
// No event says that a browser has ended a Worker, so only its silence shows that. It may also be very slow,
// so it is left running, and a late answer still counts.
const longestSilenceMs = 10_000;

/** Shows on the board a solve that takes a while, or one that has failed. @param {() => void} retry */
function createProgress(retry) {
  const bar = create('progress', { 'aria-label': 'Solving' });
  const text = create('span', {});
  const again = button('Try again', retry);
  const element = create('div', { id: 'solving', hidden: true }, bar, text, again);
  byId('stage').append(element);
  /** @type {(words: string, hasFailed?: boolean, mayRetry?: boolean) => void} no words hide it */
  return (words, hasFailed = false, mayRetry = hasFailed) => {
    element.hidden = !words;
    bar.hidden = hasFailed;
    again.hidden = !mayRetry;
    setText(text, words);
  };
}

/** @param {App} app */
export function connectSolver(app) {
  const { engine } = app;
  /** @type {ReturnType<typeof startWorker> | undefined} */
  let worker;
  /**
   * It has progress once the Worker has begun. Rules that were refused would be refused again.
   * @type {{rules: string, progress?: string, error?: string, isRefused?: boolean} | undefined}
   */
  let job;
  let silenceTimer = 0;
  // It runs from when the board began to wait for a table, through any changes of the rules.
  let waitTimer = 0;
  let isLongWait = false;
  const showProgress = createProgress(() => (cancel(), app.refresh()));

  function cancel() {
    worker?.end();
    worker = job = undefined;
  }

  /** @param {string} error */
  function fail(error) {
    if (!job || job.error) return;
    job.error = error;
    app.refresh();
  }

  function expectReport() {
    clearTimeout(silenceTimer);
    const error = 'The solver has stopped answering. This device may be short of memory.';
    silenceTimer = setTimeout(fail, longestSilenceMs, error);
  }

  function openWorker() {
    const own = startWorker((progress) => {
      if (!job || worker !== own) return;
      const hadFailed = job.error !== undefined;
      Object.assign(job, { progress, error: undefined });
      expectReport();
      if (hadFailed) app.refresh();
      else follow();
    });
    return own;
  }

  /** @param {string} rules */
  async function solve(rules) {
    const own = (job = { rules });
    expectReport();
    try {
      const { table, refusal } = await (worker ??= openWorker()).solve(rules);
      if (job !== own) return;
      const isWanted = rules === engine.wantedRules();
      if (isWanted && !refusal.message && !engine.setTable(table)) throw new Error(shortOfMemory);
      // If it can, the board goes back to the last good rules, and says why itself.
      const isStuck = isWanted && refusal.message && !engine.refuseRules(refusal);
      job = isStuck ? { rules, error: `${refusal.message.replace(/\.$/, '')}.`, isRefused: true } : undefined;
      // At once, since the next move of a stroke may come before the next frame.
      if (isWanted) app.redraw();
      else follow();
    } catch (error) {
      if (job !== own) return;
      cancel();
      job = { rules };
      fail(/** @type {Error} */ (error).message);
    }
  }

  function follow() {
    const rules = engine.wantedRules();
    const isWorthEnding = job?.error || (job?.progress !== undefined && (isLongWait || !rules));
    if (job?.rules !== rules && isWorthEnding) cancel();
    if (!rules) {
      clearTimeout(waitTimer);
      [waitTimer, isLongWait] = [0, false];
      return showProgress('');
    }
    waitTimer ||= setTimeout(() => ((isLongWait = true), app.refresh()), briefMs);
    if (!job) solve(rules);
    if (job?.error) return showProgress(job.error, true, !job.isRefused);
    const progress = job?.rules === rules ? job.progress : '';
    showProgress(isLongWait ? (progress ? `Solving: ${progress}` : 'Solving') : '');
  }

  app.onStatus(follow);
  app.solver = {
    follow,
    isAboutToAnswer: () => waitTimer !== 0 && !isLongWait && !job?.error,
    hasFailed: () => job?.error !== undefined,
  };
}
