// What a chapter and a question of practice share: the card beside the board.
import { byId, create, markCurrent, setText } from '../js/dom.js';

/** @typedef {{update: (status: Status) => void, goBy: (by: number) => void}} Card */

/** @type {(label: string, onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = '') =>
  create('button', { type: 'button', onclick, className }, label);

/** @type {(app: App, keys: string) => void} */
export function openKeys(app, keys) {
  app.act((engine) => engine.openLink(`#${app.status.game}?${keys}`));
}

/** @type {(text: string, className?: string) => HTMLElement} */
export function paragraph(text, className = '') {
  const element = create('p', { className });
  setText(element, text);
  return element;
}

/**
 * Replaces the card. Cards count from 1.
 * @param {App} app
 * @param {{title: string, number: number, names: string[], isDone: (number: number) => boolean,
 *   open: (number: number) => void, body: HTMLElement[], extras: HTMLElement[]}} parts
 */
export function showCard(app, { title, number, names, isDone, open, body, extras }) {
  const root = byId('lesson');
  const heading = create('h2', { tabIndex: -1 }, title);
  const feedback = create('p', { id: 'lesson-feedback' });
  feedback.setAttribute('role', 'status');
  const list = document.createElement('select');
  list.addEventListener('change', () => open(list.selectedIndex + 1));
  list.setAttribute('aria-label', 'Contents');
  const pips = create('span', { className: 'pips' });
  pips.setAttribute('aria-hidden', 'true');

  function showProgress() {
    list.replaceChildren(
      ...names.map((name, i) =>
        create(
          'option',
          { selected: i + 1 === number },
          `${i + 1}. ${name}${isDone(i + 1) ? ' (done)' : ''}`,
        ),
      ),
    );
    pips.replaceChildren(...names.map((_, i) => create('i', { className: isDone(i + 1) ? 'done' : '' })));
    markCurrent(pips.children[number - 1], true);
  }

  /** @param {number} by */
  const goBy = (by) => void (names[number - 1 + by] && open(number + by));
  const [back, next] = [button('Back', () => goBy(-1)), button('Next', () => goBy(1))];
  back.disabled = number === 1;
  next.disabled = number === names.length;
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
    create('div', { className: 'choices' }, ...extras),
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
  return create(
    'div',
    { className: 'choices' },
    ...course.answers.map((choice) => button(choice, () => choose(choice))),
  );
}
