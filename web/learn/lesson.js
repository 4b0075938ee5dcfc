// One chapter: its words, and its answer to what the learner does on the board.
import { layout } from '../js/app.js';
import { button, byId, create, setText, withText } from '../js/dom.js';
import { keysFrom, valueIn, withKeys } from '../js/link-keys.js';
import { choices, showCard } from './card.js';
import { factsOf, isKept } from './course.js';
import { openExactly, openKeys, revealing } from './hiding.js';
import { startPractice } from './practice.js';
import { doneChapters, markDone, ownGame } from './progress.js';
import { createQuiz } from './quiz.js';

/** @type {(course: Course, number: number) => string} */
export function chapterKeys(course, number) {
  const { link, ownKeys = [] } = course.chapters[number - 1];
  return withKeys(withKeys(link, keysFrom(ownGame.read(), ownKeys)), `lesson=${number}`);
}

/** An embed and a presentation have no header, and so no Test my program. @param {App} app */
const testButtons = (app) =>
  app.openStarter && layout() === 'full'
    ? [button('Test my program', () => byId('program-button').click())]
    : [];

/** @type {(app: App, course: Course) => import('./card.js').Ending} */
function endingOf(app, course) {
  const done = doneChapters(app.status.game);
  const left = course.chapters.map((_, i) => i + 1).filter((number) => !done.includes(number));
  const count = course.chapters.length;
  const practice = button('Practice', () => startPractice(app, course), {
    className: left.length ? '' : 'primary',
  });
  const goOn = left.slice(0, 1).map((number) =>
    button(`Go to chapter ${number}`, () => openKeys(app, chapterKeys(course, number)), {
      className: 'primary',
    }),
  );
  return {
    title: left.length ? 'The end of the course' : 'You have finished the course',
    sentences: [
      left.length
        ? `You have done ${count - left.length} of the ${count} chapters.`
        : `All ${count} chapters are done.`,
      course.summary,
    ],
    buttons: [...goOn, practice, ...testButtons(app)],
  };
}

/**
 * @param {App} app
 * @param {Course} course
 * @param {number} number from 1
 * @returns {import('./card.js').Card}
 */
export function showChapter(app, course, number) {
  const { game } = app.status;
  const chapter = course.chapters[number - 1];
  const { starter, ownKeys = [] } = chapter;
  const open = (/** @type {number} */ wanted) => openKeys(app, chapterKeys(course, wanted));
  function startAgain() {
    if (chapter.editsRules) openKeys(app, withKeys(chapter.link, `lesson=${number}`));
    else open(number);
    byId('canvas').focus();
  }
  const start = app.engine.explain(`#${game}?${revealing(chapter.link)}`);
  /** @type {(link: string) => import('./course.js').Board} */
  const boardOf = (link) => ({
    link,
    hasPassed: app.lastTest?.problem === app.status.problem ? app.lastTest.hasPassed : undefined,
    isFormulaRight: app.engine.isConjectureRight(),
    explain: (keys) =>
      app.engine.explain(withKeys(`#${game}?${keysFrom(link, course.ruleKeys ?? [])}`, keys)),
  });
  const quiz = chapter.goal
    ? undefined
    : createQuiz(app, course, {
        keys: chapter.link,
        place: `lesson=${number}`,
        praise: chapter.right(factsOf(course, start.state, start.answer, boardOf(chapter.link))),
        onMark: (mark) => mark === 'right' && markDone(game, number),
      });

  const showMap = () =>
    openExactly(app, withKeys(revealing(app.status.link).split('?')[1], chapter.reward ?? ''));
  const reward = button('Show the map', showMap, { hidden: true });
  const { openStarter } = app;
  const starterButtons =
    starter && openStarter
      ? [choices([button('Open the program', () => openStarter(starter), { className: 'primary' })])]
      : [];
  // A program must have the moves of the game on the board, whoever made that.
  const rules = create('p', {});
  // A page that cannot run the program still shows it.
  const code = chapter.code ?? (openStarter ? undefined : starter);
  const card = showCard(app, {
    title: `${number}. ${chapter.title}`,
    number,
    names: course.chapters.map(({ title }) => title),
    markOf: (each) => (doneChapters(game).includes(each) ? 'right' : undefined),
    open,
    body: [
      ...(starter ? [rules] : []),
      withText('p', chapter.text),
      ...(code ? [create('pre', {}, code)] : []),
    ],
    ask: [withText('p', chapter.task, 'task'), ...(quiz ? [quiz.buttons] : []), ...starterButtons],
    extras: [reward, button('Start again', startAgain), button('Practice', () => startPractice(app, course))],
    ending: () => endingOf(app, course),
    editsRules: chapter.editsRules,
    guesses: chapter.guesses,
  });

  const isSameTask = (/** @type {string} */ link) =>
    isKept(chapter.keeps ?? course.keeps, chapter.link, link);

  /** @type {(status: Status) => import('./card.js').Feedback} */
  function judge({ state, moves, isOver, link, verdict, remark, hidden, isSolved }) {
    if (!isSameTask(link)) {
      return { mark: 'wrong', text: 'Not yet. That changes the task itself. Undo it, or start again.' };
    }
    // A task about the start has nothing to say of a game played from it.
    if (!isSolved || (moves > 0 && valueIn(chapter.link, 'mode') !== 'play')) return undefined;
    const hasWorked = starter || !isKept(course.workKeys ?? [], chapter.link, link);
    if (state === start.state && moves === start.moves && !hasWorked) return undefined;
    const answer = app.engine.answerOf(revealing(link));
    const facts = { ...factsOf(course, state, answer, boardOf(link)), moves, over: isOver };
    if (chapter.goal?.(facts)) {
      markDone(game, number);
      return { mark: 'right', text: `Right. ${chapter.right(facts)}` };
    }
    const advice = chapter.wrong?.(facts);
    const reason = hidden || starter || valueIn(link, 'rules') ? '' : moves ? remark : verdict;
    const text = `Not yet. ${advice} ${reason}`.trim();
    return advice ? { mark: 'wrong', text, cell: chapter.pointsAt?.(facts) } : undefined;
  }

  return {
    update(status) {
      if (status.isBusy) return;
      const hasOwnGame = !isKept(ownKeys, chapter.link, status.link) && isSameTask(status.link);
      if (hasOwnGame) ownGame.write(keysFrom(status.link, ownKeys));
      setText(rules, status.rules);
      const feedback = (quiz?.feedback ?? judge)(status);
      card.answer(feedback);
      reward.hidden = chapter.reward === undefined || feedback?.mark !== 'right' || !status.hidden;
    },
    goBy(by) {
      const mayReveal = by > 0 && !card.hasEnded();
      if (mayReveal && quiz?.isOpen()) quiz.reveal();
      else if (mayReveal && chapter.reward !== undefined && app.status.hidden) showMap();
      else card.goBy(by);
    },
  };
}
