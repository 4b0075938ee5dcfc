// Gets Python ready, and checks a source's syntax.
import { bytesOf, download, moduleOf, textOf } from '../download.js';
import { createPool } from '../pool.js';
import { limits } from '../limits.js';
import { unsupported } from '../outcomes.js';
import { hasLostIndentation } from '../source.js';
import { startThread } from '../thread.js';

/** @type {Promise<[string, WebAssembly.Module, Uint8Array, Uint8Array]> | undefined} kept for quick restarts */
let parts;

const pool = createPool(async () => {
  parts ??= Promise.all([
    textOf('python-worker.js'),
    moduleOf('pyodide.asm.wasm'),
    bytesOf('python_stdlib.zip'),
    bytesOf('snapshot'),
  ]);
  const [script, module, library, snapshot] = await parts;
  return startThread(script, {
    files: { 'pyodide.asm.wasm': module, 'python_stdlib.zip': library },
    snapshot,
  });
});

const lostIndentation =
  'The indentation is lost: no line starts with a space, as when code is copied from a chat or a web page. ' +
  'Copy it again from your editor.';

/**
 * @param {string} source
 * @param {Language} language
 * @param {BuildContext} context
 * @returns {Promise<Built>}
 */
export async function buildPython(source, { name }, context) {
  await download(['python-worker.js', 'pyodide.asm.wasm', 'python_stdlib.zip', 'snapshot'], name, context);
  context.onProgress({ stage: 'start', what: name });
  const thread = await pool.acquire(context.signal);
  const limit = { signal: context.signal, seconds: limits.compileSeconds };
  const checked = await thread.ask({ source }, limit).finally(() => pool.putBack(thread));
  /** @type {Outcome} */
  const outcome = checked ?? unsupported(`Compiling took more than ${limits.compileSeconds} s.`);
  if (outcome.ending === 'passed') return { pool, job: { source }, notes: [] };
  if (outcome.detail?.startsWith('IndentationError') && hasLostIndentation(source)) {
    outcome.detail = `${lostIndentation}\n\n${outcome.detail}`;
  }
  return { failure: outcome, notes: [] };
}
