// The page's one way into the tester. It loads the workbench when Test my program is pressed, a file is
// dropped, or a script runs a program.
import { byId } from '../js/dom.js';
import { importPart } from '../js/download-error.js';
import { listenToDrops } from './drop.js';

/** @typedef {ReturnType<typeof import('./workbench/workbench.js').createWorkbench>} Workbench */

/** @param {App} app */
export function connectTester(app) {
  /** @type {Workbench | undefined} */
  let workbench;

  async function load() {
    const { createWorkbench } = await importPart('the workbench', import('./workbench/workbench.js'));
    byId('workbench-error').textContent = '';
    return (workbench ??= createWorkbench(app));
  }

  /** @param {Error} error */
  const showError = ({ message }) => void (byId('workbench-error').textContent = message);

  byId('program-button').addEventListener('click', () => {
    if (workbench) workbench.toggle();
    else load().then(({ open }) => open(), showError);
  });
  listenToDrops((file) => load().then(({ openFile }) => openFile(file), showError));
  if (!IS_ONE_FILE) {
    app.openStarter = (source) => void load().then(({ openStarter }) => openStarter(source), showError);
  }
  window.chipboard.runProgram = async (source) => (await load()).runProgram(String(source));
  window.chipboard.runCase = async (text) => (await load()).runCase(String(text));
}
