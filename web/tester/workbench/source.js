// The source of Test my program: one for each game, in the editor once that has loaded, and in the drafts.
import { byId, connectPicker } from '../../js/dom.js';
import { loadEditor } from '../on-demand.js';
import { openDrafts } from './drafts.js';

const longestStored = 1e6;

const unsavedWarning =
  'This source is not saved, because the browser’s storage is full or switched off. Copy it before you close the tab.';

/** @typedef {{line: number, message: string}} Mark */

/** @param {string} game */
function openSource(game) {
  const drafts = openDrafts(game);
  const text = drafts.texts().at(-1) ?? '';
  // A reload keeps the tab's own text, even if there was no room for a draft of it.
  return { drafts, text, isSaved: !text || drafts.has(text) || drafts.save(text, true) };
}

/** @param {{onRun: () => void, onEdit: () => void, onError: (message: string) => void, onDrop: (file: File) => void}} listeners */
export function createProgramSource({ onRun, onEdit, onError, onDrop }) {
  /** @type {import('../program/editor.js').Editor | undefined} */
  let editor;
  /** @type {Map<string, ReturnType<typeof openSource>>} by game */
  const sources = new Map();
  let game = '';
  /** @type {Mark | undefined} */
  let mark;
  /** @type {import('../program/editor-replay.js').Annotations | undefined} */
  let annotations;
  const undoButton = byId('program-undo', HTMLButtonElement);

  function current() {
    const source = sources.get(game) ?? openSource(game);
    sources.set(game, source);
    return source;
  }

  const read = () => current().text;

  function showState() {
    byId('program-language').textContent = editor && read().trim() ? editor.language().name : '';
    byId('program-unsaved').textContent = current().isSaved ? '' : unsavedWarning;
    byId('program-empty').hidden = !editor || read() !== '';
    undoButton.disabled = !editor?.canUndo();
  }

  /** @type {(text: string, isReplacement: boolean) => void} */
  function onChange(text, isReplacement) {
    Object.assign(current(), { text, isSaved: current().drafts.save(text, isReplacement) });
    mark = annotations = undefined;
    showState();
    onEdit();
  }

  function fillEditor() {
    const shown = read();
    editor?.showDocument(game, () => [
      ...current()
        .drafts.texts()
        .filter((text) => text && text !== shown),
      shown,
    ]);
    editor?.mark(mark);
    editor?.annotate(annotations);
    showState();
  }

  /** Gives nothing if its download fails. Calling it again is the retry. */
  async function load() {
    if (editor) return editor;
    const loaded = await loadEditor().catch((error) => onError(error.message));
    if (!loaded || editor) return editor;
    const box = byId('program-editor');
    box.replaceChildren();
    editor = loaded.createEditor(box, { onChange, onRun, onRefuse: onError, onDrop });
    fillEditor();
    return editor;
  }

  /** @param {File} file */
  const openFile = async (file) => void (await load())?.openFile(file);
  connectPicker(byId('program-open'), byId('program-file', HTMLInputElement), openFile);
  undoButton.addEventListener('click', () => editor?.undo());
  addEventListener('beforeunload', (event) => {
    if ([...sources.values()].some(({ isSaved }) => !isSaved)) event.preventDefault();
  });

  return {
    read,
    load,
    openFile,
    /** @param {string} id of the game whose source to show */
    showGame(id) {
      [game, mark] = [id, undefined];
      if (editor) fillEditor();
    },
    /** @param {string} next */
    write(next) {
      if (next === read() || next.length > longestStored) return;
      if (editor) editor.setSource(next);
      else onChange(next, true);
    },
    /** @param {Mark} [next] which stays until an edit */
    mark(next) {
      mark = next;
      editor?.mark(mark);
    },
    /** @param {import('../program/editor-replay.js').Annotations} [next] which stay until an edit */
    annotate(next) {
      annotations = next;
      editor?.annotate(annotations);
    },
  };
}

/** @typedef {ReturnType<typeof createProgramSource>} ProgramSource */
