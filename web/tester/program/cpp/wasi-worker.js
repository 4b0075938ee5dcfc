// The Worker that runs compiled C and C++, in a new instance for each input.
import { Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import { crash, flood, outOfMemory, tooDeep, unsupported } from '../outcomes.js';
import { traceImports } from '../trace/imports.js';
import { createRecorder } from '../trace/recorder.js';
import { createOutput, isStackOverflow, sendNews, serve, writtenFile } from '../worker.js';
import { exceptionFunctions } from './commands.js';

/** Unlike the library's console this is no terminal, so the program buffers its output as for a judge. */
class Pipe extends Fd {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super();
    this.write = write;
  }
  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }
  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** The program's folder: writable, as a judge's is. */
class Folder extends PreopenDirectory {
  /** @param {Record<string, () => Fd>} devices each opens one, by its path */
  constructor(devices) {
    super('.', new Map());
    this.devices = new Map(Object.entries(devices));
  }
  /** @param {Parameters<PreopenDirectory['path_open']>} request */
  path_open(...request) {
    const open = this.devices.get(request[1]);
    return open ? { ret: 0, fd_obj: open() } : super.path_open(...request);
  }
  files() {
    return [...this.dir.contents].flatMap(([name, file]) =>
      file instanceof File ? writtenFile(name, file.data) : [],
    );
  }
}

/** @type {[RegExp, string][]} each browser has its own words */
const traps = [
  [/out of bounds|null function|signature|indirect call/i, 'it touched memory that is not its own.'],
  [/unreachable/i, 'it aborted.'],
];

/**
 * @param {unknown} error
 * @param {string} errors the end of standard error
 * @param {boolean} catches whether the source has a handler for exceptions
 * @returns {Outcome}
 */
function explain(error, errors, catches) {
  if (isStackOverflow(error)) return tooDeep;
  if (/bad_alloc was thrown|bad_alloc\.?$/.test(errors)) return outOfMemory;
  const [, assertion, line] = /Assertion failed: (.*) \(solution\.\w+: .*: (\d+)\)\s*$/.exec(errors) ?? [];
  if (assertion) return crash(`its assertion failed: ${assertion}`, { line: Number(line) });
  // The library's own throws abort with these words.
  const [, thrown] = /(\w+) was thrown in -fno-exceptions mode.*\s*$/.exec(errors) ?? [];
  if (thrown || error instanceof Thrown) {
    if (catches)
      return unsupported('The program throws an exception, and none can be caught in the browser.');
    const name = thrown ? `std::${thrown}` : /** @type {Thrown} */ (error).message;
    return crash(`it threw ${name}, and did not catch it.`);
  }
  if (!(error instanceof WebAssembly.RuntimeError))
    return unsupported(`The browser could not run the program (${error}).`);
  return crash(traps.find(([words]) => words.test(error.message))?.[1] ?? error.message);
}

class Thrown extends Error {}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} type the address of a std::type_info, whose second word points to its mangled name
 */
function nameOfType({ buffer }, type) {
  const start = new DataView(buffer).getUint32(type + 4, true);
  const [, name] = /^St\d+(\w+)/.exec(new TextDecoder().decode(buffer.slice(start, start + 64))) ?? [];
  return name ? `std::${name}` : 'an exception';
}

/**
 * @param {{module: WebAssembly.Module, catches: boolean, memory: ProgramMemory, outputVariable: string,
 *   traced?: import('./compiler.js').Compiled['traced']} & RunRequest} request
 */
async function run(request) {
  const { module, catches, memory, traced, input, inputFile, variable, outputVariable } = request;
  const recorder = traced && createRecorder((recording) => sendNews({ recording }), request.cases);
  if (traced) recorder?.start(traced.lines);
  const output = createOutput(request.isWatched, recorder);
  /** @param {Parameters<typeof output.write>[0]} target */
  const pipeTo = (target) => new Pipe((bytes) => output.write(target, bytes));
  const fileOfInput = () => new File(new TextEncoder().encode(input), { readonly: true });
  const streams = [new OpenFile(fileOfInput()), pipeTo('stdout'), pipeTo('stderr')];
  const folder = new Folder({
    'dev/stdout': () => streams[1],
    'dev/answers'() {
      output.openAnswerFile();
      return pipeTo('answers');
    },
  });
  if (inputFile) folder.dir.contents.set(inputFile, fileOfInput());
  const variables = [variable && `${variable}=1`, outputVariable && `${outputVariable}=/dev/answers`];
  const system = new WASI(
    ['solution'],
    variables.flatMap((each) => each || []),
    [...streams, folder],
    { debug: false },
  );
  /** @type {any} */
  let program;
  /** @type {(object: number, type?: number) => never} */
  const raise = (_, type) => {
    throw new Thrown(type ? nameOfType(program.memory, type) : 'an exception');
  };
  const env = {
    ...Object.fromEntries(exceptionFunctions.map((name) => [name, raise])),
    __cxa_allocate_exception: (/** @type {number} */ size) => program.malloc(size),
  };
  const trace = recorder ? traceImports(recorder, traced.names, () => program.memory) : {};

  /** @type {Outcome} */
  let outcome = { ending: 'passed' };
  const start = performance.now();
  try {
    program = (
      await WebAssembly.instantiate(module, { env, trace, wasi_snapshot_preview1: system.wasiImport })
    ).exports;
    const status = system.start({ exports: program });
    if (status !== 0) outcome = crash(`it ended with exit status ${status}.`);
  } catch (error) {
    outcome = output.isFlooded() ? flood : explain(error, output.endOfErrors(), catches);
    try {
      program.fflush(0);
    } catch {
      // The crash took the buffers with it.
    }
  }
  const seconds = (performance.now() - start) / 1000;
  const megabytes = program ? (program.memory.buffer.byteLength - memory.stackBytes) / 2 ** 20 : 0;
  output.send();
  return {
    ...outcome,
    files: request.wantsFiles ? folder.files() : [],
    seconds,
    megabytes,
    recording: recorder?.finish(),
  };
}

serve(async () => run);
