// One of the two texts of a check: typed, pasted, opened or dropped.
import { connectPicker, find } from '../../js/dom.js';

// A text area freezes the page on much more, so a longer paste is kept as a file.
const longestShown = 200_000;

/** @param {number} bytes */
export const describeSize = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * @param {HTMLElement} root
 * @param {() => void} onWhole called when a whole text has arrived at once
 * @param {() => void} onEdit called when the user has changed the text in any other way
 */
export function createSource(root, onWhole, onEdit) {
  const area = find('textarea', HTMLTextAreaElement, root);
  const attachment = find('.attachment', HTMLElement, root);
  const remove = find('[data-removes]', HTMLElement, root);
  /** @type {File | undefined} */
  let file;

  /** @param {File | undefined} next */
  function attach(next) {
    const hadFocus = document.activeElement === area || document.activeElement === remove;
    file = next;
    area.hidden = Boolean(file);
    attachment.hidden = !file;
    if (file) find('span', HTMLElement, attachment).textContent = `${file.name}, ${describeSize(file.size)}`;
    if (hadFocus) (file ? remove : area).focus();
  }

  /** @param {File | undefined} arrived */
  function receive(arrived) {
    if (!arrived) return;
    attach(arrived);
    onWhole();
  }

  /** @param {string} text which is a whole file, and so replaces what was there */
  function replaceWith(text) {
    if (text.length > longestShown) return receive(new File([text], 'Pasted text'));
    attach(undefined);
    area.value = text;
    onWhole();
  }

  // On the root, so that a new paste also replaces an attached one.
  root.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text) return receive(event.clipboardData?.files[0]);
    // A word or a line that is pasted into the middle, or over a part, mends the text.
    const isMending = !file && area.selectionEnd < area.value.trimEnd().length && !text.trim().includes('\n');
    if (isMending && text.length < longestShown) return void setTimeout(onWhole); // once it is in the area
    event.preventDefault();
    replaceWith(text);
  });
  // A phone's keyboard pastes by "typing", which Chromium does one slow line at a time.
  area.addEventListener('beforeinput', (event) => {
    if (event.inputType !== 'insertText' || !event.data || event.data.length < 1000) return;
    event.preventDefault();
    replaceWith(event.data);
  });
  root.addEventListener('dragover', () => root.classList.add('awaits-drop'));
  root.addEventListener('dragleave', () => root.classList.remove('awaits-drop'));
  root.addEventListener('drop', (event) => {
    root.classList.remove('awaits-drop');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
  connectPicker(find('[data-opens]', HTMLElement, root), find('input', HTMLInputElement, root), receive);
  area.addEventListener('input', onEdit);
  remove.addEventListener('click', () => {
    attach(undefined);
    onEdit();
  });

  return {
    area,
    attach,
    receive,
    clear() {
      area.value = '';
      attach(undefined);
    },
    /** @returns {Blob | undefined} */
    blob: () => file ?? (area.value.trim() ? new Blob([area.value]) : undefined),
  };
}
