// Loads the workbench when Test my program is pressed, a file is dropped, or a script runs a program.
import { byId } from './dom.js';
import { listenToDrops } from './drop.js';
import { loadWorkbench } from './on-demand.js';

/** @typedef {ReturnType<typeof import('../tester/workbench/workbench.js').createWorkbench>} Workbench */

/** @param {App} app */
export function connectWorkbench(app) {
  /** @type {Workbench | undefined} */
  let workbench;

  async function load() {
    const { createWorkbench } = await loadWorkbench();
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
  app.openStarter = (source) => void load().then(({ openStarter }) => openStarter(source), showError);
  window.chipboard.runProgram = async (source) => (await load()).runProgram(String(source));
  window.chipboard.runCase = async (text) => (await load()).runCase(String(text));
}
