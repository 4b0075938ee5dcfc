// One of the two texts of a check: typed, pasted, opened or dropped.
import { connectPicker, find } from '../../js/dom.js';

// A text area freezes the page on much more, so a longer paste is kept as a file.
const longestShown = 200_000;

/** @param {number} bytes */
export const describeSize = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * @param {HTMLElement} root
 * @param {() => void} onArrival called after a paste, and when a file has arrived
 * @param {() => void} onEdit called when the user has changed the text in any other way
 */
export function createTextBox(root, onArrival, onEdit) {
  const area = find('textarea', HTMLTextAreaElement, root);
  const attachment = find('.attachment', HTMLElement, root);
  const remove = find('[data-removes]', HTMLElement, root);
  /** @type {File | undefined} */
  let file;
  /** @type {Blob | undefined} until the text changes in another way */
  let lastPaste;

  /** @param {File | undefined} next */
  function attach(next) {
    const hadFocus = document.activeElement === area || document.activeElement === remove;
    file = next;
    lastPaste = undefined;
    area.hidden = Boolean(file);
    attachment.hidden = !file;
    if (file) find('span', HTMLElement, attachment).textContent = `${file.name}, ${describeSize(file.size)}`;
    if (hadFocus) (file ? remove : area).focus();
  }

  /** @param {File | undefined} arrived */
  function receive(arrived) {
    if (!arrived) return;
    attach(arrived);
    onArrival();
  }

  /** @param {string} text which goes in at the caret, or takes the place of a file */
  function insert(text) {
    const { value, selectionStart, selectionEnd } = area;
    const [before, after] = file ? ['', ''] : [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const whole = before + text + after;
    if (whole.length > longestShown) attach(new File([whole], 'Pasted text'));
    else {
      attach(undefined);
      area.value = whole;
      area.selectionEnd = area.value.length - after.length;
    }
    onPasted(text);
  }

  /** @param {string} text */
  function onPasted(text) {
    lastPaste = new Blob([text]);
    onArrival();
  }

  // On the root, so that a paste also replaces a file, which hides the area.
  root.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text) return receive(event.clipboardData?.files[0]);
    // The browser's own paste can be undone.
    const fits = area.value.length + text.length <= longestShown;
    if (event.target === area && fits) return void setTimeout(onPasted, 0, text); // once it is in the area
    event.preventDefault();
    insert(text);
  });
  // A phone's keyboard pastes by "typing", which Chromium does one slow line at a time.
  area.addEventListener('beforeinput', (event) => {
    if (event.inputType !== 'insertText' || !event.data || event.data.length < 1000) return;
    event.preventDefault();
    insert(event.data);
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
  area.addEventListener('input', () => {
    lastPaste = undefined;
    onEdit();
  });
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
    lastPaste: () => lastPaste,
    /** @returns {Blob | undefined} */
    blob: () => file ?? (area.value.trim() ? new Blob([area.value]) : undefined),
  };
}
