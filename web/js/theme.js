// Light or dark: the system's choice, or the user's, which is kept in localStorage.
const storageKey = 'chipboard.theme';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** @returns {string} system, light or dark */
export function storedTheme() {
  try {
    const stored = localStorage.getItem(storageKey);
    return stored === 'light' || stored === 'dark' ? stored : 'system';
  } catch {
    return 'system'; // storage is refused in some frames and private windows
  }
}

/** @param {string} choice */
export function storeTheme(choice) {
  try {
    localStorage.setItem(storageKey, choice);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

export function applyTheme(choice = storedTheme()) {
  const ofSystem = systemIsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = choice === 'system' ? ofSystem : choice;
}
