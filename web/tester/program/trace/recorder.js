// Turns what a traced program says about itself into steps. Python, C and C++ all say the same things.
//
// A long loop would use up the steps, and the time, before the program has read its case. So recording pauses
// once the program has reached no new line for long, and goes on at the next new one. A line is new until it
// has run once for each case.
import { limits } from '../limits.js';
import { markCases } from './cases.js';
import { shorten } from './shorten.js';

// Beyond this many cases, the later ones count as a long loop.
const mostCasesFollowed = 10;

/**
 * @param {(recording: Recording) => void} onPause with the steps so far, since the program may never end
 * @param {string[]} cases of the input, if it has several
 */
export function createRecorder(onPause, cases = []) {
  /** @type {Step[][]} each begins at a new line */
  const stretches = [];
  /** @type {{line: number, step?: Step, isNew?: boolean}[]} where each call that has not returned is */
  let calls = [];
  /** @type {number[]} how often each line has been recorded */
  const visits = [];
  /** @type {boolean[]} by line, whether it has run since the last step */
  let unrecorded = [];
  /** @type {Step | undefined} */
  let latest;
  let isPaused = false;
  /** @type {number[]} */
  let lines = [];
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };

  const newVisits = Math.max(1, Math.min(cases.length, mostCasesFollowed));
  const isNew = (/** @type {number} */ line) => (visits[line] ?? 0) < newVisits;
  const innermost = () => calls[calls.length - 1];

  function addStep() {
    const call = innermost();
    call.step = latest = { line: call.line, values: {}, depth: calls.length - 1 };
    if (unrecorded.length > 0) latest.afterGap = Object.keys(unrecorded).map(Number);
    unrecorded = [];
    stretches[stretches.length - 1].push(latest);
    return latest;
  }

  function beginStretch() {
    isPaused = false;
    stretches.push([]);
  }

  /**
   * What a line does after a call has returned to it is a step of its own, so that the steps stay in order.
   * @type {(change: (step: Step) => unknown) => void}
   */
  function amend(change) {
    const call = calls.at(-1);
    if (!isPaused && call?.line) change(latest && call.step === latest ? latest : addStep());
  }

  /** A new line that has waited for a long call is about to use its result. */
  function afterReturn() {
    const call = calls.at(-1);
    if (isPaused && call?.isNew) {
      call.isNew = false;
      beginStretch();
    }
    return !isPaused;
  }

  /** @type {(isCut: boolean) => Recording} */
  function recording(isCut) {
    const { steps, isShortened } = shorten(stretches);
    return {
      steps: markCases(steps, cases),
      lines,
      // Whatever runs in a pause has been recorded before, or it would be new.
      skipped: lines.filter((line) => !visits[line]),
      hasGaps: isShortened,
      endsEarly: isPaused,
      isCut,
    };
  }

  return {
    /** @param {number[]} all on which a statement or a function starts */
    start: (all) => void (lines = all),
    enter: () => void calls.push({ line: 0 }),

    /** @returns {boolean} whether it is recording now, as do the next two */
    leave() {
      calls.pop();
      return afterReturn();
    },

    /** @param {number[]} stack the line of each call, from a program that has not told of its calls in a pause */
    callsAre(stack) {
      calls = stack.map((line, depth) => (calls[depth]?.line === line ? calls[depth] : { line }));
      return afterReturn();
    },

    /** @param {number} line where a step begins: a statement, or the head of a function */
    line(line) {
      const call = innermost();
      // The statements of one line are one visit.
      const isVisit = call.line !== line || isPaused;
      if (isVisit) call.isNew = isNew(line);
      call.line = line;
      if (isVisit && call.isNew) beginStretch();
      if (isVisit) visits[line] = (visits[line] ?? 0) + 1;
      if (stretches[stretches.length - 1].length < limits.traceSteps) addStep();
      else {
        [isPaused, unrecorded[line], call.isNew, latest] = [true, true, false, undefined];
        onPause(recording(true));
      }
      return !isPaused;
    },

    /**
     * In a pause the program asks this first, and tells of the line only if it is new.
     * @param {number} line
     */
    resumesAt(line) {
      if (isNew(line)) return true;
      unrecorded[line] = true;
      return false;
    },

    /** @param {number} line that the innermost call has come to in a pause */
    passes(line) {
      const call = innermost();
      call.line = line;
      call.isNew = false;
    },

    /** @type {(name: string, text: string, before?: string | null) => void} */
    value: (name, text, before) =>
      amend((step) => {
        step.values = { ...step.values, [name]: text };
        if (before && before !== text) step.before = { ...step.before, [name]: before };
      }),
    held: (/** @type {unknown} */ isTrue) => amend((step) => (step.held = Boolean(isTrue))),
    returned: (/** @type {string} */ text) => amend((step) => (step.returned = text)),
    /** @type {(stream: 'stdout' | 'stderr', bytes: Uint8Array) => void} */
    printed(stream, bytes) {
      const text = decoders[stream].decode(bytes, { stream: true });
      if (text)
        amend((step) => (step[stream] = ((step[stream] ?? '') + text).slice(0, limits.printedByAStep)));
    },

    finish: () => recording(false),
  };
}

/** @typedef {ReturnType<typeof createRecorder>} Recorder */
