// A short solution with a bug in it, by the problem's id or, in the Lab, its name. A problem need not have one.
import bishop from '../../../docs/examples/same-wall.py';
import guess from '../../../docs/examples/rounded-middle.py';
import chips from '../../../docs/examples/sidestep.py';
import wythoff from '../../../docs/examples/wythoff.py';

/** @type {Record<string, string | undefined>} */
export const examples = { chips, guess, bishop, "Wythoff's game (POJ 1067)": wythoff };
