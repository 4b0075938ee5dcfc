// Inlined into the page's head. It holds what must work even if nothing else downloads.
import boardUrl from '#page-wasm';
import { compileFrom } from './binary.js';
import { showErrorsUntilReady, showFault } from './cover.js';
import { applyTheme } from './theme.js';

window.chipboard = {
  ready: new Promise((resolve, reject) => {
    addEventListener('chipboard:ready', () => resolve());
    addEventListener('chipboard:fault', () => reject(new Error('Chipboard could not start.')));
  }),
  cellCenter: () => null,
  controlBox: () => null,
  stats: () => ({ frames: 0, frameMs: 0, vertices: 0, heapBytes: 0 }),
  runProgram: (source) => window.chipboard.ready.then(() => window.chipboard.runProgram(source)),
  runCase: (text) => window.chipboard.ready.then(() => window.chipboard.runCase(text)),
};
// The page shows the fault itself, whether or not a script is waiting.
window.chipboard.ready.catch(() => {});

showErrorsUntilReady();
if (typeof WebAssembly === 'object') {
  // Here in the head, this work overlaps the rest of the loading.
  window.chipboardBinary = compileFrom(boardUrl, () => showFault('download'));
  window.chipboardBinary.catch(() => {}); // the main script hears of it, once that has loaded
} else {
  showFault('webassembly');
  window.chipboardBinary = new Promise(() => {}); // the main script then has nothing to add
}
applyTheme();
const embed = new URLSearchParams(location.search).get('embed');
if (embed !== null) document.documentElement.dataset.layout = 'embed';
document.documentElement.toggleAttribute('data-board-alone', embed === 'board');
