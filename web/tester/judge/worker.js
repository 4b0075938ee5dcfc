// The judge's module, in a Worker, so that checking and grouping never hold the page up.
import { expose } from 'comlink';
import createJudge from '#judge-api';
import { instantiate } from '../../js/binary.js';

const api = {
  /**
   * Afterwards the module's functions can be called too.
   * @param {WebAssembly.Module} binary
   */
  async start(binary) {
    Object.assign(api, await instantiate(createJudge, binary));
  },
};
expose(api);

/** @typedef {typeof api & import('#judge-api').MainModule} Api */
