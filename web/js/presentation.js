// A presentation: the same page without its header, in large type, with the switches in view.
import { layout } from './app.js';
import { announce, byId } from './dom.js';
import { press } from './keys.js';
import { storedValue } from './storage.js';

// For this tab only, so that it outlasts a reload but is no part of a link.
const presenting = storedValue('presenting', 'sessionStorage');

/** @param {boolean} isOn */
function setLayout(isOn) {
  document.documentElement.dataset.layout = isOn ? 'presentation' : 'full';
  byId('settings', HTMLDetailsElement).open = isOn;
}

/**
 * @param {App} app
 * @returns {import('./keys.js').PageKey[]}
 */
export function connectPresentation(app) {
  /** @param {boolean} isOn */
  function present(isOn) {
    if (isOn === (layout() === 'presentation')) return;
    setLayout(isOn);
    presenting.write(isOn ? 'yes' : '');
    if (isOn) document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
    announce(isOn ? 'Presentation. Page Down steps on, and Escape leaves it.' : 'Presentation ended.');
    byId('canvas').focus();
  }

  if (layout() === 'full' && presenting.read()) setLayout(true);
  byId('present').addEventListener('click', () => present(true));
  byId('leave-presentation').addEventListener('click', () => present(false));
  // A clicker has only two keys, so its next step from a hidden position is the answer. Play has moves to
  // step through, and a lesson has its own order.
  addEventListener(
    'keydown',
    (event) => {
      const { hidden, mode, lesson, practice } = app.status;
      if (
        event.key !== 'PageDown' ||
        layout() !== 'presentation' ||
        !hidden ||
        mode === 'play' ||
        lesson ||
        practice
      )
        return;
      event.stopPropagation();
      event.preventDefault();
      press(app, [], 'v');
    },
    { capture: true },
  );
  return [
    { key: 'p', help: 'Presentation: on or off', run: () => present(layout() !== 'presentation') },
    {
      key: 'Escape',
      help: 'Cancel a move, close the reason, or leave the presentation',
      run: () => present(false),
    },
  ];
}
