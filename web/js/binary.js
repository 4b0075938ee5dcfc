// Gets WebAssembly compiled and started. In the one-file page its address is a data: URL.
import { downloadError } from './download-error.js';

/**
 * @param {string} url
 * @param {() => void} [onMissing]
 */
export async function compileFrom(url, onMissing) {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    onMissing?.();
    throw new Error(`${url} could not be downloaded`);
  }
  // Streaming insists on the right media type, which not every host sends.
  const canStream = response.headers.get('Content-Type') === 'application/wasm';
  return canStream
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The same for a module that loads on demand. It rejects with a message for the user.
 * @param {string} url
 * @param {string} what such as "the solver"
 */
export const loadBinary = (url, what) =>
  compileFrom(url).catch(async () => Promise.reject(await downloadError(what, url)));

/**
 * @template Module
 * @param {(options: any) => Promise<Module>} create Emscripten's function
 * @param {WebAssembly.Module} binary
 * @param {object} [options] only those in the module's INCOMING_MODULE_JS_API: a debug build aborts on others
 * @returns {Promise<Module>}
 */
export function instantiate(create, binary, options) {
  return new Promise((resolve, reject) => {
    create({
      ...options,
      /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(binary, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
