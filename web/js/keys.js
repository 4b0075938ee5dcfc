// Sends keys to the engine, and leaves the browser's own alone.
import { layout } from './app.js';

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
  const pageKey = layout() === 'embed' || isUsed ? undefined : pageKeys.find(({ key }) => key === name);
  pageKey?.run();
  if (isUsed) app.refresh();
  return isUsed || pageKey !== undefined;
}

/**
 * @param {App} app
 * @param {PageKey[]} pageKeys
 */
export function listenToKeys(app, pageKeys) {
  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.closest('input, textarea, select, dialog') || event.isComposing) return;
    const name = nameOf(event);
    // Buttons need Enter and Space, and the explanation needs the keys that scroll.
    const isOnBoard = target === document.body || target.id === 'canvas';
    // A clicker must work wherever the focus is.
    const isClicker = layout() === 'presentation' && name.startsWith('Page');
    if (!isOnBoard && !isClicker && !/^(Escape|(Ctrl\+)?\S)$/.test(name)) return;
    if (press(app, pageKeys, name, event.repeat) && name !== 'Escape') event.preventDefault();
  });
}
