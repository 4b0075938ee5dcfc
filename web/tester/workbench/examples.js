// A short solution with a bug in it, by the id in the problem's statement. A problem need not have one.
import bishop from '../../../docs/examples/same-wall.py';
import guess from '../../../docs/examples/rounded-middle.py';
import chips from '../../../docs/examples/sidestep.py';
import wythoff from '../../../docs/examples/wythoff.py';

/** @type {Record<string, string | undefined>} */
export const examples = { chips, guess, bishop, wythoff };
