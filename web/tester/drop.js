// A file that is dropped outside any field. Without this the browser would leave the page for it.
import { layout } from '../js/app.js';

/** @param {(file: File) => void} receive */
export function listenToDrops(receive) {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (layout() === 'full') receive(event.dataTransfer.files[0]);
  });
}
