// One chapter: its words, and its answer to what the learner does on the board.
import { button, byId, create, withText } from '../js/dom.js';
import { openKeys, predictions, showCard } from './card.js';
import { evaluate, factsOf, fillIn } from './conditions.js';
import { startPractice } from './practice.js';
import { doneChapters, markDone } from './progress.js';

/** @type {(course: Course, number: number) => string} */
export const chapterKeys = (course, number) => `${course.chapters[number - 1].link}&lesson=${number}`;

/**
 * @param {App} app
 * @param {Course} course
 * @param {number} number from 1
 * @returns {import('./card.js').Card}
 */
export function showChapter(app, course, number) {
  const { game } = app.status;
  const chapter = course.chapters[number - 1];
  /** @param {number} wanted */
  const open = (wanted) => openKeys(app, chapterKeys(course, wanted));
  const start = app.engine.explain(`#${game}?${chapter.link}`);

  /** @type {(isRight: boolean, text: string) => void} */
  function answer(isRight, text) {
    if (isRight) markDone(game, number);
    card.answer(isRight, text);
  }

  const body = [withText('p', chapter.text)];
  if (chapter.code) body.push(create('pre', {}, chapter.code));
  body.push(withText('p', chapter.task, 'task'));
  if (!chapter.goal) {
    body.push(
      predictions(app, course, { keys: chapter.link, place: `lesson=${number}` }, (isRight, why) =>
        answer(isRight, isRight ? `Right. ${chapter.right}` : `No. ${why}`),
      ),
    );
  }
  const extras = [
    button('Start again', () => (open(number), card.answer(false, ''))),
    button('Practice', () => startPractice(app)),
  ];
  if (chapter.offersTest && byId('program-button').offsetParent) {
    extras.unshift(button('Test my program', () => byId('program-button').click(), { className: 'primary' }));
  }
  const card = showCard(app, {
    title: `${number}. ${chapter.title}`,
    number,
    names: course.chapters.map(({ title }) => title),
    isDone: (each) => doneChapters(game).includes(each),
    open,
    body,
    extras,
  });

  /** @param {Status} status */
  function update({ isBusy, state, answer: result, moves, isOver, link, verdict, remark }) {
    if (!chapter.goal || isBusy) return;
    const blockers = (new URLSearchParams(link.split('?')[1]).get('blocks')?.split(',').length ?? 0) / 2;
    if (state === start.state && result === start.answer && moves === start.moves && !blockers)
      return answer(false, '');
    const facts = { ...factsOf(course, state, result), moves, over: isOver, blockers };
    if (evaluate(chapter.goal, facts)) return answer(true, `Right. ${fillIn(chapter.right, facts)}`);
    const slip = chapter.wrong?.find(({ when }) => evaluate(when, facts));
    answer(
      false,
      slip ? `Not yet. ${fillIn(slip.say, facts)} ${moves ? remark : result && verdict}`.trim() : '',
    );
  }
  return { update, goBy: card.goBy };
}
