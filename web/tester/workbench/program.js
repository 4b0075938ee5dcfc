// The workbench's pane for a source: it runs the program, and says how far that has got.
import { describeSize } from '../check/source.js';
import { byId, setText } from '../../js/dom.js';
import { examples } from './examples.js';
import { createOpenCase, isInView } from './open-case.js';
import { firstSentenceOf, outdated, resultOf } from './report.js';
import { createProgramSource } from './source.js';
import { createStepper } from './stepper.js';
import { hasRuntimes, testProgram } from './testing.js';

const sourceName = /\.(py|c|cc|cpp|cxx|c\+\+|java|[cm]?js|go|rs|kt|cs|pas|rb|hs|php)$/i;

/**
 * @param {App} app
 * @param {import('./results.js').PaneResults} results
 * @param {(file: File) => void} onDrop for a file that falls on the editor
 */
export function connectProgram(app, results, onDrop) {
  const button = byId('program-run');
  const bar = byId('program-progress', HTMLProgressElement);
  const source = createProgramSource({ onRun: runOwn, onEdit, onError: showError, onDrop });
  const stepper = createStepper(source);
  const openCase = createOpenCase(app, results, stepper);
  /** @type {AbortController | undefined} of the program that is being tested, or was last */
  let living;
  let isBusy = false;
  /** @type {string | undefined} the source that the run, its results and its flags belong to */
  let tested;
  /** @type {import('./testing.js').TestedProgram | undefined} until it is stopped */
  let ready;
  /** @type {import('./results.js').Result | undefined} if the run has found one */
  let failure;
  let example = '';

  function offerExample(problemName = '') {
    example = examples[app.status.problem] ?? examples[problemName] ?? '';
    byId('program-example').hidden = !example;
  }

  /** @param {string} message */
  function showError(message) {
    byId('program-error').textContent = message;
  }

  /** @type {(text: string, done?: number, total?: number, action?: string) => void} */
  function showProgress(text, done = 0, total = 0, action = 'Stop') {
    isBusy = true;
    setText(button, action);
    setText(byId('program-status'), text);
    bar.hidden = false;
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute('value');
  }

  function rest(status = '', action = 'Run') {
    isBusy = false;
    bar.hidden = true;
    button.textContent = action;
    byId('program-status').textContent = status;
  }

  function stop(status = '') {
    living?.abort();
    ready = undefined;
    openCase.stop();
    results.update({ answerer: undefined });
    // They may say that shrinking goes on.
    if (isBusy && failure) results.update({ result: (failure = { ...failure, footnotes: [] }) });
    rest(status);
  }

  function clear() {
    failure = undefined;
    openCase.clear();
    results.update({ result: undefined, retried: undefined });
  }

  function onEdit() {
    showError('');
    if (tested === undefined || source.read() === tested) return;
    tested = undefined;
    stop(isBusy ? 'Stopped, since the source has changed.' : '');
    if (failure) results.update({ result: outdated(failure), retried: undefined });
    else clear();
    app.refresh();
  }

  /** @type {(report: import('./testing.js').Report, pattern?: import('#judge-api').Pattern) => void} */
  function showReport(report, pattern) {
    const result = { ...resultOf(report), pattern };
    failure = report.stdin === null ? undefined : result;
    results.update({ result });
  }

  /** @type {import('./testing.js').Watcher} */
  const watcher = {
    onMended: (mended) => source.write((tested = mended)),
    onBuilding(progress) {
      if (!isBusy) return;
      if (progress.stage !== 'download')
        return showProgress(`${progress.stage === 'start' ? 'Starting' : 'Compiling'} ${progress.what}`);
      const { what, loadedBytes, totalBytes } = progress;
      const share = `${(loadedBytes / 1e6).toFixed(1)} of ${describeSize(totalBytes)}`;
      showProgress(`Downloading ${what}: ${share}`, loadedBytes, totalBytes, 'Cancel');
    },
    onTesting: ({ progress, done, total }) => showProgress(progress || 'Testing', done, total),
    onRetried({ verdict, summary }) {
      if (verdict === 'compile-error' || verdict === 'unsupported') return;
      results.update({ retried: { text: summary, isGood: verdict === 'passed' } });
    },
    onFailure(report) {
      showReport(report);
      openCase.showFailure(report);
    },
  };

  /** @param {string} text */
  async function run(text) {
    stop();
    const own = (living = new AbortController());
    tested = text;
    clear();
    source.mark();
    showError('');
    showProgress('Starting');
    try {
      const program = (ready = await testProgram(text, app.status.problem, own.signal, watcher));
      const { report, pattern, answer } = program;
      rest();
      showReport(report, pattern);
      app.lastTest = { problem: app.status.problem, hasPassed: report.passed };
      if (report.line) source.mark({ line: report.line, message: firstSentenceOf(report.detail) });
      results.update({ answerer: answer });
      // The program is asked under the judge's rules, so the board must have those.
      if (program.isBuilt && isInView()) results.showCase(app.status.position);
      openCase.follow(program);
      app.refresh();
      return program;
    } catch (error) {
      if (own.signal.aborted) throw error;
      own.abort();
      rest('', 'Try again');
      showError(error instanceof Error ? error.message : String(error));
      throw error;
    }
  }

  async function runOwn() {
    showError('');
    if (!(await source.load())) return;
    if (!source.read().trim()) return showError('Paste or open your program first.');
    await run(source.read()).catch(() => {}); // it has said why
  }

  button.addEventListener('click', () => (isBusy ? stop('Stopped.') : runOwn()));
  byId('program-example').addEventListener('click', () => {
    source.write(example);
    button.focus();
    runOwn();
  });

  return {
    async onOpen() {
      const editor = await source.load();
      // A phone's keyboard would cover the offer of an example.
      if (!source.read() && !matchMedia('(pointer: coarse)').matches) editor?.focus();
      openCase.refresh();
    },
    onNewProblem() {
      tested = undefined;
      stop();
      clear();
      showError('');
      source.turnTo(app.status.game);
      offerExample();
    },
    offerExample,
    onKey: stepper.onKey,

    /** @param {string} starter which does not replace what the learner has made of it */
    offerStarter(starter) {
      if (!source.read().startsWith(starter.slice(0, starter.indexOf('\n')))) source.write(starter);
    },

    /** @param {File} file */
    takes: (file) => hasRuntimes() && sourceName.test(file.name),
    openFile: source.openFile,

    /** @param {string} given */
    async runProgram(given) {
      const text = given.replace(/\r\n?/g, '\n'); // as the editor keeps it
      if (hasRuntimes()) source.write(text);
      const { report, replay } = await run(text);
      // The verdict is on the page by now.
      const { steps = null, note = null } = report.stdin === null ? {} : await replay(report);
      return { ...report, trace: steps, traceNote: note };
    },

    /** @param {string} text */
    async runCase(text) {
      if (!ready) throw new Error('Run a program first.');
      const { runCase, replay } = ready;
      const ran = await runCase(text);
      const { steps, lines, skipped, note } = await replay(ran);
      return { ...ran, trace: steps, traceNote: note, lines, skipped };
    },
  };
}
