// Rewrites what GCC takes, and Clang for WebAssembly does not. Every line keeps its number. What the judge's
// system changes has been done before: see core/tester/program/dialect.cpp.

const commentOrLiteral = /(\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|\B'(?:[^'\\\n]|\\.){1,8}')/;

/** @type {(source: string, rules: [RegExp, string][]) => string} leaves comments and literals alone */
function rewrite(source, rules) {
  /** @param {string} code */
  const apply = (code) => rules.reduce((result, [from, to]) => result.replace(from, to), code);
  return source
    .split(commentOrLiteral)
    .map((part, i) => (i % 2 === 0 ? apply(part) : part))
    .join('');
}

/** @param {string} source */
export const withoutComments = (source) =>
  source
    .split(commentOrLiteral)
    .map((part, i) => (i % 2 === 1 && part.startsWith('/') ? ' ' : part))
    .join('');

/** @param {string} source */
export const codeOf = (source) =>
  source
    .split(commentOrLiteral)
    .filter((_, i) => i % 2 === 0)
    .join(' ');

/** @param {string} source */
export const fromGcc = (source) =>
  rewrite(source, [
    [/<ext\/pb_ds\/[\w/]+\.hpp>/g, '<ext/pb_ds/assoc_container.hpp>'],
    [/#[ \t]*include[ \t]*<\w+intrin\.h>/g, ''], // more often included than used
    // libc++ uses both names itself.
    [/\b__(gcd|print)\b/g, '__gnu_$1'],
    // The way round `#define int long long` that needs no type.
    [/((?:^|[;}>]|^[ \t]*#.*)\n[ \t]*)(?=main *\([^()]*\)\s*\{)/gm, '$1signed '],
  ]);

/**
 * For an empty container, `long long last = items.size() - 1` must be -1, and not 2^32 - 1.
 * @param {string} source
 */
export const widenSizes = (source) =>
  rewrite(source, [[/\.(size|length)\(\)(?= *-(?![-=>]))/g, '$& - __Widening()']]);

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
  print: /\bprintln *\(|\bstd::print *\(|\bprint *\( *"[^"]*\{/,
  expected: /\b(un)?expected *</,
  filesystem: /\bfilesystem::/,
  memory_resource: /\bpmr::/,
  source_location: /\bsource_location\b/,
  csignal: /\bSIG[A-Z]{3,4}\b/,
  atomic: /\batomic\b/,
  mutex: /\b(mutex|lock_guard)\b/,
  thread: /\bthread\b|\bthis_thread::/,
};

/**
 * @param {string} source
 * @returns the library's headers that it includes, with those that bits/stdc++.h stands for
 */
export function headersOf(source) {
  const code = withoutComments(fromGcc(source));
  const included = [...code.matchAll(/^\s*#\s*include\s*[<"]([^>"]+)/gm)].map(([, name]) => name);
  const hasEverything = included.some((name) => name.startsWith('bits/'));
  return [
    ...included,
    ...Object.keys(rareHeaders).filter((name) => hasEverything && rareHeaders[name].test(code)),
  ];
}
