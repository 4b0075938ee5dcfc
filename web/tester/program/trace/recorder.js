// Turns what a traced program says about itself into steps. Python, C and C++ all say the same things.
import { limits } from '../limits.js';

export function createRecorder() {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Step[]} the latest of each call that has not returned */
  const calls = [];
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  let isCut = false;

  /** @type {(line: number) => Step} */
  function begin(line) {
    const step = { line, values: {}, depth: calls.length - 1 };
    if (steps.length < limits.traceSteps) steps.push(step);
    else isCut = true;
    return (calls[calls.length - 1] = step);
  }

  /** What a line does after a call has returned to it is a step of its own, so that the steps stay in order. */
  function current() {
    const step = calls.at(-1);
    return !step || step === steps.at(-1) ? step : begin(step.line);
  }

  /** @type {(change: (step: Step) => unknown) => void} */
  function amend(change) {
    const step = isCut ? undefined : current();
    if (step) change(step);
  }

  return {
    /** The program is stopped once this holds. */
    isCut: () => isCut,

    /** @param {number} line of a function's head, or 0 for Python's top level, which has none */
    enter(line) {
      calls.push({ line, values: {}, depth: calls.length });
      if (line) begin(line);
    },
    leave: () => void calls.pop(),
    line: (/** @type {number} */ line) => void begin(line),
    /** @type {(name: string, text: string) => void} */
    value: (name, text) => amend((step) => (step.values = { ...step.values, [name]: text })),
    held: (/** @type {unknown} */ isTrue) => amend((step) => (step.held = Boolean(isTrue))),
    returned: (/** @type {string} */ text) => amend((step) => (step.returned = text)),
    /** @type {(stream: 'stdout' | 'stderr', bytes: Uint8Array) => void} */
    printed(stream, bytes) {
      const text = decoders[stream].decode(bytes, { stream: true });
      if (text)
        amend((step) => (step[stream] = ((step[stream] ?? '') + text).slice(0, limits.printedByAStep)));
    },

    /** @type {(lines: number[]) => Recording} */
    finish: (lines) => ({ steps, lines, isCut }),
  };
}

/** @typedef {ReturnType<typeof createRecorder>} Recorder */
