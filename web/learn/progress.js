// The chapters that were done, kept in localStorage as {"chips": [1, 2]}.
import { storedValue } from '../js/storage.js';

const stored = storedValue('lessons');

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
