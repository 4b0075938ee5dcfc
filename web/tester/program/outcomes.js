// The ways in which a build or a run can go wrong.
import { limits } from './limits.js';

/** @type {(ending: Ending) => (detail: string, more?: Partial<Outcome>) => Outcome} */
const endingIn = (ending) => (detail, more) => ({ ending, detail, ...more });

export const crash = endingIn('crash');
export const compileError = endingIn('compile-error');
export const unsupported = endingIn('unsupported');

export const tooDeep = unsupported(
  'The program recurses deeper than a browser allows, which is far less deep than a judge does.',
);
export const flood = endingIn('endless-output')(`it printed more than ${limits.outputMegabytes} MB.`);
/** @type {Outcome} the judge's module has the words */
export const outOfMemory = { ending: 'memory-limit' };
