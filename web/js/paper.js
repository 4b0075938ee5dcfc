// What the page prints: the figure and its reason, in place of the canvas.
import { byId, create, withText } from './dom.js';

/** @param {string} svg from the engine, which escapes its text */
export const figureFrom = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;

/**
 * @param {App} app
 * @param {() => HTMLElement[] | undefined} worksheet
 */
export function connectPaper(app, worksheet) {
  function position() {
    const { link, rules, verdict, steps, remark, hidden, position: line } = app.status;
    return [
      withText('h2', verdict),
      withText('p', `${rules} Here ${app.game().fields} = ${line}.`),
      figureFrom(app.engine.figureOf(link, 680, 600)),
      create('ol', {}, ...steps.map(({ title, text }) => withText('li', `${title}: ${text}`))),
      withText('p', hidden ? '' : remark),
    ];
  }

  addEventListener('beforeprint', () => byId('paper').replaceChildren(...(worksheet() ?? position())));
  addEventListener('afterprint', () => byId('paper').replaceChildren());
}
