// What localStorage keeps of the courses: the chapters that were done, as {"chips": [1, 2]}, and the game that
// the learner has made.
import { storedValue } from '../js/storage.js';

const stored = storedValue('lessons');

/** As link keys. */
export const ownGame = storedValue('lessons.game');

function readAll() {
  try {
    return { ...JSON.parse(stored.read()) };
  } catch {
    return {};
  }
}

/** @type {(game: string) => number[]} */
export function doneChapters(game) {
  const done = readAll()[game];
  return Array.isArray(done) ? done : [];
}

/** @type {(game: string, chapter: number) => void} */
export function markDone(game, chapter) {
  const done = doneChapters(game);
  if (!done.includes(chapter)) stored.write(JSON.stringify({ ...readAll(), [game]: [...done, chapter] }));
}
