// The other end of cpp/include/trace.h.

export const recordingIsFull = new Error('the recording is full');

/**
 * @param {import('./recorder.js').Recorder} recorder
 * @param {string[]} names
 * @param {() => WebAssembly.Memory} memory
 */
export function traceImports(recorder, names, memory) {
  const decoder = new TextDecoder();
  /** @type {(record: (line: number) => void) => (line: number) => void} */
  const unlessFull = (record) => (line) => {
    record(line);
    if (recorder.isCut()) throw recordingIsFull;
  };
  return {
    enter: unlessFull(recorder.enter),
    line: unlessFull(recorder.line),
    leave: recorder.leave,
    held: recorder.held,
    /** @type {(name: number, address: number, size: number) => void} */
    value(name, address, size) {
      const text = decoder.decode(new Uint8Array(memory().buffer, address >>> 0, size));
      if (name < 0) recorder.returned(text);
      else recorder.value(names[name], text);
    },
  };
}
