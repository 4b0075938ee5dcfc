// Loads the parts that the first view does without. The one-file page has the small ones in itself,
// and lacks those that run programs.
import { compileEmbedded, compileFrom } from './binary.js';
import { downloadError } from './download-error.js';

const addresses = document.querySelector('#on-demand');

export const canRunPrograms = addresses !== null;

/** @type {(name: string) => string} nothing in the one-file page */
export const siteAddressOf = (name) => addresses?.getAttribute(`data-${name}`) ?? '';

/** @param {string} name of a script */
export function addressOf(name) {
  const embedded = document.querySelector(`#part-${name}`)?.textContent;
  return embedded
    ? URL.createObjectURL(new Blob([embedded], { type: 'text/javascript' }))
    : siteAddressOf(name);
}

/**
 * @param {string} name of a WebAssembly module
 * @param {string} what such as "the solver", for the error
 */
export async function loadBinary(name, what) {
  const url = siteAddressOf(`${name}-wasm`);
  if (!url) return compileEmbedded(`${name}-wasm`);
  return compileFrom(url).catch(async () => Promise.reject(await downloadError(what, url)));
}

/**
 * @param {string} name
 * @returns {() => Promise<any>} which can be called again after a failure
 */
function loaderOf(name, what = `the ${name}`) {
  let failures = 0;
  return () => {
    const url = new URL(addressOf(name), location.href);
    // Browsers remember a failed import by its address.
    if (failures) url.search = `retry=${failures}`;
    return import(url.href).catch(async () => {
      failures += 1;
      throw await downloadError(what, url);
    });
  };
}

/** @type {() => Promise<typeof import('../tester/program/runner.js')>} */
export const loadRunner = loaderOf('runner');

/** @type {() => Promise<typeof import('../tester/program/editor.js')>} */
export const loadEditor = loaderOf('editor');

/** @type {() => Promise<typeof import('../tester/workbench/workbench.js')>} */
export const loadWorkbench = loaderOf('workbench');

/** @type {() => Promise<typeof import('../learn/learn.js')>} */
export const loadLessons = loaderOf('lessons');

/** @type {() => Promise<typeof import('../gif/gif.js')>} */
export const loadGifEncoder = loaderOf('encoder');
