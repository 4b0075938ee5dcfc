// Shows the engine's sentences.
import { currentUrl } from './address.js';
import { announce, byId, setText } from './dom.js';

/** @param {import('./app.js').App} app */
export function showProse(app) {
  const verdict = byId('verdict');
  app.onStatus((status) => {
    setText(verdict, status.verdict);
    if (status.answer) verdict.dataset.answer = status.answer;
    else delete verdict.dataset.answer;
    for (const id of /** @type {const} */ (['hint', 'why', 'error'])) setText(byId(id), status[id]);
    byId('full-page', HTMLAnchorElement).href = currentUrl(app);
    if (status.announcement) announce(status.announcement);
  });
}
