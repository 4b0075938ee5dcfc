// Loads the WebAssembly and gives its functions names and types. C++ owns all state.
import createModule from 'emscripten-module';

// In the order of the enums of web/page.hpp and core/judge/generate.hpp.
const layouts = ['full', 'presentation', 'embed'];
const phases = ['down', 'move', 'up', 'cancel', 'leave'];
const packs = ['small', 'edges', 'random'];

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<WasmModule>}
 */
function instantiate(canvas) {
  return new Promise((resolve, reject) => {
    createModule({
      canvas,
      instantiateWasm(imports, done) {
        window.chipboardBinary.then((binary) => WebAssembly.instantiate(binary, imports)).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** @param {HTMLCanvasElement} canvas */
export async function loadEngine(canvas) {
  const wasm = await instantiate(canvas);
  const encoder = new TextEncoder();

  /**
   * Hands C++ the text for its next call.
   * @param {string | Uint8Array} text
   */
  function send(text) {
    const bytes = typeof text === 'string' ? encoder.encode(text) : text;
    const pointer = wasm._bufferToFill(bytes.length); // may grow the heap, and so replace HEAPU8
    wasm.HEAPU8.set(bytes, pointer);
    return wasm;
  }
  /** @param {number} pointer */
  const text = (pointer) => wasm.UTF8ToString(pointer);
  /** @param {number} pointer */
  const json = (pointer) => JSON.parse(text(pointer));

  return {
    openCanvas: () => Boolean(wasm._openCanvas()),
    dropGraphics: () => void wasm._dropGraphics(),
    /** @param {{width: number, height: number, ratio: number, isDark: boolean, layout: string, hasFingers: boolean, reducedMotion: boolean}} screen */
    setScreen({ width, height, ratio, isDark, layout, hasFingers, reducedMotion }) {
      wasm._setScreen(width, height, ratio, isDark, layouts.indexOf(layout), hasFingers, reducedMotion);
    },
    /** @type {(seconds: number) => boolean} whether another frame must follow */
    frame: (seconds) => Boolean(wasm._frame(seconds)),
    vertices: () => wasm._vertices(),
    heapInUse: () => wasm._heapInUse(),
    /** @param {boolean} isBold */
    font: (isBold) =>
      wasm.HEAPU8.slice(wasm._fontData(isBold), wasm._fontData(isBold) + wasm._fontSize(isBold)),

    /** @type {(phase: string, id: number, x: number, y: number, isFinger: boolean) => void} */
    pointer: (phase, id, x, y, isFinger) => void wasm._pointer(phases.indexOf(phase), id, x, y, isFinger),
    /** @type {(x: number, y: number, notches: number) => void} */
    wheel: (x, y, notches) => void wasm._wheel(x, y, notches),
    isDraggingPiece: () => Boolean(wasm._isDraggingPiece()),
    /** @type {(key: string, repeats?: boolean) => boolean} whether the key was used */
    key: (key, repeats = false) => Boolean(send(key)._key(repeats)),

    /** @param {string} link */
    start: (link) => void send(link)._start(),
    /** @param {string} link */
    openLink: (link) => Boolean(send(link)._openLink()),
    /** @param {string} lineOrLink */
    openText: (lineOrLink) => Boolean(send(lineOrLink)._openText()),
    /** @param {string} id */
    switchGame: (id) => void send(id)._switchGame(),

    /** @type {() => Status} */
    status: () => json(wasm._status()),
    /** @type {() => GameInfo[]} */
    games: () => json(wasm._games()),
    /** @type {() => {key: string, help: string}[]} */
    shortcuts: () => json(wasm._shortcuts()),
    figure: () => text(wasm._figure()),
    diagram: () => text(wasm._diagram()),
    /** @type {Window['chipboard']['cellCenter']} */
    cellCenter: (row, column) => json(wasm._cellCenter(row, column)),
    /** @type {Window['chipboard']['controlBox']} */
    controlBox: (label) => json(send(label)._controlBox()),

    check: {
      start: () => void wasm._checkStart(),
      /** @type {(bytes: Uint8Array) => string} an error, or nothing */
      feed: (bytes) => text(send(bytes)._checkFeed()),
      endFile: () => text(wasm._checkEndFile()),
      salvageableCases: () => wasm._checkSalvageableCases(),
      useCasesSoFar: () => void wasm._checkUseCasesSoFar(),
      /** @type {() => CheckSummary} */
      finish: () => json(wasm._checkFinish()),
      /** @type {(failuresOnly: boolean, first: number, count: number) => CheckRow[]} */
      rows: (failuresOnly, first, count) => json(wasm._checkRows(failuresOnly, first, count)),
      /** @type {(first: number, count: number) => string} */
      answers: (first, count) => text(wasm._checkAnswers(first, count)),
      /** @param {number} number from 1 */
      openCase: (number) => void wasm._checkOpenCase(number - 1),
      /** @type {(pack: string, seed: number) => string} */
      generate: (pack, seed) => text(wasm._generatePack(packs.indexOf(pack), seed)),
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof loadEngine>>} Engine */
