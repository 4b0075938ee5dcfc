// The message that stands in for the canvas while it cannot be shown.
import { byId } from './dom.js';

const faults = {
  download:
    'Chipboard could not be downloaded. Reload the page. If that does not help, check your connection.',
  error: 'Chipboard could not start. Reload the page, or try a newer browser.',
  webassembly: 'Chipboard needs WebAssembly, which this browser has turned off or lacks.',
  webgl:
    'The board cannot be drawn, because WebGL 2 is not available in this browser. Turn on hardware ' +
    'acceleration, or try another browser. Typing a position and checking tests still work.',
};

/** @param {string} text */
export function showCover(text) {
  byId('cover-text').textContent = text;
  byId('cover').hidden = false;
}

export function hideCover() {
  byId('cover').hidden = true;
  byId('cover').classList.remove('fault');
}

/**
 * The first fault stays on show, since later ones only follow from it. That is marked in the document,
 * because the head's script and the main one each have a copy of this module.
 * @param {keyof typeof faults} kind
 * @param {string} [detail]
 */
export function showFault(kind, detail) {
  if (document.readyState === 'loading') {
    // Unlike DOMContentLoaded, this does not wait for the main script.
    return document.addEventListener('readystatechange', () => showFault(kind, detail), { once: true });
  }
  if (byId('cover').classList.contains('fault')) return;
  showCover(detail ? `${faults[kind]} (${detail})` : faults[kind]);
  byId('cover').classList.add('fault');
  dispatchEvent(new Event('chipboard:fault'));
}

/** Nothing that goes wrong before the first frame may leave the page saying "Loading". */
export function showErrorsUntilReady() {
  let isReady = false;
  addEventListener('chipboard:ready', () => (isReady = true));
  addEventListener('unhandledrejection', ({ reason }) => isReady || showFault('error', String(reason)));
  // A script's failed download does not bubble, and is heard only on the way down.
  addEventListener(
    'error',
    ({ target, message }) => {
      if (isReady) return;
      if (target instanceof HTMLScriptElement) showFault('download');
      else if (target === window) showFault('error', message);
    },
    { capture: true },
  );
}
