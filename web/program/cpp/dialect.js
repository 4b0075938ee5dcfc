// Rewrites what GCC on a judge takes, and Clang for WebAssembly does not. Every line keeps its number.

const commentOrLiteral = /(\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|\B'(?:[^'\\\n]|\\.){1,8}')/;

/** @typedef {[RegExp, string | ((...match: string[]) => string)][]} Rules */

/** @type {(text: string, rules: Rules) => string} */
const apply = (text, rules) =>
  rules.reduce((result, [from, to]) => result.replace(from, /** @type {string} */ (to)), text);

/** @type {(source: string, inCode: Rules, inStrings: Rules) => string} */
function rewrite(source, inCode, inStrings) {
  return source
    .split(commentOrLiteral)
    .map((part, i) => (i % 2 === 0 ? apply(part, inCode) : part[0] === '"' ? apply(part, inStrings) : part))
    .join('');
}

/** @param {string} source */
export const codeOf = (source) =>
  source
    .split(commentOrLiteral)
    .filter((_, i) => i % 2 === 0)
    .join(' ');

/** @param {string} source */
export const fromGcc = (source) =>
  rewrite(
    source,
    [
      [/<bits\\/g, '<bits/'],
      [/<ext\/pb_ds\/[\w/]+\.hpp>/g, '<ext/pb_ds/assoc_container.hpp>'],
      [/#[ \t]*include[ \t]*<\w+intrin\.h>/g, ''], // more often included than used
      // libc++ uses both names itself.
      [/\b__(gcd|print)\b/g, '__gnu_$1'],
      // The way round `#define int long long` that needs no type.
      [/((?:^|[;}>]|^[ \t]*#.*)\n[ \t]*)(?=main *\([^()]*\)\s*\{)/gm, '$1signed '],
    ],
    [[/%(\d*)I64/g, '%$1ll']], // Windows' spelling
  );

/**
 * WebAssembly's `long` has 32 bits. This gives it the 64 that it has on Linux and macOS.
 * @param {string} source
 */
export function widenLong(source) {
  const specifiers =
    /\b(?:long|int|unsigned|signed|double|const)(?:\s+(?:long|int|unsigned|signed|double|const))*\b/g;
  const widened = rewrite(
    source,
    [
      [
        specifiers,
        (type) => (type.match(/long|double/g)?.join() === 'long' ? type.replace('long', 'long long') : type),
      ],
    ],
    [],
  );
  // `1L << 40` and `%ld` need it too, even where the word is never used.
  return rewrite(
    widened,
    [
      [
        /\.?\b\d(?:[eE][+-]|[\w.'])*/g,
        (number) => number.replace(/^((?:0x[\da-f']+|[\d']+)u?)l(u?)$/i, '$1LL$2'),
      ],
      [/\b(U?)LONG_(MIN|MAX)\b/g, '$1LLONG_$2'],
      [/\b(atol|strtou?l|stou?l|__builtin_(?:clz|ctz|popcount|ffs|parity)l)(?= *\()/g, '$1l'],
      [/\b(labs|lround)(?= *\()/g, 'l$1'],
    ],
    [[/%(\d*)l(?=[diuxX])/g, '%$1ll']],
  );
}

/**
 * For an empty container, `long long last = items.size() - 1` must be -1, and not 2^32 - 1.
 * @param {string} source
 */
export const widenSizes = (source) =>
  rewrite(source, [[/\.(size|length)\(\)(?= *-(?![-=>]))/g, '$& - __Widening()']], []);

/**
 * GCC zeroes an array of variable length that is given `= {0}`. Only the compiler can tell which those are.
 * @param {string} line
 * @param {number} column of the array's variable size, from 1
 */
export function zeroArray(line, column) {
  const declarator = /^(\w+)((?: *\[[^\]]+\])+) *=? *\{[ {]*(?:0|false)?[ }]*\}([^;]*;)/;
  const start = line.slice(0, column).search(/\b\w+(?: *\[[^\]]*\])* *\[[^\]]*$/);
  return (
    line.slice(0, start) + line.slice(start).replace(declarator, '$1$2$3 __builtin_memset($1, 0, sizeof $1);')
  );
}

/** @type {Record<string, RegExp>} parts of GCC's bits/stdc++.h that are too large or too rare to precompile */
const rareHeaders = {
  regex: /\b(regex|smatch)/,
  format: /\bformat *\(/,
  filesystem: /\bfilesystem::/,
  memory_resource: /\bpmr::/,
  source_location: /\bsource_location\b/,
  csignal: /\bSIG[A-Z]{3,4}\b/,
  atomic: /\batomic\b/,
  mutex: /\b(mutex|lock_guard)\b/,
  thread: /\bthread\b|\bthis_thread::/,
  'sys/types.h': /\b(uint|ushort)\b/,
  'unistd.h': /\b(read|write) *\( *([01]|STD)/,
};

/**
 * @param {string} code
 * @returns the headers to put before it
 */
export const headersFor = (code) => [
  ...Object.keys(rareHeaders).filter((name) => code.includes('<bits') && rareHeaders[name].test(code)),
  ...(/\bgets *\(/.test(code) ? ['gets.h'] : []),
];
