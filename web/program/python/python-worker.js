// The Worker that holds Pyodide. It starts from a snapshot in which harness.py is ready.
import { limits } from '../limits.js';
import { flood, tooDeep, unsupported } from '../outcomes.js';
import { createOutput, isStackOverflow, provide, serve } from '../worker.js';
import { outcomeOf } from './errors.js';
import { pyodideOptions } from './options.js';

/** Pyodide would grow to gigabytes. Python takes a refusal as a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > limits.memoryMegabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

serve(async ({ files, snapshot }) => {
  provide(files);
  limitMemory();
  const { loadPyodide } = await import('pyodide');
  const { default: createPyodideModule } = await import('pyodide/pyodide.asm.mjs');
  const pyodide = await loadPyodide({
    ...pyodideOptions,
    indexURL: 'file:///',
    createPyodideModule,
    _loadSnapshot: snapshot,
  });
  const { check, run } = pyodide.pyimport('harness');
  let output = createOutput();
  // Pyodide says here that it has broken down, and then writes a traceback as if the program had.
  let isBroken = false;
  console.error = () => (isBroken = true);

  const FS = /** @type {any} */ (pyodide.FS);
  const device = FS.makedev(100, 0);
  FS.registerDevice(device, {
    /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
    write(_, heap, start, length) {
      if (!isBroken) output.write(new Uint8Array(heap.buffer, heap.byteOffset + start, length));
      return length;
    },
  });
  FS.mkdev('/dev/output', device);
  for (const [name, target] of Object.entries({ '/dev/stdin': '/input', '/dev/stdout': '/dev/output' })) {
    FS.unlink(name);
    FS.symlink(target, name);
  }

  // Without an input, the source is only compiled.
  return ({ source, input }) => {
    output = createOutput();
    isBroken = false;
    try {
      if (input === undefined) return outcomeOf(JSON.parse(check(source)) ?? {}, 'compile-error');
      FS.writeFile('/input', input);
      const ending = JSON.parse(run(source));
      return { ...outcomeOf(ending, 'crash'), isSpent: ending.error === 'MemoryError' };
    } catch (error) {
      // Pyodide does not outlive an error of JavaScript.
      const other = unsupported(`Python broke down in the browser (${error}).`);
      return { ...(output.isFlooded() ? flood : isStackOverflow(error) ? tooDeep : other), isSpent: true };
    } finally {
      output.send();
    }
  };
});
