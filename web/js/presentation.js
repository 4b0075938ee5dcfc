// A presentation: no header and no panel, large type, and buttons for what a teacher needs.
import { layout } from './app.js';
import { announce, button, byId, setText } from './dom.js';
import { press } from './keys.js';
import { storedValue } from './storage.js';

// For this tab only, so that it outlasts a reload but is no part of a link.
const presenting = storedValue('presenting', 'sessionStorage');

/**
 * @param {App} app
 * @returns {import('./keys.js').PageKey[]}
 */
export function connectPresentation(app) {
  /** @param {boolean} isOn */
  function present(isOn) {
    if (isOn === (layout() === 'presentation')) return;
    document.documentElement.dataset.layout = isOn ? 'presentation' : 'full';
    presenting.write(isOn ? 'yes' : '');
    if (isOn) document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
    announce(isOn ? 'Presentation. Page Down steps on, and Escape leaves it.' : 'Presentation ended.');
    byId('canvas').focus();
  }

  /** Space belongs to the board, and must not press the button again. */
  const pressing = (/** @type {string} */ key) => () => {
    press(app, [], key);
    byId('canvas').focus();
  };

  if (layout() === 'full' && presenting.read()) document.documentElement.dataset.layout = 'presentation';
  byId('present').addEventListener('click', () => present(true));
  byId('leave-presentation').addEventListener('click', () => present(false));
  for (const [id, key] of Object.entries({ back: 'PageUp', next: 'PageDown', reveal: 'v' })) {
    byId(id).addEventListener('click', pressing(key));
  }

  let listed = '';
  app.onStatus(({ hidden, canGoBack, canGoOn, layers }) => {
    setText(byId('reveal'), hidden ? 'Reveal answers' : 'Hide answers');
    byId('back', HTMLButtonElement).disabled = !canGoBack;
    byId('next', HTMLButtonElement).disabled = !canGoOn;
    if (listed === JSON.stringify(layers)) return;
    listed = JSON.stringify(layers);
    const buttons = layers.map(({ label, key, isOn }) =>
      button(label, pressing(key), { 'aria-pressed': isOn }),
    );
    byId('layers').replaceChildren(...buttons);
  });
  return [
    { key: 'p', help: 'Presentation: on or off', run: () => present(layout() !== 'presentation') },
    { key: 'Escape', help: 'Cancel a move, or leave the presentation', run: () => present(false) },
  ];
}
