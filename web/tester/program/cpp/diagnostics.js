// Reads the compiler's log: where the first error is, and whether it is the program's or the browser's.
import { compileError, outOfMemory, unsupported } from '../outcomes.js';

/** @type {[RegExp, string][]} errors that a judge's GCC would not give, and what the program then uses */
const browserLimits = [
  [/only in GCC: ([\w:]+)/, '$1, which only GCC has'],
  [/(?:undeclared identifier|named|unknown type name|unknown builtin) '(_[_A-Z]\w+|_mm\w+)'/, "GCC's $1"],
  [/__float128|__float80/, "GCC's $&"],
  [
    /variable-sized object may not be initialized/,
    'an initialised array of variable length, which only GCC has',
  ],
  [/__builtin_ia32|in asm\b|inline asm/, "a processor's own instructions"],
  [/'((?:ext|bits|tr1|tr2|sys|debug|boost|atcoder)\/[^']+)' file not found/, '<$1>'],
  [
    /WASI lacks|Setjmp\/longjmp support|undefined symbol: (__cxa_|_Unwind|pthread_|system|fork|mmap)/,
    'a part of the system that a browser lacks',
  ],
];

const longestDetail = 4000;

/**
 * @param {import('./compiler.js').Compiled} attempt
 * @returns {Outcome}
 */
export function failureOf({ log, breakdown, unorderedLine }) {
  if (unorderedLine) {
    const reason =
      `The result may depend on the order in which a call on line ${unorderedLine} evaluates its arguments. ` +
      "The judge's GCC goes from right to left, which the page cannot do there.";
    return unsupported(reason, { line: unorderedLine });
  }
  const errorLine = /^.*?\berror: /m.exec(log);
  if (!errorLine) return unsupported(`The compiler broke down in the browser (${breakdown}).`);
  const fromError = log.slice(errorLine.index);
  const message = fromError.split('\n')[0].replace(/^.*?\berror: (program\.o: )?/, '');
  // An error in a header is put on the line of the source that led there.
  const place =
    /^solution\.\w+:(\d+):/m.exec(fromError) ?? /^In file included from solution\.\w+:(\d+)/m.exec(log);
  const line = Number(place?.[1]) || undefined;
  for (const [pattern, use] of browserLimits) {
    const [found] = pattern.exec(message) ?? [];
    if (found) return unsupported(`The program uses ${found.replace(pattern, use)}.`, { line });
  }
  if (/maximum memory too small|array is too large/.test(message)) return outOfMemory;
  const isLocalHeader = /' file not found/.test(message) && /# *include *"/.test(fromError);
  const advice = 'The judge lacks your own headers too. Put the line within #ifndef ONLINE_JUDGE.';
  const errors = fromError.slice(0, longestDetail).trim();
  return compileError(isLocalHeader ? `${message}. ${advice}` : message, { errors, line });
}

/** @param {string} log of a build that worked; its warnings name what may work by luck on a judge, and not here */
export function caveatsOf(log) {
  const [, line] = /^solution\.\w+:(\d+):\d+: warning: format specifies type/m.exec(log) ?? [];
  return line
    ? [`A format on line ${line} does not fit its argument, and compilers differ in what follows.`]
    : [];
}
