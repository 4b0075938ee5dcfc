// A game's course is the file of its id in courses/.
// Its conditions may name a case's fields, `answer`, `moves`, `over`, `blockers` and the course's `facts`.

/**
 * @typedef {object} Chapter
 * @property {string} title
 * @property {string} text
 * @property {string} [code]
 * @property {string} link the keys of its position
 * @property {string} task
 * @property {string} [goal] what the board must meet; left out, the task is to predict the answer
 * @property {string} right said on success, with any {fact} filled in
 * @property {{when: string, say: string}[]} [wrong] otherwise the first that holds is said
 * @property {string[]} [keeps] in place of the course's
 * @property {boolean} [offersTest] ends in Test my program
 * @property {{says: string, when: string, then: string}[]} [claims] quotes, and what the tests take them to mean
 * @property {string | number[][]} [solution] for the tests: an answer, or cells to click. So is `slip`
 *
 * @typedef {object} Level
 * @property {Record<string, [string, string]>} pick the range of each number, in order
 * @property {string} link
 * @property {string} [when]
 * @property {string[]} [borderline] numbers, one of which changes the answer if it is one more or one less
 *
 * @typedef {object} Course
 * @property {string[]} fields
 * @property {Record<string, string>} facts
 * @property {string[]} keeps link keys that a learner must leave as they are, or its words would be false
 * @property {string[]} answers
 * @property {string} question
 * @property {boolean} canBePlayed
 * @property {Chapter[]} chapters
 * @property {Level[]} practice
 */

/** @type {(link: string, key: string) => string | null} */
export const valueIn = (link, key) => new URLSearchParams(link.replace(/^#\w+\?/, '')).get(key);

/** @type {(keys: string[], given: string, link: string) => boolean} */
export const isKept = (keys, given, link) => keys.every((key) => valueIn(given, key) === valueIn(link, key));

/** @type {(game: string) => Promise<Course | undefined>} nothing if the game has none */
export async function loadCourse(game) {
  try {
    return (await import(`./courses/${game}.json`)).default;
  } catch {
    return undefined;
  }
}
