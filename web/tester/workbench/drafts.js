// Keeps each game's source in the browser, so that neither another tab nor a replacement can lose it.
//
// Every tab writes drafts of its own to localStorage, and none writes over another's. The tab's own text is
// also in sessionStorage, which a reload keeps. A new tab opens the newest draft, and Undo reaches the others.
import { storedNames, storedValue } from '../../js/storage.js';

const mostDrafts = 10;
// Browsers allow a site about 5 million characters in all.
const mostCharacters = 2e6;

/** @typedef {{name: string, savedAt: number, text: string}} Draft */

/** @type {(game: string) => Draft[]} the newest first */
function draftsOf(game) {
  const drafts = storedNames(`source.${game}.`).map((name) => {
    const value = storedValue(name).read();
    const lineEnd = value.indexOf('\n');
    return { name, savedAt: Number(value.slice(0, lineEnd)), text: value.slice(lineEnd + 1) };
  });
  return drafts.sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {string} game whose oldest drafts go, as do those that a newer one repeats */
function prune(game) {
  const kept = new Set();
  let characters = 0;
  for (const { name, text } of draftsOf(game)) {
    const isKept = !kept.has(text) && kept.size < mostDrafts && characters + text.length <= mostCharacters;
    if (!isKept) storedValue(name).remove();
    else if (kept.add(text)) characters += text.length;
  }
}

/** @param {string} game */
export function openDrafts(game) {
  const ofThisTab = storedValue(`source.${game}`, 'sessionStorage');
  /** @type {ReturnType<typeof storedValue> | undefined} */
  let draft;

  // The first format had one source for all games, which is now the oldest draft of each.
  const storedTexts = () => [...draftsOf(game).map(({ text }) => text), storedValue('source').read()];

  return {
    /** @param {string} text */
    has: (text) => storedTexts().includes(text),

    /** @returns {string[]} the oldest first, ending with the one to show */
    texts() {
      const [shown, ...others] = new Set([
        ...(ofThisTab.exists() ? [ofThisTab.read()] : []),
        ...storedTexts(),
      ]);
      return [...others.filter(Boolean).reverse(), shown];
    },

    /**
     * @param {string} text
     * @param {boolean} isReplacement which starts a new draft, and leaves the one before
     * @returns {boolean} whether it will outlast the tab
     */
    save(text, isReplacement) {
      const isNew = isReplacement || !draft;
      if (isNew || !draft) draft = storedValue(`source.${game}.${Math.random().toString(36).slice(2)}`);
      ofThisTab.write(text);
      const isSaved = draft.write(`${Date.now()}\n${text}`);
      if (isNew && isSaved) prune(game);
      return isSaved;
    },
  };
}
