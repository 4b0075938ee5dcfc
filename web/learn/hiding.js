// Opens the cards' links. A question hides its own answers until it is answered. A teacher may also switch Hide
// answers on, and that holds from card to card, until it is switched off.
import { valueIn, withKeys, withoutKeys } from '../js/link-keys.js';

let isHiddenByUser = false;
let isOpening = false;
let wasHidden = false;

/** @param {string} keys */
export const revealing = (keys) => withoutKeys(keys, ['answers', 'show']);

/** @param {string} keys */
const hides = (keys) => valueIn(keys, 'answers') === 'hidden';

/** @type {(keys: string, isHidden: boolean) => string} */
export const hidingIf = (keys, isHidden) => (isHidden ? withKeys(keys, 'answers=hidden') : keys);

/** @type {(app: App, keys: string, game?: string) => void} exactly as they are */
export function openExactly(app, keys, game = app.status.game) {
  isOpening = true;
  app.act((engine) => engine.openLink(`#${game}?${keys}`));
  isOpening = false;
}

/** @type {(app: App, keys: string, game?: string) => void} */
export const openKeys = (app, keys, game) => openExactly(app, hidingIf(keys, isHiddenByUser), game);

/**
 * @param {Status} status
 * @param {string | undefined} keys of the card's own link, if this status opens another card
 */
export function followHiding({ hidden }, keys) {
  const isCardsOwn = keys === undefined ? hidden === wasHidden : hides(keys);
  if (!isOpening && !isCardsOwn) isHiddenByUser = hidden;
  wasHidden = hidden;
}
