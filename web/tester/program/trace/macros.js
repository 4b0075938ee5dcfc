// Expands a source's own macros, so that a loop such as rep(i, n) has its parts written out. Clang's
// preprocessor does the work. The headers are kept from it, since they are precompiled.

const keptInclude = '#pragma chipboard_include';

/** @param {string} source */
export const withIncludesKept = (source) => source.replace(/^[ \t]*#[ \t]*include\b/gm, `${keptInclude} `);

/**
 * @param {string} output of the preprocessor, which says `# 12 "file"` in place of many empty lines
 * @param {string} file the source's name
 * @returns the source, with every line at its old number
 */
export function fromPreprocessed(output, file) {
  /** @type {string[]} */
  const lines = [];
  let [number, isOwn] = [0, false];
  for (const text of output.split('\n')) {
    const marker = /^# (\d+) "(.*)"/.exec(text);
    if (marker) [number, isOwn] = [Number(marker[1]), marker[2] === file];
    // A _Pragma gets a line of its own, which would take in the code that follows it.
    else if (isOwn && /^\s*#pragma (?!chipboard_include|pack)/.test(text)) number++;
    else if (isOwn) lines[number - 1] = (lines[number++ - 1] ?? '') + text.replace(keptInclude, '#include');
  }
  return Array.from(lines, (line = '') => line).join('\n');
}
