// The message that stands in for the canvas while it cannot be shown.
import { byId } from './dom.js';

const faults = {
  download: 'Chipboard could not be downloaded. Check your connection, then reload the page.',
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
}

/** @param {keyof typeof faults} kind */
export function showFault(kind) {
  showCover(faults[kind]);
  byId('cover').classList.add('fault');
  dispatchEvent(new Event('chipboard:fault'));
}
