// Each game's tab opens it as it was left. The undo history knows that only until a reload, and the address
// holds only the game on show, so the others are kept here.
import { layout } from './app.js';
import { storedValue } from './storage.js';

/** @param {string} game */
const storedLink = (game) => storedValue(`link.${game}`, 'sessionStorage');

/** @param {App} app */
export function keepLeftGames(app) {
  // An embed has no tabs, and may share its storage with the full page.
  if (layout() === 'embed') return;
  for (const { id } of app.games) if (storedLink(id).exists()) app.engine.remember(storedLink(id).read());
  let kept = '';
  app.onStatus(({ game, link, isBusy }) => {
    if (!isBusy && link !== kept) storedLink(game).write((kept = link));
  });
}
