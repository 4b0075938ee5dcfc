// Builds the HTML of the engine's one list of controls, and keeps it up to date.
import { byId } from './dom.js';
import { createWidget } from './widgets.js';

/** @param {App} app */
export function showControls(app) {
  /** @type {Map<string, import('./widgets.js').Widget>} */
  let widgets = new Map();

  // A widget lasts as long as its control does, so it keeps the focus and any drag.
  app.onStatus(() => {
    const controls = app.engine.controls();
    const earlier = widgets;
    const focused = document.activeElement;
    widgets = new Map();
    for (const control of controls) {
      const key = `${control.place} ${control.kind} ${control.id}`;
      widgets.set(key, earlier.get(key) ?? createWidget(app, control));
    }
    for (const [key, { element }] of earlier) if (!widgets.has(key)) element.remove();

    /** @type {Record<string, number>} */
    const counts = {};
    for (const [i, widget] of [...widgets.values()].entries()) {
      const { place } = controls[i];
      const holder = byId(`${place}-controls`);
      const next = holder.children[(counts[place] = (counts[place] ?? -1) + 1)];
      if (next !== widget.element) holder.insertBefore(widget.element, next ?? null);
      widget.update(controls[i]);
    }
    if (focused && !focused.isConnected && document.activeElement === document.body) byId('canvas').focus();
  });

  window.chipboard.controlBox = (label) => {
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
  };
}
