// Gets Python ready, and checks a source's syntax.
import { bytesOf, download, moduleOf, textOf } from '../download.js';
import { limits, memoryFor } from '../limits.js';
import { unsupported } from '../outcomes.js';
import { createPool } from '../pool.js';
import { startThread } from '../thread.js';

const pool = createPool(async () => {
  const [script, module, library] = await Promise.all([
    textOf('python-worker.js'),
    moduleOf('pyodide.asm.wasm'),
    bytesOf('python_stdlib.zip'),
  ]);
  return startThread(script, { files: { 'pyodide.asm.wasm': module, 'python_stdlib.zip': library } });
});

/**
 * @param {string} source
 * @param {Language} language
 * @param {BuildContext} context
 * @returns {Promise<Built>}
 */
export async function buildPython(source, { name }, context) {
  await download(['python-worker.js', 'pyodide.asm.wasm', 'python_stdlib.zip'], name, context);
  context.onProgress({ stage: 'start', what: name });
  const { runsWindows, pythonVersion, outputVariable } = context.judge;
  const job = {
    source,
    runsWindows,
    pythonVersion,
    outputVariable,
    mostBytes: memoryFor(context.judge).mostBytes,
  };
  const thread = await pool.acquire(context.signal);
  const limit = { signal: context.signal, seconds: limits.compileSeconds };
  const checked = await thread.ask(job, limit).finally(() => pool.putBack(thread));
  /** @type {Outcome} */
  const outcome = checked ?? unsupported(`Compiling took more than ${limits.compileSeconds} s.`);
  return outcome.ending === 'passed'
    ? { pool, job, buildTraced: async () => ({ ...job, isTraced: true }) }
    : { failure: outcome };
}
