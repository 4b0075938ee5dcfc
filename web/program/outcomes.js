// The ways in which a build or a run can go wrong.
import { limits } from './limits.js';

/** @type {(ending: Ending) => (detail: string, line?: number, notes?: string[]) => Outcome} */
const endingIn = (ending) => (detail, line, notes) => ({ ending, detail, line, notes });

export const crash = endingIn('crash');
export const compileError = endingIn('compile-error');
export const unsupported = endingIn('unsupported');

export const tooDeep = unsupported(
  'The program recurses deeper than a browser allows, which is far less deep than a judge does.',
);
export const flood = endingIn('endless-output')(`it printed more than ${limits.outputMegabytes} MB`);
export const outOfMemory = crash(`it used more than ${limits.memoryMegabytes} MB of memory`);
