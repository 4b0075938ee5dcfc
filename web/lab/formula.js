// The formula card's buttons. The field above them is one of the engine's controls, and needs none of this.
import { byId, create, setText } from '../js/dom.js';
import { valueIn } from '../js/link-keys.js';
import { copyText } from '../js/transfer.js';
import { startWorker } from './connection.js';

/** @typedef {import('#solver-api').Formulas} Formulas */

/** @type {(words: string, formula: string) => HTMLElement[]} */
const formulaLine = (words, formula) =>
  formula ? [create('p', {}, `${words} `, create('code', {}, formula))] : [];

/** @param {App} app */
export function connectFormula(app) {
  const { engine } = app;
  const find = byId('find-formula');
  const report = byId('formula-report');
  const status = byId('formula-status');
  const fallback = byId('formula-text', HTMLTextAreaElement);
  /** @type {ReturnType<typeof startWorker> | undefined} its own, so that a search never holds up the map */
  let worker;
  /** @type {{request: string, problem: string, found?: Formulas, error?: string} | undefined} */
  let search;
  let shown = '';

  const isSearching = () => search !== undefined && !search.found && !search.error;

  function forget() {
    if (isSearching()) {
      worker?.end();
      worker = undefined;
    }
    search = undefined;
  }

  async function start() {
    /** @type {typeof search} */
    const own = { request: engine.formulaRequest(), problem: app.status.problem };
    search = own;
    app.refresh();
    try {
      const { formulas, refusal } = await (worker ??= startWorker(() => {})).findFormulas(own.request);
      if (search !== own) return;
      if (refusal.message) own.error = `${refusal.message}.`;
      else own.found = formulas;
      if (formulas.loses) engine.typeCode('conjecture', formulas.loses, false);
    } catch (error) {
      if (search !== own) return;
      forget();
      search = { ...own, error: /** @type {Error} */ (error).message };
    }
    app.refresh();
  }

  /** @param {boolean} isCpp */
  function copyProgram(isCpp) {
    const { text, error } = engine.writeProgram(
      isCpp,
      search?.found?.draws ?? '',
      search?.found?.grundy ?? '',
    );
    if (error) setText(status, error);
    else copyText(text, `The ${isCpp ? 'C++' : 'Python'} program is`, status, fallback);
  }

  find.addEventListener('click', () => (isSearching() ? (forget(), app.refresh()) : start()));
  byId('copy-python').addEventListener('click', () => copyProgram(false));
  byId('copy-cpp').addEventListener('click', () => copyProgram(true));
  byId('copy-losing').addEventListener('click', () =>
    copyText(search?.found?.losing ?? '', 'The list is', status, fallback),
  );

  app.onStatus(({ problem, link, hidden }) => {
    // A change of the program's format alone leaves the formulas as they are.
    if (search && search.problem !== problem && search.request !== engine.formulaRequest()) forget();
    if (search) search.problem = problem;
    if (hidden) forget();
    const typed = valueIn(link, 'conjecture') ?? '';
    // What was said of a formula is not true of another.
    const found =
      search?.found && (!search.found.loses || search.found.loses === typed) ? search.found : undefined;
    const canCopy = engine.isConjectureRight() || Boolean(found?.grundy);
    const now = JSON.stringify([isSearching(), search?.error, found, canCopy, typed]);
    if (now === shown) return;
    shown = now;
    setText(find, isSearching() ? 'Cancel' : 'Find the formula');
    setText(status, isSearching() ? 'Looking for a formula…' : (search?.error ?? ''));
    report.replaceChildren(
      ...formulaLine('It is a draw if', found?.draws ?? ''),
      ...formulaLine('The Grundy number is', found?.grundy ?? ''),
      ...(found ? [create('p', {}, found.reach)] : []),
    );
    byId('formula').classList.toggle('found', Boolean(found?.loses));
    byId('copy-python').hidden = byId('copy-cpp').hidden = !canCopy;
    byId('copy-losing').hidden = !found?.losing;
    fallback.hidden = !found?.losing;
    fallback.value = found?.losing ?? '';
  });
}
