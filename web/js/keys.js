// Sends keys to the engine, and leaves the browser's own alone.
import { layout } from './app.js';
import { byId } from './dom.js';

/** @typedef {{key: string, help: string, run: () => void}} PageKey a key that the HTML handles itself */

/** @type {Record<string, string>} */
const punctuation = {
  BracketLeft: '[{',
  BracketRight: ']}',
  Comma: ',<',
  Period: '.>',
  Minus: '-_',
  Slash: '/?',
};

/** On a layout of other letters, or with its digits on Shift, a key counts as the US one in its place. */
function latinKey(/** @type {KeyboardEvent} */ { key, code, shiftKey }) {
  if (/^Digit\d$/.test(code) && !shiftKey && !/^[-_]$/.test(key)) return code.slice(5);
  if (!/^[^ -~]$/.test(key)) return key;
  return /^Key[A-Z]$/.test(code) ? code.slice(3) : (punctuation[code]?.[Number(shiftKey)] ?? key);
}

/** The engine's name for a key, or nothing if it belongs to the browser. */
export function nameOf(/** @type {KeyboardEvent} */ event) {
  const { shiftKey } = event;
  const key = latinKey(event);
  // Many keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt, or with Option.
  const typesSymbol = event.getModifierState('AltGraph') || (event.altKey && /^[[\]{}]$/.test(event.key));
  if (typesSymbol) return event.key;
  if (event.altKey) return '';
  const letter = /^[a-z]$/i.test(key) ? (shiftKey ? key.toUpperCase() : key.toLowerCase()) : key; // despite Caps Lock
  if (event.ctrlKey || event.metaKey) return `Ctrl+${letter}`;
  return shiftKey && key.startsWith('Arrow') ? `Shift+${key}` : letter;
}

/**
 * @param {App} app
 * @param {PageKey[]} pageKeys
 * @param {string} name
 * @returns whether the key was used
 */
export function press(app, pageKeys, name, repeats = false) {
  const isUsed = app.engine.key(name, repeats);
  // An embed has none of the page's parts but the field for a move.
  const pageKey =
    isUsed || (layout() === 'embed' && !/^\d$/.test(name))
      ? undefined
      : pageKeys.find(({ key }) => key === name);
  pageKey?.run();
  if (isUsed) app.refresh();
  return isUsed || pageKey !== undefined;
}

/**
 * Whether the focused element has its own use for the key. All other keys go to the board, wherever the focus is.
 * @param {Element} element
 * @param {string} name
 */
function isNeededBy(element, name) {
  if (element.closest('input[type=text], textarea, dialog')) return true;
  if (element.matches('select')) return !name.startsWith('Ctrl+');
  if (element.matches('input[type=range]')) return /Arrow|Home|End/.test(name);
  if (element.matches('.scrolls')) return /^(ArrowUp|ArrowDown)$/.test(name);
  return element.matches('button, a, summary, input') && /^(Enter| )$/.test(name);
}

/** @param {boolean} isShown in place of the hint for the pointer */
const showKeyHint = (isShown) => document.body.classList.toggle('keying', isShown);

/**
 * @param {App} app
 * @param {PageKey[]} pageKeys
 */
export function listenToKeys(app, pageKeys) {
  const canvas = byId('canvas');
  canvas.addEventListener('keyup', ({ key }) => key === 'Tab' && showKeyHint(true));
  canvas.addEventListener('pointerdown', () => showKeyHint(false));
  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const name = nameOf(event);
    if (event.isComposing || isNeededBy(target, name)) return;
    if (!press(app, pageKeys, name, event.repeat) || name === 'Escape') return;
    event.preventDefault();
    if (!name.startsWith('Arrow')) return;
    // The Enter that follows is meant for the board too, and not for whichever button was pressed last.
    canvas.focus({ preventScroll: true });
    showKeyHint(true);
  });
}
