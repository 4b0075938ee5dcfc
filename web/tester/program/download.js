// Fetches the runtimes' files from the site. Whole files are kept, so a retry asks only for the rest.
import storedFiles from '#runtimes';
import { downloadError } from '../../js/download-error.js';

/** @type {Map<string, Blob>} gzipped */
const kept = new Map();

/**
 * @param {StoredFile} file
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function fetchWhole({ name, bytes }, signal, onBytes) {
  const response = await fetch(new URL(name, import.meta.url), { signal });
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  const blob = new Blob(chunks);
  if (blob.size !== bytes) throw new Error(`${name}: ${blob.size} of ${bytes} bytes`);
  return blob;
}

/**
 * @param {string[]} keys of storedFiles
 * @param {string} what such as "Python"
 * @param {BuildContext} context
 */
export async function download(keys, what, { signal, onProgress }) {
  const missing = keys.filter((key) => !kept.has(key));
  if (missing.length === 0) return;
  const totalBytes = missing.reduce((sum, key) => sum + storedFiles[key].bytes, 0);
  let loadedBytes = 0;
  /** @param {number} bytes */
  const advance = (bytes) =>
    onProgress({ stage: 'download', what, loadedBytes: (loadedBytes += bytes), totalBytes });
  advance(0);
  const results = await Promise.allSettled(
    missing.map(async (key) => kept.set(key, await fetchWhole(storedFiles[key], signal, advance))),
  );
  signal.throwIfAborted();
  const failed = missing.find((_, i) => results[i].status === 'rejected');
  if (failed) throw await downloadError(what, new URL(storedFiles[failed].name, import.meta.url));
}

/** @param {string} key of a file that has been downloaded */
function unpacked(key) {
  const stream = kept.get(key)?.stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream, { headers: { 'Content-Type': 'application/wasm' } });
}

/** @param {string} key */
export const bytesOf = async (key) => new Uint8Array(await unpacked(key).arrayBuffer());

/** @param {string} key */
export const textOf = (key) => unpacked(key).text();

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * A module is compiled once and shared with every Worker, so a new Worker starts with optimised code.
 * @param {string} key
 */
export function moduleOf(key) {
  const module = modules.get(key) ?? WebAssembly.compileStreaming(unpacked(key));
  modules.set(key, module);
  module.catch(() => modules.delete(key));
  return module;
}
