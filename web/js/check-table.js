// The results of Check tests: the totals, and a page of cases at a time.
import { byId, create, markCurrent, setText } from './dom.js';
import { copyText, download } from './transfer.js';

const pageSize = 20;

/** @param {import('./side.js').Side} side */
export function createTable(side) {
  const wrongOnly = byId('wrong-only', HTMLInputElement);
  const jump = byId('jump', HTMLInputElement);
  const previous = byId('previous-page', HTMLButtonElement);
  const next = byId('next-page', HTMLButtonElement);
  /** @type {Judge} */
  let judge;
  /** @type {import('#judge-api').CheckSummary} */
  let summary;
  let first = 0;
  let current = 0;

  /** @param {number} number */
  function openCase(number) {
    current = number;
    side.showCase(judge.rows(false, number - 1, 1)[0].input);
    for (const row of byId('check-rows').children) markCurrent(row, row.id === `case-${number}`);
  }

  /** @param {import('#judge-api').CheckRow} row */
  function rowFor({ number, input, expected, given, isWrong }) {
    const onclick = () => {
      openCase(number);
      side.closeIfCovering();
    };
    const row = create(
      'tr',
      { id: `case-${number}`, onclick },
      create('th', { scope: 'row' }, String(number)),
      create('td', {}, create('button', { type: 'button', title: 'Open on the board' }, input)),
      create('td', {}, expected),
      create('td', { className: isWrong ? 'wrong' : '', hidden: !summary.hasOutput }, given),
    );
    markCurrent(row, number === current);
    return row;
  }

  /** @param {number} index of a row that the page must hold */
  function showPage(index) {
    const total = wrongOnly.checked ? summary.failures : summary.cases;
    first = index - (index % pageSize);
    const rows = judge.rows(wrongOnly.checked, first, pageSize);
    byId('check-rows').replaceChildren(...rows.map(rowFor));
    const range = total ? `${first + 1} to ${first + rows.length} of ${total}` : 'None';
    setText(byId('page-range'), wrongOnly.checked && total ? `${range}, smallest first` : range);
    const focused = document.activeElement;
    previous.disabled = first === 0;
    next.disabled = first + pageSize >= total;
    // A disabled button would drop the keyboard's place.
    if (focused === next && next.disabled) previous.focus();
    if (focused === previous && previous.disabled) next.focus();
  }

  function answerParts() {
    const step = 100_000;
    return Array.from({ length: Math.ceil(summary.cases / step) }, (_, i) => judge.answers(i * step, step));
  }

  /** @param {string} message */
  function refuseJump(message) {
    byId('jump-error').textContent = message;
    jump.setAttribute('aria-invalid', String(Boolean(message)));
    if (message) byId('jump-error').scrollIntoView({ block: 'nearest' });
  }

  jump.addEventListener('input', () => refuseJump(''));
  wrongOnly.addEventListener('change', () => showPage(0));
  previous.addEventListener('click', () => showPage(first - pageSize));
  next.addEventListener('click', () => showPage(first + pageSize));
  byId('jump-form').addEventListener('submit', (event) => {
    event.preventDefault();
    // Judges say "the 18th token differs".
    const number = Number(jump.value.replace(/[\s,]|(st|nd|rd|th)$/gi, ''));
    const exists = Number.isInteger(number) && number >= 1 && number <= summary.cases;
    refuseJump(exists ? '' : `The case must be a number from 1 to ${summary.cases}.`);
    if (!exists) return;
    wrongOnly.checked = false;
    showPage(number - 1);
    openCase(number);
    byId(`case-${number}`).querySelector('button')?.focus();
  });
  byId('copy-answers').addEventListener('click', () =>
    copyText(
      answerParts().join(''),
      'Answers',
      byId('answers-status'),
      byId('answers-fallback', HTMLTextAreaElement),
    ),
  );
  byId('download-answers').addEventListener('click', () =>
    download(new Blob(answerParts(), { type: 'text/plain' }), 'answers.txt'),
  );

  return {
    hide() {
      byId('check-results').hidden = true;
      byId('check-totals').textContent = '';
    },

    /**
     * Opens the smallest failure too, if there is one.
     * @param {typeof judge} owner
     * @param {typeof summary} result
     */
    show(owner, result) {
      [judge, summary] = [owner, result];
      current = 0;
      refuseJump('');
      side.showFindings(summary.groups, summary.notes);
      setText(byId('check-totals'), summary.totals);
      byId('given-heading').hidden = byId('wrong-only-label').hidden = !summary.hasOutput;
      byId('answers-status').textContent = '';
      byId('answers-fallback').hidden = true;
      // With a page or less, the right ones around them are no burden.
      wrongOnly.checked = summary.failures > 0 && summary.cases > pageSize;
      showPage(0);
      if (summary.failures > 0) openCase(judge.rows(true, 0, 1)[0].number);
    },
  };
}
