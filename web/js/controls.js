// Shows the engine's one list of controls. lit-html keeps a control's elements for as long as it is listed, and
// writes only what has changed, so the focus, a drag and half-typed text are left alone.
import { render } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { byId } from './dom.js';
import { widgetFor } from './widgets.js';

/**
 * When a row of buttons turns into another, as Why? does into Back and Next, the likeliest takes the focus.
 * @param {Element | null | undefined} row that held the focus
 */
function heirOfFocus(row) {
  const heir = row?.isConnected && (row.querySelector('.primary') ?? row.querySelector('button'));
  return heir instanceof HTMLElement ? heir : byId('canvas');
}

/** @type {Window['chipboard']['controlBox']} */
function controlBox(label) {
  for (const element of document.querySelectorAll('button, input, select, textarea, summary, a')) {
    const names = [
      element.getAttribute('data-label'),
      element.getAttribute('aria-label'),
      element.textContent?.trim(),
    ];
    if (!names.includes(String(label))) continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    if (element.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      return { x, y, width, height };
  }
  return null;
}

/** @param {App} app */
export function showControls(app) {
  const holders = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[id$="-controls"]'));
  app.onStatus(() => {
    const controls = app.engine.controls();
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const row = focused?.closest('[data-kind="buttons"]');
    for (const holder of holders) {
      const own = controls.filter(({ place }) => holder.id === `${place}-controls`);
      render(
        repeat(
          own,
          ({ id }) => id,
          (control) => widgetFor(app, control),
        ),
        holder,
      );
    }
    // An element loses the focus when it is removed, and also when it is only moved.
    if (focused && focused !== document.activeElement)
      (focused.isConnected ? focused : heirOfFocus(row)).focus();
  });
  window.chipboard.controlBox = controlBox;
}
