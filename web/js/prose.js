// Shows the engine's sentences: the board's question, the verdict, and the reason.
import { currentUrl } from './address.js';
import { announce, byId, create, setText } from './dom.js';

/** @param {string} title in which a control may stand for one of the words */
function showTitle(title) {
  const word = byId('title-controls').textContent ?? '';
  const at = word ? title.indexOf(word) : title.length;
  setText(byId('title-start'), title.slice(0, at));
  setText(byId('title-end'), title.slice(at + word.length));
}

/**
 * All the steps are in the page, for scripts that read the reason. Why shows one of them at a time.
 * @param {Status} status
 */
function showSteps({ steps, hasWhy, openStep }) {
  const list = byId('steps');
  while (list.children.length > steps.length) list.lastElementChild?.remove();
  for (const [i, { title, text }] of steps.entries()) {
    const item =
      list.children[i] ?? list.appendChild(create('li', {}, create('b', {}), ' ', create('p', {}), ' '));
    const [heading, body] = /** @type {HTMLElement[]} */ ([...item.children]);
    item.toggleAttribute('hidden', hasWhy && openStep !== i + 1);
    setText(heading, hasWhy && steps.length > 1 ? `${i + 1} of ${steps.length}: ${title}` : title);
    setText(body, text);
  }
}

/** @param {App} app */
export function showProse(app) {
  const column = byId('column');
  let place = '';
  const verdict = byId('verdict');
  const problem = byId('problem', HTMLAnchorElement);
  let announced = 0;
  app.onStatus((status) => {
    // Another picture has other controls, which start at the top.
    const now = `${status.game} ${status.mode} ${status.openStep > 0}`;
    if (place !== now) column.scrollTop = 0;
    place = now;
    showTitle(status.title);
    showSteps(status);
    for (const id of /** @type {const} */ (['rules', 'hint', 'remark', 'error']))
      setText(byId(id), status[id]);
    // The engine knows that it waits for a table, but not whether one is on its way.
    setText(verdict, app.solver.hasFailed() ? 'Not solved.' : status.verdict);
    setText(byId('key-hint'), status.keyHint);
    if (status.answer) verdict.dataset.answer = status.answer;
    else delete verdict.dataset.answer;
    setText(problem, app.game().problemName);
    problem.href = app.game().problemUrl;
    document.body.classList.toggle('playing', status.mode === 'play');
    document.body.classList.toggle('counting', status.mode === 'every-start');
    document.body.classList.toggle('remarking', status.remark !== '');
    document.body.classList.toggle('explaining', status.openStep > 0);
    document.body.classList.toggle('unplayed', !status.hasMoves);
    document.body.classList.toggle('tooling', status.hasTool);
    document.body.classList.toggle('impartial', status.mover !== '' && status.mode !== 'play');
    byId('full-page', HTMLAnchorElement).href = currentUrl(app);
    if (status.announcement && status.announcementNumber !== announced) announce(status.announcement);
    announced = status.announcementNumber;
  });
}
