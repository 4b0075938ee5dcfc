// What a chapter and a question of practice share: the card beside the board.
import { button, byId, create, markCurrent, setText } from '../js/dom.js';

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
  const scroller = create(
    'div',
    { className: 'body', tabIndex: 0 },
    heading,
    ...body,
    feedback,
    choices(extras),
  );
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
      next.classList.toggle('primary', isRight);
      showProgress();
      if (text)
        scroller.scrollTop += Math.min(
          feedback.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 4,
          Math.max(0, feedback.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom),
        );
    },
  };
}

/**
 * A button for each answer. Pressing one reveals the position and calls back with whether it was right.
 * @param {App} app
 * @param {Course} course
 * @param {{keys: string, place: string}} position `place` has the keys that say which card it is
 * @param {(isRight: boolean, why: string) => void} onAnswer
 */
export function predictions(app, course, { keys, place }, onAnswer) {
  const revealed = keys.replace(/&(answers|show)=[^&]*/g, '');
  /** @param {string} choice */
  function choose(choice) {
    const { answer, verdict, reason } = app.engine.explain(`#${app.status.game}?${revealed}`);
    openKeys(app, `${revealed}&${place}`);
    onAnswer(choice === answer, `${verdict} ${reason}`);
  }
  return choices(course.answers.map((choice) => button(choice, () => choose(choice))));
}
