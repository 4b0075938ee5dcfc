// The examples and the summary of the rules' language, which the editor's Help opens.
import { byId } from '../js/dom.js';

/** @param {App} app */
export function connectRulesHelp(app) {
  const dialog = byId('rules-help', HTMLDialogElement);
  byId('rules-help-button').addEventListener('click', () => dialog.showModal());
  for (const example of dialog.querySelectorAll('.example')) {
    example.addEventListener('click', () => {
      const text = example.querySelector('code')?.innerText.replace(/^ +/gm, '').trim() ?? '';
      dialog.close();
      app.act((engine) => engine.typeCode('rules', text, false));
    });
  }
}
