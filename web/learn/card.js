// What a chapter and a question of practice share: the card beside the board.
import { button, byId, create, markCurrent, setText, withText } from '../js/dom.js';
import { courses } from './courses.js';
import { openKeys } from './hiding.js';
import { doneChapters } from './progress.js';

/** @typedef {'right' | 'wrong' | 'revealed'} Mark */
/** @typedef {{mark: Mark, text: string, cell?: number[]} | undefined} Feedback with the cell that it names, if any */
/** @typedef {{update: (status: Status) => void, goBy: (by: number) => void}} Card */
/** @typedef {{title: string, sentences: string[], buttons: HTMLElement[]}} Ending */

/** @param {HTMLElement[]} buttons */
export const choices = (buttons) => create('div', { className: 'choices' }, ...buttons);

/** @type {(name: string, ...children: HTMLElement[]) => HTMLElement} */
const scroller = (name, ...children) =>
  create('div', { className: `${name} scrolls`, tabIndex: 0 }, ...children);

/** @param {App} app */
export function closeButton(app) {
  return button('Close', () => {
    app.act((engine) => engine.leaveStudy());
    byId('canvas').focus();
  });
}

/** @type {(app: App, cell?: number[]) => void} none takes the highlight away */
export function highlight(app, [row, column] = [0, 0]) {
  app.engine.highlight(row, column);
  app.requestFrame();
}

/** Learn opens the course of the game on show, and the others are one press away. @param {App} app */
function courseLinks(app) {
  const links = app.games
    .filter(({ id }) => courses.has(id))
    .map(({ id, title }) => {
      const link = button(title, () => openCourse(app, id), { 'aria-label': `Course: ${title}` });
      markCurrent(link, id === app.status.game);
      return link;
    });
  return create(
    'nav',
    { className: 'courses', 'aria-label': 'Courses' },
    create('span', {}, 'Courses'),
    ...links,
  );
}

/** @type {(app: App, game: string) => void} at its first chapter that is not done */
export function openCourse(app, game) {
  const next = courses.get(game)?.chapters.findIndex((_, i) => !doneChapters(game).includes(i + 1)) ?? 0;
  openKeys(app, `lesson=${Math.max(next, 0) + 1}`, game);
}

/** @param {HTMLElement[]} parts whose heading gets the focus, if the card or Learn had it */
function fillCard(...parts) {
  const root = byId('lesson');
  const hadFocus = root.contains(document.activeElement) || document.activeElement?.id === 'learn-button';
  root.replaceChildren(...parts);
  if (hadFocus) root.querySelector('h2')?.focus();
}

/**
 * Replaces the card. Cards count from 1, and after the last comes the ending.
 * @param {App} app
 * @param {{title: string, number: number, names: string[], markOf: (number: number) => Mark | undefined,
 *   open: (number: number) => void, body: HTMLElement[], ask: HTMLElement[], extras: HTMLElement[],
 *   ending: () => Ending, editsRules?: boolean, guesses?: boolean}} parts
 */
export function showCard(
  app,
  { title, number, names, markOf, open, body, ask, extras, ending, editsRules, guesses },
) {
  document.body.classList.toggle('editing', editsRules === true);
  document.body.classList.toggle('guessing', guesses === true);
  const feedback = create('p', { id: 'lesson-feedback', role: 'status' });
  const result = scroller('result', feedback, courseLinks(app));
  const list = create('select', { 'aria-label': 'Contents' });
  const pips = create('span', { className: 'pips', 'aria-hidden': true });
  const isLast = number === names.length;
  let hasEnded = false;

  function showProgress() {
    const marks = names.map((_, i) => markOf(i + 1));
    const labels = names.map((name, i) => `${i + 1}. ${name}${marks[i] ? ` (${marks[i]})` : ''}`);
    list.replaceChildren(
      ...labels.map((label, i) => create('option', { selected: i + 1 === number }, label)),
    );
    pips.replaceChildren(...marks.map((mark) => create('i', { className: mark ?? '' })));
    markCurrent(pips.children[number - 1], !hasEnded);
  }

  function showEnding() {
    const { title: heading, sentences, buttons } = ending();
    const words = scroller(
      'body',
      create('h2', { tabIndex: -1 }, heading),
      ...sentences.map((each) => withText('p', each)),
      courseLinks(app),
    );
    return [words, scroller('result extras', choices(buttons))];
  }

  /** @param {boolean} isEnding */
  function show(isEnding) {
    hasEnded = isEnding;
    back.disabled = number === 1 && !hasEnded;
    next.disabled = hasEnded;
    fillCard(...(hasEnded ? showEnding() : own), row);
    showProgress();
  }

  /** @param {number} by */
  function goBy(by) {
    if (hasEnded || (isLast && by > 0)) show(by > 0);
    else if (number + by >= 1) open(number + by);
  }

  list.onchange = () => (list.selectedIndex + 1 === number ? show(false) : open(list.selectedIndex + 1));
  const back = button('Back', () => goBy(-1));
  const next = button(isLast ? 'Finish' : 'Next', () => goBy(1));
  const row = create(
    'div',
    { className: 'row' },
    back,
    create('span', { className: 'menu' }, pips, list),
    next,
    closeButton(app),
  );
  const own = [
    scroller('body', create('h2', { tabIndex: -1 }, title), ...body),
    create('div', { className: 'ask' }, ...ask),
    result,
    create('div', { className: 'extras' }, choices(extras)),
  ];
  show(false);

  return {
    goBy,
    hasEnded: () => hasEnded,
    /** @param {Feedback} said */
    answer(said) {
      if (feedback.textContent === (said?.text ?? '')) return;
      highlight(app, said?.cell);
      setText(feedback, said?.text ?? '');
      feedback.className = said?.mark ?? '';
      result.classList.toggle('filled', said !== undefined);
      result.scrollTop = 0;
      next.classList.toggle('primary', said !== undefined && said.mark !== 'wrong');
      showProgress();
    },
  };
}
