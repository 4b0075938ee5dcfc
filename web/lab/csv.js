// The table of every start, in Share.
import { button, byId } from '../js/dom.js';
import { copyText, download } from '../js/transfer.js';

// More would choke whatever they were pasted into.
const mostRowsToCopy = 200_000;

/** @param {App} app */
export function connectCsv(app) {
  const { engine } = app;
  const status = byId('share-status');
  let isWriting = false;

  function copy() {
    const rows = isWriting ? 0 : engine.startCsv();
    if (rows === 0) return;
    if (rows > mostRowsToCopy) {
      status.textContent = `The table has ${rows.toLocaleString('en')} rows, which is too many to copy. Download it instead.`;
      return;
    }
    let text = '';
    for (let piece; piece?.share !== 1; text += new TextDecoder().decode(piece.bytes))
      piece = engine.nextCsv();
    copyText(text, 'Table', status, byId('share-fallback', HTMLTextAreaElement));
  }

  async function save() {
    if (isWriting || engine.startCsv() === 0) return;
    isWriting = true;
    const parts = [];
    for (;;) {
      const { bytes, share } = engine.nextCsv();
      parts.push(new Blob([bytes]));
      if (share === 1) break;
      status.textContent = `Writing the table: ${Math.round(share * 100)}%`;
      await new Promise((resolve) => setTimeout(resolve));
    }
    isWriting = false;
    download(new Blob(parts, { type: 'text/csv' }), 'chipboard-lab.csv');
    status.textContent = 'Downloaded chipboard-lab.csv.';
  }

  const buttons = [
    button('Copy table', copy, { id: 'copy-table' }),
    button('Download CSV', save, { id: 'download-csv' }),
  ];
  byId('share-others').append(...buttons);
  app.onStatus(({ game, answer, hidden }) => {
    for (const each of buttons) each.hidden = game !== 'lab' || !answer || hidden;
  });
}
