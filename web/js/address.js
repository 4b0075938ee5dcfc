// Keeps the address and the document the same, in both directions.
import { layout } from './app.js';

// Safari throws after 100 history calls in 30 s. After a burst, this pace keeps the total under that.
const windowMs = 30_000;
const burst = 55;
const paceMs = 750;
// Panning, scrubbing and held keys change the link many times a second.
const replaceMs = 250;

/** @param {import('./app.js').App} app */
export function syncAddress(app) {
  /** @type {number[]} */
  let writeTimes = [];
  let writtenSteps = app.status.steps;
  let lastReplaceAt = -Infinity;
  let timer = 0;
  let knownHash = location.hash;

  /** @param {boolean} isNewEntry */
  function waitBeforeWriting(isNewEntry) {
    const now = performance.now();
    writeTimes = writeTimes.filter((time) => now - time < windowMs);
    const paced = writeTimes.length < burst ? 0 : writeTimes[writeTimes.length - 1] + paceMs;
    return Math.max(paced, isNewEntry ? 0 : lastReplaceAt + replaceMs) - now;
  }

  function read() {
    if (location.hash === knownHash) return;
    knownHash = location.hash;
    app.engine.openLink(knownHash);
    // The browser has made the entry already. It is only put into its usual form, or, if the link was
    // refused, back to the position on show.
    writtenSteps = app.engine.status().steps;
    lastReplaceAt = -Infinity;
    app.refresh();
  }

  function write() {
    clearTimeout(timer);
    // A frame can come between Back and its hashchange event, and must not write over it.
    if (location.hash !== knownHash) return read();
    const { link, steps, isBusy } = app.status;
    if (isBusy) return;
    if (link === location.hash) {
      writtenSteps = steps;
      return;
    }
    const isNewEntry = steps !== writtenSteps && layout() !== 'embed';
    const wait = waitBeforeWriting(isNewEntry);
    if (wait > 0) {
      timer = setTimeout(write, wait);
      return;
    }
    writeTimes.push(performance.now());
    if (!isNewEntry) lastReplaceAt = performance.now();
    writtenSteps = steps;
    try {
      history[isNewEntry ? 'pushState' : 'replaceState'](null, '', link);
      knownHash = location.hash;
    } catch {
      // A sandboxed frame has no history to write to. Share still has the link.
    }
  }

  addEventListener('hashchange', read);
  app.onStatus(write);
}

/**
 * The address of what is on show, even if the address bar has yet to catch up.
 * @param {import('./app.js').App} app
 */
export function currentUrl(app, { embed = false } = {}) {
  const url = new URL(app.status.link, location.href);
  url.search = embed ? 'embed' : '';
  return url.href;
}
