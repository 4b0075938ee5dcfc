// What the program did with the case on the board: its answer, all that it printed, and the replay.
import { byId, setText } from '../../js/dom.js';
import { firstSentenceOf } from './report.js';
import { endsNormally } from './testing.js';

/** @typedef {import('./testing.js').Report} Report */
/** @typedef {{verdict: string, stdin: string | null, stdout: string | null, stderr: string | null}} Printed */

// Laying out much more would freeze the page.
const longestShown = 200_000;
// A report keeps about this much of each stream.
const longestInReport = 16_000;

/** @type {(id: string, text: string | null) => void} */
function showText(id, text) {
  const whole = (text ?? '').replace(/\n$/, '');
  const more = whole.length - longestShown;
  byId(id).textContent = more > 0 ? `${whole.slice(0, longestShown)}\n… and ${more} more characters` : whole;
  byId(id).scrollTop = 0;
}

/** @type {(run?: Printed, ending?: string, showsInput?: boolean) => void} */
function showPrinted(run, ending = '', showsInput = false) {
  byId('printed').hidden = !run;
  byId('printed-input').hidden = !showsInput;
  showText('case-stdin', showsInput ? (run?.stdin ?? '') : '');
  showText('case-stdout', run?.stdout ?? '');
  showText('case-stderr', run?.stderr ?? '');
  setText(byId('case-ending'), ending);
}

export const isInView = () => !byId('workbench').hidden && !byId('program').hidden;

/** @param {Report} report */
const mayBeCut = ({ stdout, stderr }) =>
  [stdout, stderr].some((text) => (text?.length ?? 0) > longestInReport);

/**
 * @param {App} app
 * @param {import('./results.js').PaneResults} results
 * @param {import('./stepper.js').Stepper} stepper
 */
export function createOpenCase(app, results, stepper) {
  /** @type {import('./testing.js').TestedProgram | undefined} */
  let program;
  /** @type {{report: Report, position: string} | undefined} a failure stands for the case that it left on the board */
  let failed;
  /** @type {string | undefined} the case that is on show, or on its way */
  let opened;
  let isBusy = false;

  /** @param {Report} report */
  function showFailure(report) {
    const { failure, failsAlone, misjudged } = report;
    showPrinted(report, '', !(failsAlone && misjudged));
    results.update({ answers: failure ?? undefined });
    return report;
  }

  /** @type {(own: NonNullable<typeof program>, position: string, isStale: () => boolean) => Promise<Printed>} */
  async function runOrRecall(own, position, isStale) {
    const report = failed?.position === position ? failed.report : undefined;
    if (report && !(report.failsAlone && report.misjudged && mayBeCut(report))) return showFailure(report);
    const run = await own.runCase(position);
    if (isStale()) return run;
    showPrinted(run, [run.line ? `Line ${run.line}:` : '', firstSentenceOf(run.detail)].join(' ').trim());
    results.update({ answers: run });
    return run;
  }

  // One case at a time, so that held keys skip the cases that they have already left.
  async function follow() {
    const [own, { position }] = [program, app.status];
    if (!own || isBusy || app.status.isBusy || position === opened || !isInView()) return;
    const isStale = () => own !== program || position !== app.status.position;
    [opened, isBusy] = [position, true];
    stepper.wait();
    try {
      const run = await runOrRecall(own, position, isStale);
      const replay = isStale() ? undefined : await own.replay(run);
      if (replay && !isStale()) stepper.show(replay, endsNormally(run.verdict));
      else if (own === program) opened = undefined;
    } catch (error) {
      if (own === program) {
        showPrinted();
        stepper.say(error instanceof Error ? error.message : String(error));
      }
    }
    isBusy = false;
    follow();
  }
  app.onStatus(follow);

  return {
    refresh: () => void follow(),

    /** @param {Report} report which may still be shrinking */
    showFailure(report) {
      if (report.failure) results.showCase(report.failure.input);
      showFailure(report);
    },

    /** @param {import('./testing.js').TestedProgram} tested which from now on runs every case on the board */
    follow(tested) {
      const { report } = tested;
      const position = report.failure?.input ?? app.status.position;
      failed = report.stdin === null ? undefined : { report, position };
      if (failed && position === app.status.position) showFailure(report);
      [program, opened] = [tested.isBuilt ? tested : undefined, undefined];
      follow();
    },

    /** The program has gone. What it printed stays until clear(). */
    stop() {
      program = undefined;
      stepper.hide();
    },

    clear() {
      showPrinted();
      results.update({ answers: undefined });
    },
  };
}
