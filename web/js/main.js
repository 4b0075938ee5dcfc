import { syncAddress } from './address.js';
import { createApp } from './app.js';
import { startCanvas } from './canvas.js';
import { connectCheck } from './check.js';
import { showFault } from './cover.js';
import { byId } from './dom.js';
import { loadEngine } from './engine.js';
import { connectHeader } from './header.js';
import { connectHelp } from './help.js';
import { listenToKeys } from './keys.js';
import { listenToPointers } from './pointer.js';
import { showProse } from './prose.js';
import { connectShare } from './share.js';

/** @param {import('./app.js').App} app */
function connectHtml(app) {
  // The HTML shares the canvas's font, which is then downloaded once.
  document.fonts.add(new FontFace('Inter', app.engine.font(false), { weight: '400' }));
  document.fonts.add(new FontFace('Inter', app.engine.font(true), { weight: '600' }));

  showProse(app);
  syncAddress(app);
  const pageKeys = connectHeader(app);
  pageKeys.push(connectHelp(app, pageKeys));
  listenToKeys(app, pageKeys);
  connectShare(app);
  connectCheck(app);
  for (const dialog of document.querySelectorAll('dialog')) {
    const close = () => (dialog.popover ? dialog.hidePopover() : dialog.close());
    dialog.querySelector('[data-closes]')?.addEventListener('click', close);
  }
  app.publish();
  document.body.classList.remove('loading');
}

async function main() {
  if (typeof WebAssembly !== 'object') return showFault('webassembly');
  const canvas = byId('canvas', HTMLCanvasElement);
  const engine = await loadEngine(canvas).catch(() => undefined);
  if (!engine) return showFault('download');

  engine.start(location.hash);
  const app = createApp(engine);
  connectHtml(app);
  if (!engine.openCanvas()) return showFault('webgl');
  listenToPointers(app, canvas);
  startCanvas(app, canvas);
  dispatchEvent(new Event('chipboard:ready'));
}

main();
