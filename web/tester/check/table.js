// The cases of a check, a page at a time.
import { html, nothing, render } from 'lit-html';
import { byId, setText } from '../../js/dom.js';
import { copyText, download } from '../../js/transfer.js';

/** @typedef {import('#judge-api').CheckRow} CheckRow */

const pageSize = 20;

/** @param {import('../workbench/results.js').PaneResults} results */
export function createTable(results) {
  const wrongOnly = byId('wrong-only', HTMLInputElement);
  const jump = byId('jump', HTMLInputElement);
  const previous = byId('previous-page', HTMLButtonElement);
  const next = byId('next-page', HTMLButtonElement);
  /** @type {Judge} */
  let judge;
  /** @type {import('#judge-api').CheckSummary} */
  let summary;
  let version = 0; // of the results, so that rows that arrive after they are gone are dropped
  /** @type {CheckRow[]} those of the page on show */
  let rows = [];
  let firstIndex = 0;
  let openNumber = 0; // of the case that is on the board

  /** @param {CheckRow} row */
  function openCase({ number, input, expected, given }) {
    openNumber = number;
    results.showCase(input);
    if (summary.hasOutput) results.update({ answers: { input, expected, given, name: `Case ${number}` } });
    drawRows();
  }

  /** @param {CheckRow} row */
  function rowView(row) {
    const { number, input, expected, given, isWrong } = row;
    function open() {
      openCase(row);
      byId('case').scrollIntoView({ block: 'nearest' });
    }
    return html`<tr id="case-${number}" aria-current=${number === openNumber || nothing} @click=${open}>
      <th scope="row">${number}</th>
      <td><button type="button" title="Open on the board">${input}</button></td>
      <td>${expected}</td>
      <td class=${isWrong ? 'wrong' : ''} ?hidden=${!summary.hasOutput}>${given}</td>
    </tr>`;
  }

  const drawRows = () => render(rows.map(rowView), byId('check-rows'));

  /**
   * @param {number} index of a row that the page must hold
   * @returns {Promise<CheckRow | undefined>} that row, unless the results are gone
   */
  async function showPage(index) {
    const total = wrongOnly.checked ? summary.failures : summary.cases;
    const [own, start] = [version, index - (index % pageSize)];
    const fetched = await judge.rows(wrongOnly.checked, start, pageSize);
    if (own !== version) return undefined;
    [rows, firstIndex] = [fetched, start];
    drawRows();
    const range = total ? `${start + 1} to ${start + rows.length} of ${total}` : 'None';
    setText(byId('page-range'), wrongOnly.checked && total ? `${range}, smallest first` : range);
    const focused = document.activeElement;
    previous.disabled = start === 0;
    next.disabled = start + pageSize >= total;
    // A disabled button would drop the keyboard's place.
    if (focused === next && next.disabled) previous.focus();
    if (focused === previous && previous.disabled) next.focus();
    return rows[index - start];
  }

  function answerParts() {
    const step = 100_000;
    const length = Math.ceil(summary.cases / step);
    return Promise.all(Array.from({ length }, (_, i) => judge.answers(i * step, step)));
  }

  /** @param {string} message */
  function refuseJump(message) {
    byId('jump-error').textContent = message;
    jump.setAttribute('aria-invalid', String(Boolean(message)));
    if (message) byId('jump-error').scrollIntoView({ block: 'nearest' });
  }

  jump.addEventListener('input', () => refuseJump(''));
  wrongOnly.addEventListener('change', () => showPage(0));
  previous.addEventListener('click', () => showPage(firstIndex - pageSize));
  next.addEventListener('click', () => showPage(firstIndex + pageSize));
  byId('jump-form').addEventListener('submit', async (event) => {
    event.preventDefault();
    // Judges say "the 18th token differs".
    const number = Number(jump.value.replace(/[\s,]|(st|nd|rd|th)$/gi, ''));
    const exists = Number.isInteger(number) && number >= 1 && number <= summary.cases;
    refuseJump(exists ? '' : `The case must be a number from 1 to ${summary.cases}.`);
    if (!exists) return;
    wrongOnly.checked = false;
    const row = await showPage(number - 1);
    if (!row) return;
    openCase(row);
    byId(`case-${number}`).querySelector('button')?.focus();
  });
  byId('copy-answers').addEventListener('click', async () =>
    copyText(
      (await answerParts()).join(''),
      'Answers',
      byId('answers-status'),
      byId('answers-fallback', HTMLTextAreaElement),
    ),
  );
  byId('download-answers').addEventListener('click', async () =>
    download(new Blob(await answerParts(), { type: 'text/plain' }), 'answers.txt'),
  );

  return {
    hide() {
      version += 1;
      byId('check-cases').hidden = true;
    },

    /**
     * Opens the smallest failure too, if there is one, and gives it.
     * @param {typeof judge} owner
     * @param {typeof summary} result
     */
    async show(owner, result) {
      [judge, summary] = [owner, result];
      const own = version;
      openNumber = 0;
      refuseJump('');
      byId('given-heading').hidden = byId('wrong-only-label').hidden = !summary.hasOutput;
      byId('answers-status').textContent = '';
      byId('answers-fallback').hidden = true;
      // With a page or less, the right ones around them are no burden.
      wrongOnly.checked = summary.failures > 0 && summary.cases > pageSize;
      const [[smallest]] = await Promise.all([judge.rows(true, 0, 1), showPage(0)]);
      if (own !== version) return undefined;
      byId('check-cases').hidden = false;
      if (smallest) openCase(smallest);
      return smallest;
    },
  };
}
