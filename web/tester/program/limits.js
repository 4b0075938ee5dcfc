// The page's own limits on a program. Those on its time and its memory follow from the judge's.
export const limits = {
  sourceBytes: 1_000_000,
  compileSeconds: 60,
  outputMegabytes: 16,
  errorCharacters: 16_384, // of standard error, in a test
  shownCharacters: 200_000, // of each stream of one case. Laying out much more would freeze the page
  traceSteps: 5000,
  printedByAStep: 1000,
};

/**
 * Measures the UTF-8 size only when the length alone cannot decide.
 * @param {{length: number}} source
 */
export const isTooLong = (source) =>
  source.length > limits.sourceBytes ||
  (source.length > limits.sourceBytes / 3 && new Blob([String(source)]).size > limits.sourceBytes);

/**
 * A program may go past the judge's limit, so that the report can say by how much.
 * @type {(judge: JudgeRules) => ProgramMemory}
 */
export const memoryFor = ({ megabytes, stackMegabytes }) => ({
  stackBytes: stackMegabytes * 2 ** 20,
  mostBytes: 2 * megabytes * 2 ** 20,
});
