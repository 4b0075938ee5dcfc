// One of the two texts of Check tests: typed, pasted, opened or dropped.
import { find } from './dom.js';

// A text area freezes the page on much more, so a longer paste is kept as a file.
const longestShown = 200_000;

/** @param {number} bytes */
export const describeSize = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * @param {HTMLElement} root
 * @param {() => void} onWhole called when a whole text has arrived at once
 */
export function createSource(root, onWhole) {
  const area = find('textarea', HTMLTextAreaElement, root);
  const picker = find('input', HTMLInputElement, root);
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

  // On the root, so that a new paste also replaces an attached one.
  root.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length > longestShown || (file && text)) {
      event.preventDefault();
      receive(new File([text], 'Pasted text'));
    } else if (text) {
      setTimeout(onWhole); // once the text is in the area
    } else {
      receive(event.clipboardData?.files[0]);
    }
  });
  // A phone's keyboard pastes by "typing", which Chromium does one slow line at a time.
  area.addEventListener('beforeinput', (event) => {
    if (event.inputType !== 'insertText' || !event.data || event.data.length < 1000) return;
    event.preventDefault();
    if (event.data.length > longestShown) return receive(new File([event.data], 'Pasted text'));
    area.setRangeText(event.data, area.selectionStart, area.selectionEnd, 'end');
    onWhole();
  });
  root.addEventListener('dragover', () => root.classList.add('awaits-drop'));
  root.addEventListener('dragleave', () => root.classList.remove('awaits-drop'));
  root.addEventListener('drop', (event) => {
    root.classList.remove('awaits-drop');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
  find('[data-opens]', HTMLElement, root).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    receive(picker.files?.[0]);
    picker.value = ''; // so that the same file can be opened again after it has changed
  });
  remove.addEventListener('click', () => attach(undefined));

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
