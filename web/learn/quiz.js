// A question that is answered with a button. That reveals the position, and says why.
import { button } from '../js/dom.js';
import { valueIn, withKeys } from '../js/link-keys.js';
import { choices } from './card.js';
import { isKept } from './course.js';
import { openExactly, revealing } from './hiding.js';

/** @typedef {import('./card.js').Mark} Mark */

/** @type {(answer: string, mover: string) => string} `mover` is as in the status */
const wordFor = (answer, mover) =>
  !mover || answer === 'Draw' ? answer : answer === mover ? 'Winning' : 'Losing';

/**
 * @param {App} app
 * @param {Course} course
 * @param {{keys: string, place: string, praise?: string, onMark: (mark: Mark) => void}} question `place` has
 *   the keys that say which card it is, and `praise` takes the reason's place after a right answer
 */
export function createQuiz(app, course, { keys, place, praise, onMark }) {
  const { state, answer, reason } = app.engine.explain(`#${app.status.game}?${revealing(keys)}`);
  const { mover } = app.status;
  const statement =
    mover && answer !== 'Draw' ? `It is ${wordFor(answer, mover).toLowerCase()}.` : course.statement(answer);
  const why = `${statement} ${reason}`;
  const words = { right: `Right. ${praise ?? why}`, wrong: `No. ${why}`, revealed: why };
  /** @type {{mark: Mark, choice?: string} | undefined} */
  let result;
  let wasSeen = false;

  /** @param {string} [choice] none if the answer is only shown */
  function settle(choice) {
    if (result) return;
    const graded = choice === answer ? 'right' : 'wrong';
    result = { mark: choice === undefined || wasSeen ? 'revealed' : graded, choice };
    onMark(result.mark);
  }

  /** @param {string} [choice] */
  function reveal(choice) {
    settle(choice);
    openExactly(app, withKeys(revealing(keys), place));
  }

  const buttons = course.answers.map((choice) =>
    button(wordFor(choice, mover), () => reveal(choice), { 'aria-label': wordFor(choice, mover) }),
  );
  return {
    buttons: choices(buttons),
    reveal: () => reveal(),
    isOpen: () => result === undefined,

    /** @type {(status: Status) => import('./card.js').Feedback} */
    feedback({ caseLine, moves, link, hidden, isOver }) {
      // Uncovered colours, or a game played to its end, give the answer away too.
      wasSeen ||= isOver || /map|counts/.test(valueIn(link, 'show') ?? '');
      if (hidden) result = undefined;
      else settle();
      for (const [i, choice] of course.answers.entries()) {
        const shown = result && choice === answer ? (result.mark === 'right' ? 'right' : 'revealed') : '';
        buttons[i].className = result?.mark === 'wrong' && choice === result.choice ? 'wrong' : shown;
      }
      if (moves > 0) return undefined;
      if (caseLine !== state || !isKept(course.keeps, keys, link)) {
        return {
          mark: 'revealed',
          text: 'This is not the position of the question. An answer brings that back.',
        };
      }
      return result && { mark: result.mark, text: words[result.mark] };
    },
  };
}
