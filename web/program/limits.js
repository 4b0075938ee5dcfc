// What a program may use. The messages and the manual quote these.
export const limits = {
  sourceBytes: 1_000_000,
  compileSeconds: 60,
  /** For one input, by the clock. Python is about half as fast here as outside the browser. */
  runSeconds: { c: 5, cpp: 5, python: 10 },
  memoryMegabytes: 512,
  outputMegabytes: 16,
};

/** @type {(source: string) => boolean} A character takes at most three bytes, so most texts need no weighing. */
export const isTooLong = (source) =>
  source.length > limits.sourceBytes / 3 &&
  new Blob([source.slice(0, limits.sourceBytes + 1)]).size > limits.sourceBytes;
