// Keeps the address and the document the same, and the browser's entries in step with the engine's history:
// each entry carries its step's number, so Back is an undo and an undo is a Back.
import { layout } from './app.js';

// Safari throws after 100 history calls in 30 s. After a burst, this pace keeps the total under that.
const windowMs = 30_000;
const burst = 55;
const paceMs = 750;
// Panning, scrubbing and held keys change the link many times a second.
const replaceMs = 250;
// Chromium keeps 50 entries, and the oldest may be another site's.
const entriesKept = 48;

/** @param {App} app */
export function syncAddress(app) {
  /** @type {number[]} the step of each entry that is known to be there, by the entry's index */
  let entries = [];
  let index = history.state?.index ?? 0;
  let { branch } = app.status;
  let knownHash = location.hash;
  // A refused address stays, so that it can be mended, for as long as this link is on show.
  let linkAtRefusal = app.status.error ? app.status.link : '';
  let isUndoing = false;
  /** @type {number[]} */
  let writeTimes = [];
  let lastReplaceAt = -Infinity;
  let timer = 0;
  entries[index] = app.status.step;

  /** @param {boolean} isReplacing */
  function waitBeforeWriting(isReplacing) {
    const now = performance.now();
    writeTimes = writeTimes.filter((time) => now - time < windowMs);
    const paced = writeTimes.length < burst ? 0 : writeTimes[writeTimes.length - 1] + paceMs;
    return Math.max(paced, isReplacing ? lastReplaceAt + replaceMs : 0) - now;
  }

  function read() {
    const { state } = history;
    if (location.hash === knownHash && (state?.index ?? index) === index && !isUndoing) return;
    knownHash = location.hash;
    const isRead =
      isUndoing || (state ? app.engine.travel(knownHash, state.step) : app.engine.openLink(knownHash));
    isUndoing = false;
    // Without a state, the user has just made the entry by editing the address.
    if (!state) entries = entries.slice(0, index + 1);
    index = state?.index ?? index + 1;
    lastReplaceAt = -Infinity;
    const now = app.engine.status();
    entries[index] = state?.step ?? now.step;
    if (!state) branch = now.branch;
    linkAtRefusal = isRead ? '' : now.link;
    if (!isRead) record('replaceState', knownHash);
    app.refresh(now);
  }

  /** @type {(method: 'pushState' | 'replaceState', link: string) => void} */
  function record(method, link) {
    try {
      history[method]({ step: entries[index], index }, '', link);
      knownHash = location.hash;
    } catch {
      // A sandboxed frame has no history to write to. Share still has the link.
    }
  }

  /** The entry that stands for a step: the first that is not before it. Past the last, a new one is needed. */
  function entryFor(/** @type {number} */ step) {
    if (layout() === 'embed' || entries[index] === step) return index;
    const found = entries.findIndex((each, i) => each >= step && i >= entries.length - entriesKept);
    return found < 0 ? entries.length : found;
  }

  // The browser has dropped that entry, so the others cannot be relied on either.
  function giveUpUndoing() {
    isUndoing = false;
    entries = Object.assign([], { [index]: app.status.step });
    write();
  }

  function write() {
    clearTimeout(timer);
    if (isUndoing) return void (timer = setTimeout(giveUpUndoing, 1000));
    // A frame can come between Back and its event, and must not write over it.
    if (location.hash !== knownHash) return read();
    const { link, step, isBusy } = app.status;
    if (isBusy || link === linkAtRefusal) return;
    linkAtRefusal = '';
    if (branch !== app.status.branch) entries = entries.slice(0, index + 1);
    branch = app.status.branch;
    const target = entryFor(step);
    if (target === index && link === location.hash && history.state?.step === step) return;
    const wait = waitBeforeWriting(target === index);
    if (wait > 0) return void (timer = setTimeout(write, wait));
    writeTimes.push(performance.now());
    if (target !== index && target < entries.length) {
      isUndoing = true;
      history.go(target - index);
      return write();
    }
    const isNew = target !== index;
    if (!isNew) lastReplaceAt = performance.now();
    index += isNew ? 1 : 0;
    entries[index] = step;
    record(isNew ? 'pushState' : 'replaceState', link);
  }

  addEventListener('popstate', read);
  addEventListener('hashchange', read);
  app.onStatus(write);
}

/**
 * The address of what is on show, even if the address bar has yet to catch up.
 * @param {App} app
 */
export function currentUrl(app, { embed = false } = {}) {
  const url = new URL(app.status.link, location.href);
  url.search = embed ? 'embed' : '';
  return url.href;
}
