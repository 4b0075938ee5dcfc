// What a game's course consists of. The courses themselves are in courses/.
import { valueIn } from '../js/link-keys.js';

/**
 * What the board shows. A chapter's functions get this, together with the course's own facts.
 * @typedef {object} Outcome
 * @property {string | number} answer
 * @property {number} moves played so far
 * @property {boolean} over whether the game has ended
 * @property {number} [grundy] for the Lab's claims, from the solver's table
 */

/**
 * @template Facts
 * @typedef {object} Chapter
 * @property {string} title
 * @property {string} text
 * @property {string} [code]
 * @property {string} [starter] a program for the learner to mend
 * @property {string[]} [ownKeys] link keys that hold the learner's own game. The browser keeps them, and
 *   they take the place of the link's
 * @property {string} link the keys of its position
 * @property {string} task
 * @property {(facts: Facts) => boolean} [goal] what the board must meet; without one, the task is to predict
 * @property {(facts: Facts) => string} right said on success
 * @property {(facts: Facts) => string} [wrong] said while the goal is not met, unless it is empty
 * @property {(facts: Facts) => number[] | undefined} [pointsAt] the row and the column that those words name
 * @property {string[]} [keeps] in place of the course's
 * @property {string} [reward] success offers to reveal the map, with these further keys, if any
 * @property {boolean} [editsRules] whether the learner needs the game's own controls
 * @property {boolean} [guesses] whether the learner needs the field for a formula
 * @property {Claim<Facts>[]} claims
 * @property {Attempt} solution for the tests
 * @property {Attempt} slip likewise, a wrong one
 */

/**
 * An answer or a new line for the starter, cells and controls to press, or what to type into each field.
 * @typedef {string | (number[] | string)[] | Record<string, string>} Attempt
 */

/**
 * A quotation from a chapter, and what the tests take it to mean.
 * @template Facts
 * @typedef {object} Claim
 * @property {string} says
 * @property {(facts: Facts) => boolean} [when] the cases that it speaks of, if not all
 * @property {(facts: Facts) => boolean} holds
 */

/** @typedef {(low: number, high: number) => number} Within a random whole number */

/**
 * A level of practice.
 * @typedef {object} Level
 * @property {(within: Within) => Record<string, number>} pick a position's numbers
 * @property {(numbers: Record<string, number>) => string} link the keys of that position
 * @property {(numbers: Record<string, number>) => boolean} [when] whether it belongs to this level
 * @property {string[]} [borderline] numbers, one of which changes the answer if it is one more or one less
 */

/**
 * Deals the set of a seed.
 * @callback Dealer
 * @param {Within} within
 * @param {(keys: string) => string} answerOf empty for a position that is not valid
 * @param {string} rules the course's `ruleKeys`, as in a link
 * @param {number[]} ranges in the Lab, the first and the last value of each number in turn
 * @returns {string[]} the keys of each question
 */

/**
 * What else a course can learn of the board.
 * @typedef {object} Board
 * @property {string} link
 * @property {(keys: string) => {answer: string, reason: string}} explain another position under the same rules
 * @property {boolean} [hasPassed] whether the last program passed, if it was tested under these rules
 * @property {boolean} [isFormulaRight] whether the learner's formula is right on every start
 */

/**
 * @template Facts
 * @typedef {object} Course
 * @property {(numbers: number[], board: Board) => Facts} factsOf names the numbers of the position, and
 *   derives others
 * @property {string[]} [workKeys] link keys that hold the learner's work, besides the position and the moves
 * @property {string[]} keeps link keys that a learner must leave as they are, or its words would be false
 * @property {string[]} answers
 * @property {string} question
 * @property {(answer: string) => string} statement that answer, as a sentence
 * @property {string} summary what the course has shown, for its ending
 * @property {boolean} canBePlayed
 * @property {Chapter<Facts & Outcome>[]} chapters
 * @property {Dealer} practice
 * @property {string[]} [ruleKeys] link keys of the rules, if practice is under whichever are on show
 */

/**
 * @param {Course<object>} course
 * @param {string} line as in a judge's input
 * @param {string} answer
 * @param {Board} board
 */
export const factsOf = (course, line, answer, board) => ({
  ...course.factsOf(line.split(' ').map(Number), board),
  answer: /^\d+$/.test(answer) ? Number(answer) : answer,
});

/** @type {(keys: string[], given: string, link: string) => boolean} */
export const isKept = (keys, given, link) => keys.every((key) => valueIn(given, key) === valueIn(link, key));

/** @type {(link: string, key: string) => number[][]} the rows and columns of a list of cells */
export function cellsIn(link, key) {
  const numbers = valueIn(link, key)?.split(',').map(Number) ?? [];
  return numbers.flatMap((row, i) => (i % 2 === 0 ? [[row, numbers[i + 1]]] : []));
}
