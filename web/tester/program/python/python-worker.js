// The Worker that holds Pyodide. Starting Python takes seconds, so it is started once, and its memory is
// copied. Each run begins by putting that copy back, and so sees nothing that an earlier run has changed.
import lockFile from 'pyodide/pyodide-lock.json' with { type: 'json' };
import { flood, tooDeep, unsupported } from '../outcomes.js';
import { createRecorder } from '../trace/recorder.js';
import tracer from '../trace/tracer.py';
import { createOutput, isStackOverflow, provide, sendNews, serve, writtenFile } from '../worker.js';
import { outcomeOf } from './errors.js';
import harness from './harness.py';

/**
 * @typedef {{source: string, runsWindows: boolean, pythonVersion: string, outputVariable: string,
 *   mostBytes: number, isTraced?: boolean} & Partial<RunRequest>} Job
 */

/** @param {Parameters<typeof provide>[0]} files */
async function startPyodide(files) {
  const memory = provide(files);
  await import('pyodide/pyodide.asm.js'); // which Pyodide would otherwise download
  const { loadPyodide } = await import('pyodide');
  const pyodide = await loadPyodide({
    indexURL: 'file:///',
    jsglobals: {}, // so `import js` shows nothing of the Worker
    lockFileContents: /** @type {any} */ ({ info: lockFile.info, packages: {} }), // the site has none of them
  });
  return { pyodide, memory: await memory };
}

/** @typedef {{write: (bytes: Uint8Array) => unknown, open?: () => void}} Device a write that gives false took nothing */

/**
 * The files that harness.py and the tracer open.
 * @param {any} FS
 * @param {Record<string, Device>} devices by name
 */
function createDevices(FS, devices) {
  Object.entries(devices).forEach(([name, { write, open }], index) => {
    const device = FS.makedev(100, index);
    FS.registerDevice(device, {
      open,
      llseek: () => 0, // a file that is opened to append seeks its end
      /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
      write: (_, heap, start, length) =>
        write(new Uint8Array(heap.buffer, heap.byteOffset + start, length)) === false ? 0 : length,
    });
    FS.mkdev(`/dev/${name}`, device);
  });
  const links = { '/dev/stdin': '/input', '/dev/stdout': '/dev/output', '/dev/stderr': '/dev/errors' };
  for (const [name, target] of Object.entries(links)) {
    FS.unlink(name);
    FS.symlink(target, name);
  }
  FS.mkdir('/folder');
  FS.mount(FS.filesystems.MEMFS, {}, '/folder');
}

/** @type {(FS: any, input: string, inputFile?: string) => void} Files are kept outside Python's memory, so they are reset apart. */
function resetFiles(FS, input, inputFile) {
  for (const stream of FS.streams.slice(3)) if (stream) FS.close(stream);
  FS.chdir('/');
  FS.unmount('/folder');
  FS.mount(FS.filesystems.MEMFS, {}, '/folder');
  FS.chdir('/folder');
  FS.writeFile('/input', input);
  if (inputFile) FS.writeFile(inputFile, input);
}

/** @type {(FS: any) => WrittenFile[]} */
const filesInFolder = (FS) =>
  FS.readdir('/folder').flatMap((/** @type {string} */ name) => {
    const path = `/folder/${name}`;
    return FS.isFile(FS.lstat(path).mode) ? writtenFile(name, FS.readFile(path)) : [];
  });

serve(async ({ files }) => {
  const { pyodide, memory } = await startPyodide(files);
  const scope = pyodide.runPython('{"__name__": "harness"}');
  pyodide.runPython(harness, { globals: scope, filename: 'harness.py' });
  const [load, run, version] = ['load', 'run', 'VERSION'].map((name) => scope.get(name));

  let output = createOutput();
  /** @type {import('../trace/recorder.js').Recorder | undefined} */
  let recorder;
  // Pyodide says here that it has broken down, and then writes a traceback as if the program had.
  let isBroken = false;
  console.error = () => (isBroken = true);
  /** @type {(target: Parameters<typeof output.write>[0]) => Device['write']} */
  const writerOf = (target) => (bytes) => isBroken || output.write(target, bytes);
  const decoder = new TextDecoder();
  createDevices(pyodide.FS, {
    output: { write: writerOf('stdout') },
    errors: { write: writerOf('stderr') },
    answers: { write: writerOf('answers'), open: () => output.openAnswerFile() },
    trace: {
      write(bytes) {
        const [event, ...parts] = JSON.parse(decoder.decode(bytes));
        return /** @type {any} */ (recorder)[event](...parts);
      },
    },
  });

  // Pyodide would grow to gigabytes. Python takes a refusal as a MemoryError.
  let mostBytes = Infinity;
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * 2 ** 16 > mostBytes) throw new RangeError();
    return WebAssembly.Memory.prototype.grow.call(memory, pages);
  };

  const copyMemory = () => new Uint8Array(memory.buffer).slice();
  const restore = (/** @type {Uint8Array} */ copy) => new Uint8Array(memory.buffer).set(copy);
  const started = copyMemory();
  /** @type {{key: string, copy: Uint8Array, error: import('./errors.js').PythonEnding | null} | undefined} */
  let loaded;

  /** @param {Job} job whose source is compiled, unless it is the last one's */
  function loadOnce({ source, runsWindows, outputVariable }) {
    const key = `${runsWindows} ${outputVariable} ${source}`;
    if (loaded?.key !== key) {
      restore(started);
      const error = JSON.parse(load(source, runsWindows, outputVariable));
      loaded = { key, error, copy: copyMemory() };
    }
    return loaded;
  }

  /** @type {(job: Job) => Outcome} without an input, the source is only compiled */
  function answer(job) {
    if (job.pythonVersion !== version) {
      return unsupported(`The judge has Python ${job.pythonVersion}, and the page has ${version}.`);
    }
    mostBytes = job.mostBytes;
    const { copy, error } = loadOnce(job);
    if (job.input === undefined) return outcomeOf(error ?? {}, 'compile-error');
    restore(copy);
    resetFiles(pyodide.FS, job.input, job.inputFile);
    const start = performance.now();
    const ending = JSON.parse(run(recorder ? tracer : ''));
    return {
      ...outcomeOf(ending, 'crash'),
      seconds: (performance.now() - start) / 1000,
      megabytes: ending.heapBytes / 2 ** 20,
      files: job.wantsFiles ? filesInFolder(pyodide.FS) : [],
      recording: recorder?.finish(),
    };
  }

  return (/** @type {Job} */ job) => {
    recorder = job.isTraced ? createRecorder((recording) => sendNews({ recording }), job.cases) : undefined;
    output = createOutput(job.isWatched, recorder);
    isBroken = false;
    try {
      const outcome = answer(job);
      // The memory never shrinks, so a Worker that has grown is not kept in reserve.
      return { ...outcome, isTainted: memory.buffer.byteLength > started.length };
    } catch (error) {
      // Pyodide does not outlive an error of JavaScript.
      const other = unsupported(`Python broke down in the browser (${error}).`);
      return { ...(output.isFlooded() ? flood : isStackOverflow(error) ? tooDeep : other), isSpent: true };
    } finally {
      output.send();
    }
  };
});
