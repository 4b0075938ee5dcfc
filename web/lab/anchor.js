// The sentences above the rules' controls grow and shrink with every change. This keeps those controls where
// they are while the pointer is among them, so that a second tap on the pad lands on the same cell.
import { byId } from '../js/dom.js';

/** @param {App} app */
export function keepRulesInPlace(app) {
  const [column, controls] = [byId('column'), byId('line-controls')];
  /** @type {number | undefined} where their top was, when one was pressed */
  let top;
  let place = '';

  function release() {
    top = undefined;
    controls.style.marginTop = column.style.paddingBottom = '';
  }

  function hold() {
    if (top === undefined) return;
    controls.style.marginTop = '';
    const drift = controls.getBoundingClientRect().top - top;
    const wanted = column.scrollTop + drift;
    // Scrolling makes up for it. Past either end of the column, so does blank space.
    if (wanted < 0) controls.style.marginTop = `${-wanted}px`;
    if (wanted > column.scrollHeight - column.clientHeight) column.style.paddingBottom = '60vh';
    column.scrollTop = wanted;
  }

  function where() {
    const { game, mode, openStep, lastFrame, lesson, practice } = app.status;
    return [game, mode, openStep, lastFrame, lesson, practice].join();
  }
  controls.addEventListener('pointerdown', () => {
    if (app.status.game !== 'lab' || app.status.mode !== 'map') return;
    top = controls.getBoundingClientRect().top;
    place = where();
  });
  // The user is scrolling, or has turned to something else.
  for (const type of ['wheel', 'pointercancel', 'keydown']) {
    column.addEventListener(type, () => (top = undefined), { passive: true });
  }
  column.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && release());
  addEventListener('pointerdown', ({ target }) => column.contains(/** @type {Node} */ (target)) || release());
  column.addEventListener('pointerdown', () => (top = undefined), { capture: true });
  // After the other listeners have written their sentences.
  app.onStatus(() => (place === where() ? queueMicrotask(hold) : release()));
}
