// The source of Test my program: in the editor once that has loaded, and in localStorage.
import { byId, connectPicker } from './dom.js';
import { loadEditor } from './on-demand.js';
import { storedValue } from './storage.js';

const stored = storedValue('source');
const longestStored = 1e6;

/** @param {{onRun: () => void, onEdit: () => void, onError: (message: string) => void}} listeners */
export function createProgramSource({ onRun, onEdit, onError }) {
  /** @type {import('../program/editor.js').Editor | undefined} */
  let editor;
  /** @type {string | undefined} */
  let text;
  /** @type {RunResult | undefined} */
  let mishap;

  const read = () => (text ??= stored.read());

  function showLanguage() {
    byId('program-language').textContent = editor && read().trim() ? editor.language().name : '';
  }

  /** @param {string} next */
  function keep(next) {
    text = next;
    mishap = undefined;
    showLanguage();
    onEdit();
    stored.write(text);
  }

  function showMark() {
    if (mishap?.line) editor?.mark(mishap.line, mishap.detail.split('\n')[0]);
    else editor?.clearMark();
  }

  /** Gives nothing if its download fails. Calling it again is the retry. */
  async function load() {
    const loaded = await loadEditor().catch((error) => onError(error.message));
    if (!loaded || editor) return editor;
    const box = byId('program-editor');
    box.replaceChildren();
    editor = loaded.createEditor(box, { source: read(), onChange: keep, onRun, onRefuse: onError });
    showLanguage();
    showMark();
    return editor;
  }

  /** @param {File} file */
  const openFile = async (file) => void (await load())?.openFile(file);
  connectPicker(byId('program-open'), byId('program-file', HTMLInputElement), openFile);

  return {
    read,
    load,
    openFile,
    /** @param {string} next */
    write(next) {
      if (next === read() || next.length > longestStored) return;
      if (editor) editor.setSource(next);
      else keep(next);
    },
    /** @param {RunResult} [result] whose line to mark */
    mark(result) {
      mishap = result;
      showMark();
    },
  };
}
