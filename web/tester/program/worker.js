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

/**
 * Sends standard output to the page as it comes, since a Worker that is out of time can say nothing more.
 * A message for each write would swamp the page, so after the first few they are gathered.
 */
export function createOutput() {
  const promptWrites = 50;
  const gatherMs = 50;
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let [unsent, bytes, writes, sentAt] = ['', 0, 0, 0];

  const output = {
    isFlooded: () => bytes > limits.outputMegabytes * 1e6,

    send() {
      if (unsent) postMessage({ output: unsent });
      [unsent, sentAt] = ['', performance.now()];
    },

    /** @param {Uint8Array} chunk past the limit this throws, which stops the program */
    write(chunk) {
      bytes += chunk.length;
      if (output.isFlooded()) throw new Error(flood.detail);
      unsent += decoder.decode(chunk, { stream: true });
      if (++writes <= promptWrites || performance.now() - sentAt > gatherMs) output.send();
    },
  };
  return output;
}

/** Keeps the end of standard error. */
export function createErrors(characters = limits.errorCharacters) {
  const decoder = new TextDecoder();
  let text = '';
  return {
    /** @param {Uint8Array} chunk */
    write(chunk) {
      text += decoder.decode(chunk, { stream: true });
      if (text.length > 2 * characters) text = text.slice(-characters);
    },
    read: () => text.slice(-characters),
  };
}

/** @param {string} name */
export const fileNote = (name) =>
  `The program opens the file ${name}. The judge uses standard input and output, so remove that, or keep it ` +
  'from running there.';
