// Practice: a set of positions to predict.
import { button, withText } from '../js/dom.js';
import { keysFrom, valueIn, withKeys } from '../js/link-keys.js';
import { storedValue } from '../js/storage.js';
import { showCard } from './card.js';
import { isKept } from './course.js';
import { randomFrom } from './deal.js';
import { hidingIf, openExactly, openKeys } from './hiding.js';
import { createQuiz } from './quiz.js';

/** @type {Map<string, {set: string[], firstTries: Map<number, import('./card.js').Mark>}>} */
const sets = new Map();

/** @type {(app: App, course: Course) => string} nothing, where a game's rules are fixed */
export const rulesOf = (app, course) => keysFrom(app.status.link, course.ruleKeys ?? []);

/** @param {string} rules in which the key `b` only says that Bob has a chip, and not where it stands */
export const nameOfRules = (rules) => (valueIn(rules, 'b') ? withKeys(rules, 'b=') : rules);

// Each question moves Bob's chip, so the link cannot say where the user put it.
const placedRules = storedValue('practice', 'sessionStorage');

/** @type {(app: App, course: Course) => void} for when the user has placed the chips, and not a question */
export function keepPlacing(app, course) {
  if (course.ruleKeys) placedRules.write(rulesOf(app, course));
}

/** @type {(app: App, course: Course) => string} the rules on show, with Bob where the user last put him */
export function rulesAsPlaced(app, course) {
  const [shown, placed] = [rulesOf(app, course), placedRules.read()];
  return app.status.practice && nameOfRules(placed) === nameOfRules(shown) ? placed : shown;
}

/** @type {(app: App, course: Course, seed: number) => NonNullable<ReturnType<typeof sets.get>>} */
function setOf(app, course, seed) {
  const { game } = app.status;
  const rules = rulesOf(app, course);
  const name = `${game} ${nameOfRules(rules)} ${seed}`;
  const known = sets.get(name) ?? {
    set: course.practice(
      randomFrom(seed),
      (keys) => app.engine.answerOf(`#${game}?${keys}`),
      rules,
      app.engine.rangesOf(app.status.link),
    ),
    firstTries: new Map(),
  };
  sets.set(name, known);
  return known;
}

/** @type {(app: App, course: Course) => void} */
export function startPractice(app, course) {
  const rules = rulesAsPlaced(app, course);
  const seed = 1 + Math.floor(Math.random() * 99_999);
  openKeys(app, rules ? withKeys(rules, `answers=hidden&practice=${seed}&fresh=on`) : `practice=${seed}`);
}

/** @type {(app: App, course: Course, seed: number, number: number) => string} */
export const questionKeys = (app, course, seed, number) =>
  withKeys(setOf(app, course, seed).set[number - 1], `answers=hidden&practice=${seed}&question=${number}`);

/** @type {(app: App, course: Course, seed: number) => string[]} */
export const questionsOf = (app, course, seed) => setOf(app, course, seed).set;

/** @type {(app: App, course: Course, seed: number) => import('./card.js').Ending} */
function endingOf(app, course, seed) {
  const { set, firstTries } = setOf(app, course, seed);
  const numbers = set.map((_, i) => i + 1);
  /** @type {(mark: import('./card.js').Mark | undefined) => number[]} */
  const marked = (mark) => numbers.filter((number) => firstTries.get(number) === mark);
  const others = { Wrong: marked('wrong'), Revealed: marked('revealed'), 'Not answered': marked(undefined) };
  function again() {
    firstTries.clear();
    openKeys(app, questionKeys(app, course, seed, 1));
  }
  return {
    title: 'The end of the set',
    sentences: [
      `You got ${marked('right').length} of ${set.length} right at the first try.`,
      ...Object.entries(others)
        .filter(([, list]) => list.length > 0)
        .map(([name, list]) => `${name}: question${list.length > 1 ? 's' : ''} ${list.join(', ')}.`),
    ],
    buttons: [
      button('New set', () => startPractice(app, course), { className: 'primary' }),
      button('This set again', again),
    ],
  };
}

/** @type {(app: App, course: Course, seed: number, number: number) => import('./card.js').Card} */
export function showQuestion(app, course, seed, number) {
  const { set, firstTries } = setOf(app, course, seed);
  const keys = set[number - 1];
  const place = `practice=${seed}&question=${number}`;
  const quiz = createQuiz(app, course, {
    keys,
    place,
    onMark: (mark) => firstTries.has(number) || firstTries.set(number, mark),
  });
  const playOut = () => openExactly(app, hidingIf(withKeys(keys, `mode=play&${place}`), app.status.hidden));
  const card = showCard(app, {
    title: `Practice: ${number} of ${set.length}`,
    number,
    names: set.map(() => 'Question'),
    markOf: (each) => firstTries.get(each),
    open: (wanted) => openKeys(app, questionKeys(app, course, seed, wanted)),
    body: course.ruleKeys ? [withText('p', app.status.rules)] : [],
    ask: [
      withText(
        'p',
        app.status.mover ? 'Is this winning or losing, for the player to move?' : course.question,
        'task',
      ),
      quiz.buttons,
    ],
    extras: [
      ...(course.canBePlayed ? [button('Play it out', playOut)] : []),
      button('Print worksheet', () => print()),
      button('New set', () => startPractice(app, course)),
    ],
    ending: () => endingOf(app, course, seed),
  });
  return {
    update(status) {
      if (!isKept(course.ruleKeys ?? [], keys, status.link)) keepPlacing(app, course);
      card.answer(quiz.feedback(status));
    },
    goBy: (by) => (by > 0 && quiz.isOpen() && !card.hasEnded() ? quiz.reveal() : card.goBy(by)),
  };
}
