// The other end of cpp/include/trace.h.

/**
 * @param {import('./recorder.js').Recorder} recorder
 * @param {string[]} names
 * @param {() => WebAssembly.Memory} memory
 */
export function traceImports(recorder, names, memory) {
  const decoder = new TextDecoder();
  /** @type {(address: number, size: number) => string} */
  const textAt = (address, size) => decoder.decode(new Uint8Array(memory().buffer, address >>> 0, size));
  /** @type {Map<number, string>} by address, the value that was last recorded there */
  const recorded = new Map();
  return {
    enter: recorder.enter,
    leave: recorder.leave,
    line: recorder.line,
    held: recorder.held,
    declared: (/** @type {number} */ place) => recorded.delete(place),
    /** @param {number} line */
    resumesAt(line) {
      recorder.passes(line);
      return recorder.resumesAt(line);
    },
    /** @type {(name: number, place: number, text: number, size: number, before: number, beforeSize: number) => void} */
    value(name, place, text, size, before, beforeSize) {
      const [now, earlier] = [textAt(text, size), textAt(before, beforeSize)];
      if (name < 0) return recorder.returned(now);
      // A variable that was never set holds garbage, which is no value to change from.
      recorder.value(names[name], now, recorded.get(place) === earlier ? earlier : null);
      recorded.set(place, now);
    },
  };
}
