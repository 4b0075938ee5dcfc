// Getting things out of the page: the clipboard and downloads.
import { create } from './dom.js';

/**
 * Where the clipboard is refused, the text is shown, selected, for the user to copy.
 * @param {string} text
 * @param {string} what such as "Link"
 * @param {HTMLElement} status
 * @param {HTMLTextAreaElement} fallback
 */
export async function copyText(text, what, status, fallback) {
  try {
    await navigator.clipboard.writeText(text);
    fallback.hidden = true;
    status.textContent = `${what} copied.`;
  } catch {
    status.textContent = 'The browser refused the clipboard. Copy the selected text yourself.';
    fallback.hidden = false;
    fallback.value = text;
    fallback.focus();
    fallback.select();
  }
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
