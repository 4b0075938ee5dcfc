// In Every start, the small board that plays the pair under the pointer.
import { byId, setText } from './dom.js';
import { figureFrom } from './paper.js';

/** @param {App} app */
export function showInset(app) {
  let shown = '';
  app.onStatus(({ inset, link, isSolved }) => {
    byId('inset').hidden = !inset;
    const isDark = document.documentElement.dataset.theme === 'dark';
    const now = inset && [inset, link, isSolved, isDark].join();
    if (now && now !== shown) {
      byId('inset-board').replaceChildren(figureFrom(app.engine.inset(isDark)));
      setText(byId('inset-caption'), `${inset}.`);
    }
    shown = now;
  });
}
