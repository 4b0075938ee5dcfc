// Light or dark: the system's choice, or the user's, which is kept in localStorage.
import { storedValue } from './storage.js';

export const storedChoice = storedValue('theme');

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export const storedTheme = () => ['light', 'dark'].find((theme) => theme === storedChoice.read()) ?? 'system';

export function applyTheme(choice = storedTheme()) {
  const ofSystem = systemIsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = choice === 'system' ? ofSystem : choice;
}
