// What the page prints: the figures and the reason, in place of the canvas.
import { byId, create, withText } from './dom.js';
import { withKeys } from './link-keys.js';

/** @param {string} svg from the engine, which escapes its text */
export const figureFrom = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;

/**
 * @param {App} app
 * @param {() => Element[] | undefined} worksheet
 */
export function connectPaper(app, worksheet) {
  function position() {
    const { link, rules, verdict, steps, remark, hidden, position: line, hasWhy, openStep } = app.status;
    // The whole reason is printed, so its last picture stands beside the one on show.
    const figures = hasWhy && !openStep ? [link, withKeys(link, `why=${steps.length}`)] : [link];
    return [
      withText('h2', verdict),
      withText('p', `${rules} Here ${app.status.fields} = ${line}.`),
      ...figures.map((each) =>
        figureFrom(app.engine.figureOf(each, figures.length > 1 ? 340 : 680, figures.length > 1 ? 400 : 600)),
      ),
      create('ol', {}, ...steps.map(({ title, text }) => withText('li', `${title}: ${text}`))),
      withText('p', hidden ? '' : remark),
    ];
  }

  addEventListener('beforeprint', () => byId('paper').replaceChildren(...(worksheet() ?? position())));
  addEventListener('afterprint', () => byId('paper').replaceChildren());
}
