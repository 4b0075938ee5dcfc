// What the Workers share: the other end of thread.js, and a program's output.
import { limits } from './limits.js';
import { flood } from './outcomes.js';

/**
 * @param {(setUp: any) => Promise<(request: any) => object | Promise<object>>} start takes the first
 *   request, and gives the function that answers the others
 */
export function serve(start) {
  /** @type {Awaited<ReturnType<typeof start>> | undefined} */
  let answer;
  onmessage = async ({ data }) => {
    try {
      if (answer) return postMessage({ answer: await answer(data) });
      answer = await start(data);
      postMessage({ answer: {} });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}

/**
 * Both runtimes insist on fetching their own files. This hands them what the page has fetched.
 * Call it before they are imported.
 * @param {Record<string, Uint8Array<ArrayBuffer> | WebAssembly.Module>} files by name
 * @returns {Promise<WebAssembly.Memory>} that of the first module that is started from them
 */
export function provide(files) {
  /** @param {Response | PromiseLike<Response>} response whose body is a name */
  const moduleOf = async (response) => files[await (await response).text()];
  globalThis.fetch = async (url) => {
    const name = String(url).split('/').pop() ?? '';
    if (!(name in files)) throw new TypeError('A program has no network here.');
    const file = files[name];
    return new Response(file instanceof Uint8Array ? file : name);
  };
  WebAssembly.compileStreaming = moduleOf;
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const module = await moduleOf(response);
      const instance = await WebAssembly.instantiate(module, imports);
      resolve(/** @type {WebAssembly.Memory} */ (imports?.env?.memory ?? instance.exports.memory));
      return { module, instance };
    };
  });
}

/** Chromium and Safari throw a RangeError, and Firefox an error of its own. */
export const isStackOverflow = (/** @type {unknown} */ error) =>
  /Maximum call stack|too much recursion/.test(String(error));

/** @param {News} news */
export const sendNews = (news) => postMessage({ news });

/**
 * Sends what a program prints to the page as it comes. A message for each write would swamp the page, so after
 * the first ones they are gathered.
 * @param {boolean} [isWatched] as in a RunRequest
 * @param {import('./trace/recorder.js').Recorder} [recorder] hears of each write too
 */
export function createOutput(isWatched, recorder) {
  const promptWrites = isWatched ? 20_000 : 50;
  const gatherMs = 50;
  const createDecoder = () => new TextDecoder('utf-8', { ignoreBOM: true });
  const decoders = { stdout: createDecoder(), stderr: createDecoder() };
  const writes = { stdout: 0, stderr: 0 };
  let unsent = { stdout: '', stderr: '' };
  let [outputBytes, sentAt, sentErrors, hasAnswerFile] = [0, 0, '', false];

  const output = {
    isFlooded: () => outputBytes > limits.outputMegabytes * 1e6,
    endOfErrors: () => (sentErrors + unsent.stderr).slice(-2000),

    send() {
      if (unsent.stdout || unsent.stderr) sendNews(unsent);
      sentErrors = output.endOfErrors();
      [unsent, sentAt] = [{ stdout: '', stderr: '' }, performance.now()];
    },

    /** The program has opened the judge's file for answers, so its standard output is only debug output. */
    openAnswerFile() {
      if (hasAnswerFile) return;
      output.send();
      sendNews({ hasAnswerFile: true });
      [hasAnswerFile, outputBytes] = [true, 0];
    },

    /**
     * Past the limit of graded output this throws, which stops the program.
     * @param {keyof Streams | 'answers'} target
     * @param {Uint8Array} chunk
     */
    write(target, chunk) {
      const stream = target === (hasAnswerFile ? 'answers' : 'stdout') ? 'stdout' : 'stderr';
      if (stream === 'stdout') outputBytes += chunk.length;
      if (output.isFlooded()) throw new Error(flood.detail);
      unsent[stream] += decoders[stream].decode(chunk, { stream: true });
      if (++writes[stream] <= promptWrites || performance.now() - sentAt > gatherMs) output.send();
      recorder?.printed(stream, chunk);
    },
  };
  return output;
}

/** @type {(name: string, bytes: Uint8Array) => WrittenFile} */
export const writtenFile = (name, bytes) => ({
  name,
  text: new TextDecoder().decode(bytes.slice(0, limits.outputMegabytes * 1e6)),
});
