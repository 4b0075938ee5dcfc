// Practice: a set of positions to predict, on the screen or as a worksheet.
import { button, create, withText } from '../js/dom.js';
import { figureFrom } from '../js/paper.js';
import { openKeys, predictions, showCard } from './card.js';
import { deal } from './deal.js';

/** @type {Map<string, {set: ReturnType<typeof deal>, firstTries: Map<number, boolean>}>} */
const sets = new Map();

/** @type {(app: App, course: Course, seed: number) => NonNullable<ReturnType<typeof sets.get>>} */
function setOf(app, course, seed) {
  const { game } = app.status;
  const known = sets.get(`${game} ${seed}`) ?? {
    set: deal(course, seed, (keys) => app.engine.answerOf(`#${game}?${keys}`)),
    firstTries: new Map(),
  };
  sets.set(`${game} ${seed}`, known);
  return known;
}

/** @param {App} app */
export const startPractice = (app) => openKeys(app, `practice=${1 + Math.floor(Math.random() * 99_999)}`);

/** @type {(app: App, course: Course, seed: number) => number} */
export const countQuestions = (app, course, seed) => setOf(app, course, seed).set.length;

/** @type {(app: App, course: Course, seed: number, number: number) => string} */
export const questionKeys = (app, course, seed, number) =>
  `${setOf(app, course, seed).set[number - 1].keys}&answers=hidden&practice=${seed}&question=${number}`;

/**
 * The questions on one sheet, and the key on another.
 * @type {(app: App, course: Course, seed: number) => HTMLElement[]}
 */
export function worksheet(app, course, seed) {
  const { game, rules } = app.status;
  const title = `${app.game().title}, practice set ${seed}`;
  const question = rules.endsWith('?') ? '' : course.question; // the rules may ask it already
  const links = setOf(app, course, seed).set.map(({ keys }) => `#${game}?${keys}`);
  const figures = links.map((link) => figureFrom(app.engine.figureOf(`${link}&answers=hidden`, 260, 280)));
  const questions = figures.map((figure) =>
    create('li', {}, figure, create('p', {}, course.answers.join('  /  '))),
  );
  const key = links.map((link) => {
    const { verdict, reason } = app.engine.explain(link);
    return create('li', {}, withText('p', verdict, 'task'), withText('p', reason));
  });
  return [
    create('h2', {}, title),
    withText('p', `${rules} ${question} Circle your answer.`),
    create('ol', { className: 'questions' }, ...questions),
    create('section', { className: 'key' }, create('h2', {}, `Key: ${title}`), create('ol', {}, ...key)),
  ];
}

/** @type {(app: App, course: Course, seed: number, number: number) => import('./card.js').Card} */
export function showQuestion(app, course, seed, number) {
  const { set, firstTries } = setOf(app, course, seed);
  const { keys } = set[number - 1];
  const place = `practice=${seed}&question=${number}`;
  const quiz = predictions(app, course, { keys, place }, (isRight, why) => {
    if (!firstTries.has(number)) firstTries.set(number, isRight);
    const score = `${[...firstTries.values()].filter(Boolean).length} of ${firstTries.size} right at the first try.`;
    return `${isRight ? 'Right' : 'No'}. ${why} ${score}`;
  });
  const playOut = () =>
    openKeys(app, `${keys}&mode=play${app.status.hidden ? '&answers=hidden' : ''}&${place}`);
  const card = showCard(app, {
    title: `Practice: ${number} of ${set.length}`,
    number,
    names: set.map(() => 'Question'),
    isDone: (each) => firstTries.has(each),
    open: (wanted) => openKeys(app, questionKeys(app, course, seed, wanted)),
    body: [withText('p', course.question, 'task'), quiz.buttons],
    extras: [
      ...(course.canBePlayed ? [button('Play it out', playOut)] : []),
      button('Print worksheet', () => print()),
      button('New set', () => startPractice(app)),
    ],
  });
  return { update: (status) => card.answer(...quiz.feedback(status)), goBy: card.goBy };
}
