// The source editor: CodeMirror, with highlighting that follows the language, a mark for an error, and a replay.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { diagnosticCount, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { annotate, annotationsField } from './editor-replay.js';
import { editorTheme } from './editor-theme.js';
import { identify } from './language.js';
import { isTooLong, limits } from './limits.js';

/** @type {Record<string, import('@codemirror/state').Extension>} the others are near enough to C++ */
const grammars = { python: pythonLanguage, ruby: [], haskell: [], pascal: [] };
const grammar = new Compartment();

/** @param {string} source */
const grammarOf = (source) => grammars[identify(source).id] ?? cppLanguage;

const followingLanguage = EditorState.transactionExtender.of((change) => {
  const wanted = change.docChanged && grammarOf(change.newDoc.toString());
  return wanted && wanted !== grammar.get(change.startState)
    ? { effects: grammar.reconfigure(wanted) }
    : null;
});

// A mark belongs to the source that was run.
const unmarkingOnEdit = EditorState.transactionExtender.of(({ docChanged, startState }) =>
  docChanged && diagnosticCount(startState) > 0 ? setDiagnostics(startState, []) : null,
);

/** @type {(state: EditorState, text: string) => import('@codemirror/state').Transaction} one step of undo */
const replacing = (state, text) =>
  state.update({
    changes: { from: 0, to: state.doc.length, insert: text },
    annotations: isolateHistory.of('full'),
  });

/**
 * The browser's FileReader follows a byte order mark, so UTF-16 as Windows saves it reads too.
 * @type {(file: Blob) => Promise<string | undefined>}
 */
const readText = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.toString());
    reader.readAsText(file);
  });

/**
 * @param {HTMLElement} parent whose height the editor takes
 * @param {object} listeners
 * @param {(source: string, isReplacement: boolean) => void} [listeners.onChange] after each edit, and after setSource
 * @param {() => void} [listeners.onRun] for Ctrl+Enter
 * @param {(message: string) => void} [listeners.onRefuse] when a text is not taken, and the old one is kept
 * @param {(file: File) => void} [listeners.onDrop] a file is not put in where it fell
 */
export function createEditor(parent, { onChange, onRun, onRefuse, onDrop } = {}) {
  const withinLimit = EditorState.transactionFilter.of((change) => {
    if (!change.docChanged || !isTooLong(change.newDoc)) return change;
    onRefuse?.(`The source would be longer than ${limits.sourceBytes / 1e6} MB, which is the limit.`);
    return [];
  });

  const reportingChanges = EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
    let removed = 0;
    changes.iterChangedRanges((from, to) => (removed += to - from));
    if (docChanged) onChange?.(state.doc.toString(), removed > 0 && removed === startState.doc.length);
  });

  /** @param {string} source */
  const stateOf = (source) =>
    EditorState.create({
      doc: source,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        indentOnInput(),
        indentUnit.of('    '),
        bracketMatching(),
        placeholder('Paste your Python, C or C++'),
        grammar.of(grammarOf(source)),
        followingLanguage,
        unmarkingOnEdit,
        annotationsField,
        withinLimit,
        editorTheme,
        EditorView.lineWrapping, // a phone then needs no sideways scrolling
        EditorView.contentAttributes.of({
          'aria-label': 'Your program. Tab indents; Escape and then Tab leaves.',
          tabindex: '0',
        }),
        keymap.of([
          { key: 'Mod-Enter', run: () => (onRun?.(), true) },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        reportingChanges,
        EditorView.domEventHandlers({
          drop(event) {
            const file = event.dataTransfer?.files[0];
            if (file) onDrop?.(file);
            return Boolean(file);
          },
        }),
      ],
    });

  const view = new EditorView({ parent, state: stateOf('') });
  // Its keys are not the board's, and the Escape that frees Tab must not close the workbench.
  view.dom.addEventListener('keydown', (event) => {
    event.stopPropagation();
    if (event.key === 'Escape') event.preventDefault();
  });

  /** @type {Map<string, EditorState>} those that are not on show, each with its own steps of undo */
  const others = new Map();
  let shown = '';

  const editor = {
    source: () => view.state.doc.toString(),
    language: () => identify(editor.source()),
    focus: () => view.focus(),
    canUndo: () => undoDepth(view.state) > 0,
    undo: () => undo(view),

    /**
     * Shows another document.
     * @param {string} name
     * @param {() => string[]} textsOf a new one, ending with its source; Undo goes back through the others
     */
    showDocument(name, textsOf) {
      others.set(shown, view.state);
      shown = name;
      const [oldest, ...later] = others.has(name) ? [] : textsOf();
      view.setState(
        others.get(name) ?? later.reduce((state, text) => replacing(state, text).state, stateOf(oldest)),
      );
    },

    /** @param {string} text which undo can take back */
    setSource: (text) => view.dispatch(replacing(view.state, text)),

    /** @param {Blob} file */
    async openFile(file) {
      // Enough of a huge file is read for it to be refused.
      const text = await readText(file.slice(0, 2 * limits.sourceBytes + 4));
      if (text === undefined) return onRefuse?.('The file cannot be read.');
      if (text.includes('\0'))
        return onRefuse?.('That file is not text. Open the source, not the compiled program.');
      editor.setSource(text);
    },

    /** @param {import('./editor-replay.js').Annotations} [annotations] */
    annotate: (annotations) => annotate(view, annotations),

    /** @param {{line: number, message: string}} [mark] which stays until the next edit; nothing takes it away */
    mark(mark) {
      if (!mark) return view.dispatch(setDiagnostics(view.state, []));
      const line = view.state.doc.line(Math.max(1, Math.min(mark.line, view.state.doc.lines)));
      const from = line.to - line.text.trimStart().length;
      view.dispatch(
        setDiagnostics(view.state, [{ from, to: line.to, severity: 'error', message: mark.message }]),
        {
          selection: { anchor: from },
          effects: EditorView.scrollIntoView(from, { y: 'center' }),
        },
      );
    },
  };
  return editor;
}

/** @typedef {ReturnType<typeof createEditor>} Editor */
