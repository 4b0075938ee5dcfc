// What a program may use. The messages and the manual quote these.
export const limits = {
  sourceBytes: 1_000_000,
  compileSeconds: 60,
  /** For one input, by the clock. Python is about half as fast here as outside the browser. */
  runSeconds: { c: 5, cpp: 5, python: 10 },
  memoryMegabytes: 512,
  outputMegabytes: 16,
};

/** @type {(source: {length: number}) => boolean} A character takes one to three bytes, so few need weighing. */
export const isTooLong = (source) =>
  source.length > limits.sourceBytes ||
  (source.length > limits.sourceBytes / 3 && new Blob([String(source)]).size > limits.sourceBytes);
