// Says whose fault a Python error is: the program's, or the browser's.
import { crash, outOfMemory, tooDeep, unsupported } from '../outcomes.js';

/**
 * As harness.py reports it.
 * @typedef {{status?: number, error?: string, message?: string, traceback?: string, line?: number}} PythonEnding
 */

/** @type {[RegExp, string][]} */
const browserLimits = [
  [
    /^ModuleNotFoundError: import of (resource) halted.*/s,
    "The program imports $1, which Python lacks on the judge's Windows.",
  ],
  [
    /^ModuleNotFoundError: (?:No module named|The module) '([\w.]+)'.*/s,
    'The page has only the standard library, without $1.',
  ],
  [
    /^SyntaxError: Missing parentheses in call to 'print'.*|^NameError: name '(raw_input|xrange)'.*/s,
    'This looks like Python 2, and the page has Python 3.',
  ],
  [
    /^OverflowError: .*(C (unsigned )?long(?! long)|C ssize_t|index-sized).*|^ValueError: .*<= sys\.maxsize.*/s,
    "The program needs a 64-bit index or `long`, and the browser's have 32 bits.",
  ],
  [
    /^RuntimeError: can't start new thread.*|^OSError: \[Errno (52|138)\].*/s,
    'The program starts threads or processes, which the page cannot do.',
  ],
  [/^RecursionError: Stack overflow.*/s, tooDeep.detail ?? ''],
];

/**
 * @param {PythonEnding} ending
 * @param {Ending} blame for an error that is the program's
 * @returns {Outcome}
 */
export function outcomeOf({ status, error, message, traceback, line }, blame) {
  if (!error) return status ? crash(`it ended with exit status ${status}.`) : { ending: 'passed' };
  if (error === 'MemoryError') return outOfMemory;
  const headline = message ? `${error}: ${message}` : error;
  const limit = browserLimits.find(([pattern]) => pattern.test(headline));
  if (limit) return unsupported(headline.replace(...limit), { line });
  return { ending: blame, detail: headline, errors: traceback, line };
}
