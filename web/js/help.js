// The rules and the list of keys.
import { byId, create } from './dom.js';
import { press } from './keys.js';

/** @param {string} key */
function labelOf(key) {
  if (key === ' ') return 'Space';
  return /^[A-Z]$/.test(key)
    ? `Shift+${key}`
    : key.replace('Arrow', '').replace(/^[a-z]$/, (letter) => letter.toUpperCase());
}

/**
 * @param {App} app
 * @param {import('./keys.js').PageKey[]} pageKeys
 * @returns {import('./keys.js').PageKey}
 */
export function connectHelp(app, pageKeys) {
  const dialog = byId('help', HTMLDialogElement);

  /**
   * Each line is a button that presses its key: a screen reader on a phone has no other way to the panel.
   * @param {{key: string, help: string}} shortcut
   */
  function lineFor({ key, help }) {
    const onclick = () => {
      dialog.close();
      press(app, pageKeys, key);
    };
    const line = create('button', { type: 'button', onclick }, create('kbd', {}, labelOf(key)), help);
    return create('li', {}, line);
  }

  function open() {
    byId('help-rules').textContent = app.game().rules;
    byId('help-keys').replaceChildren(...[...app.engine.shortcuts(), ...pageKeys].map(lineFor));
    dialog.showModal();
  }
  byId('help-button').addEventListener('click', open);
  return { key: '?', help: 'Rules and keys', run: open };
}
