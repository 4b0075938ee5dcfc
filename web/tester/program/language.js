// Tells a source's language from its text.

/** @type {(id: string, name: string, file: string, ...signs: RegExp[]) => Language & {signs: RegExp[]}} */
const language = (id, name, file, ...signs) => ({ id, name, file, signs });

// C++ and C come first, and Python last.
// prettier-ignore
const languages = [
  language('cpp', 'C++', 'solution.cpp',
    /^ *# *include *[<"](bits|\w+>)/m, /\busing namespace\b|\bstd::(?!io\b)\w/, /\bcin *>>|\bcout *<</),
  language('c', 'C', 'solution.c', /^ *# *include *[<"]|^ *(int|signed|int32_t)? *main *\((void)?\)\s*\{/m),
  language('java', 'Java', 'Main.java',
    /^ *import (static )?java\./m, /\bvoid main *\( *(final )?String/, /\bSystem\.(out|in)\b/),
  language('kotlin', 'Kotlin', 'solution.kt',
    /\bfun main *\(/, /^ *val [\w(]/m, /\breadln\(|\breadLine\(\)!!/, /\.to(Int|Long)\(\)/),
  language('csharp', 'C#', 'solution.cs',
    /^ *using System\b/m, /\bConsole\.(Write|Read)/, /\bstatic \w+ Main *\(/),
  language('go', 'Go', 'solution.go', /^package main\b/m, /^func main *\(/m),
  language('rust', 'Rust', 'solution.rs',
    /\bfn main *\(/, /^ *use std::/m, /\blet mut\b/, /\b(println|writeln)! *\(/),
  language('javascript', 'JavaScript', 'solution.js',
    /\brequire\(['"]|\bfrom ['"](node:)?(fs|readline)/, /\bconsole\.log\(|\bprocess\.std(in|out)/,
    /^ *(const|let|var) (\w+|\[[\w, ]+\]) *=/m, /\bfunction \w+ *\(/),
  language('pascal', 'Pascal', 'solution.pas', /^ *end\./im, /^ *begin\b/im),
  language('ruby', 'Ruby', 'solution.rb', /\bgets\.\w/, /^ *puts [^(=]/m, /^ *end$/m),
  language('haskell', 'Haskell', 'solution.hs', /^main (::|= do)/m, /<- get(Line|Contents)/),
  language('php', 'PHP', 'solution.php', /^<\?php/m, /\bfgets\(STDIN/),
  language('python', 'Python', 'solution.py',
    /^ *(import (?!java)[\w, ]+(;|$)|from [\w.]+ import\b)/m,
    /^ *(def \w|for [^;\n]{1,80} in |while |if |elif |try).{0,200}:( *$| \w)/m,
    /\b(raw_)?input\(|\bsys\.std|\bopen\(0/, /\bprint[( ][^;{\n]{0,200}$/m),
];

// Their words could be those of any language. One left open runs to the end, and is not searched again.
const comments = /\/\*[^]*?(?:\*\/|(?![^]))|("""|''')[^]*?\1|\/\/ .*|^ ?\/\/.*|#(?! ?include ?[<"]).*/gm;
// Enough to tell, and it keeps a paste of megabytes quick.
const longestRead = 50_000;

/**
 * @param {string} source
 * @returns {Language} Python if nothing tells, since it needs no particular word
 */
export function identify(source) {
  const code = source
    .slice(0, longestRead)
    .replaceAll('\r', '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(comments, '');
  const scores = languages.map(({ signs }) => signs.filter((sign) => sign.test(code)).length);
  // Only C and C++ have #include, so it settles the matter, and C++ has every sign of C.
  const [asCpp, asC] = scores;
  const best = Math.max(...scores);
  const index = asC ? (asCpp ? 0 : 1) : best ? scores.indexOf(best) : languages.length - 1;
  const { id, name, file } = languages[index];
  return { id, name, file };
}
