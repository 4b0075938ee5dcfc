// What a chapter and a question of practice share: the card beside the board.
import { button, byId, create, markCurrent, setText } from '../js/dom.js';
import { isKept } from './course.js';

/** @typedef {{update: (status: Status) => void, goBy: (by: number) => void}} Card */

/** @type {(app: App, keys: string) => void} */
export const openKeys = (app, keys) => app.act((engine) => engine.openLink(`#${app.status.game}?${keys}`));

/** @param {HTMLElement[]} buttons */
const choices = (buttons) => create('div', { className: 'choices' }, ...buttons);

/**
 * Replaces the card. Cards count from 1.
 * @param {App} app
 * @param {{title: string, number: number, names: string[], isDone: (number: number) => boolean,
 *   open: (number: number) => void, body: HTMLElement[], extras: HTMLElement[]}} parts
 */
export function showCard(app, { title, number, names, isDone, open, body, extras }) {
  const root = byId('lesson');
  const heading = create('h2', { tabIndex: -1 }, title);
  const feedback = create('p', { id: 'lesson-feedback', role: 'status' });
  const list = create('select', { 'aria-label': 'Contents', onchange: () => open(list.selectedIndex + 1) });
  const pips = create('span', { className: 'pips', 'aria-hidden': true });

  function showProgress() {
    const labels = names.map((name, i) => `${i + 1}. ${name}${isDone(i + 1) ? ' (done)' : ''}`);
    list.replaceChildren(
      ...labels.map((label, i) => create('option', { selected: i + 1 === number }, label)),
    );
    pips.replaceChildren(...names.map((_, i) => create('i', { className: isDone(i + 1) ? 'done' : '' })));
    markCurrent(pips.children[number - 1], true);
  }

  /** @param {number} by */
  const goBy = (by) => void (names[number - 1 + by] && open(number + by));
  const back = button('Back', () => goBy(-1), { disabled: number === 1 });
  const next = button('Next', () => goBy(1), { disabled: number === names.length });
  const leave = button('Close', () => {
    app.act((engine) => engine.leaveStudy());
    byId('canvas').focus();
  });

  const hadFocus = root.contains(document.activeElement) || document.activeElement?.id === 'learn-button';
  const buttons = choices(extras);
  const scroller = create('div', { className: 'body', tabIndex: 0 }, heading, ...body, feedback, buttons);
  root.replaceChildren(
    scroller,
    create('div', { className: 'row' }, back, create('span', { className: 'menu' }, pips, list), next, leave),
  );
  if (hadFocus) heading.focus();
  showProgress();

  return {
    goBy,
    /** @type {(isRight: boolean, text: string) => void} empty text takes the last away */
    answer(isRight, text) {
      if (feedback.textContent === text) return;
      setText(feedback, text);
      feedback.className = isRight ? 'right' : 'wrong';
      next.classList.toggle('primary', isRight && !next.disabled);
      showProgress();
      if (!text) return;
      // As far as the buttons below it, if its start stays in view.
      const [view, said, below] = [scroller, feedback, buttons].map((each) => each.getBoundingClientRect());
      scroller.scrollTop += Math.min(said.top - view.top - 4, Math.max(0, below.bottom + 4 - view.bottom));
    },
  };
}

/**
 * A button for each answer, which reveals the position. What is said of it lasts while that is on show.
 * @param {App} app
 * @param {Course} course
 * @param {{keys: string, place: string}} position `place` has the keys that say which card it is
 * @param {(isRight: boolean, why: string) => string} wordsFor
 */
export function predictions(app, course, { keys, place }, wordsFor) {
  const revealed = keys.replace(/&(answers|show)=[^&]*/g, '');
  const { state, answer, verdict, reason } = app.engine.explain(`#${app.status.game}?${revealed}`);
  /** @type {[boolean, string]} */
  let said = [false, ''];
  /** @param {string} choice */
  function choose(choice) {
    said = [choice === answer, wordsFor(choice === answer, `${verdict} ${reason}`)];
    openKeys(app, `${revealed}&${place}`);
  }
  return {
    buttons: choices(course.answers.map((choice) => button(choice, () => choose(choice)))),
    /** @type {(status: Status) => [isRight: boolean, text: string]} */
    feedback({ position, moves, link, hidden }) {
      if (hidden) said = [false, ''];
      if (moves > 0) return [false, ''];
      if (position === state && isKept(course.keeps, keys, link)) return said;
      return [false, 'This is not the position of the question. An answer brings that back.'];
    },
  };
}
