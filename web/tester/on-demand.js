// The parts that run programs, which load on demand. The bundler leaves them out of the one-file page.
import { importPart } from '../js/download-error.js';

export const canRunPrograms = !IS_ONE_FILE;

const refuse = () => Promise.reject(new Error('This copy of the page cannot run programs.'));

/** A browser asks for a Worker's type only if it knows of Workers that are modules. */
function hasModuleWorkers() {
  let wasAsked = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      wasAsked = true;
      return 'module';
    },
  };
  new Worker('data:text/javascript,', options).terminate();
  return wasAsked;
}

/** The runner needs more than the rest of the page does. */
const isNewEnough = () =>
  'DecompressionStream' in window && 'throwIfAborted' in AbortSignal.prototype && hasModuleWorkers();

export async function loadRunner() {
  if (!isNewEnough())
    throw new Error('This browser is too old to run programs. Update it, or use the command line.');
  return IS_ONE_FILE ? refuse() : importPart('the runner', import('./program/runner.js'));
}

export const loadEditor = () =>
  IS_ONE_FILE ? refuse() : importPart('the editor', import('./program/editor.js'));
