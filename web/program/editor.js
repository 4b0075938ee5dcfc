// The source editor: CodeMirror, with highlighting that follows the language, and a mark for an error.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { editorTheme } from './editor/theme.js';
import { lineMark, setMark } from './editor/mark.js';
import { identify } from './language.js';
import { isTooLong, limits } from './limits.js';

/** @type {Record<string, import('@codemirror/state').Extension>} the others are near enough to C++ */
const grammars = { python: pythonLanguage, ruby: [], haskell: [], pascal: [] };

/** @param {Language} language */
const grammarOf = ({ id }) => grammars[id] ?? cppLanguage;

/**
 * @param {HTMLElement} parent whose height the editor takes
 * @param {object} options
 * @param {string} [options.source]
 * @param {(source: string) => void} [options.onChange] after each edit, and after setSource
 * @param {() => void} [options.onRun] for Ctrl+Enter
 * @param {(message: string) => void} [options.onRefuse] when a text is too long, and the old one is kept
 */
export function createEditor(parent, { source = '', onChange, onRun, onRefuse } = {}) {
  const grammar = new Compartment();
  let language = identify(source);

  const withinLimit = EditorState.transactionFilter.of((change) => {
    if (!change.docChanged || !isTooLong(change.newDoc)) return change;
    onRefuse?.(`The source would be longer than ${limits.sourceBytes / 1e6} MB, which is the limit.`);
    return [];
  });

  const followingLanguage = EditorState.transactionExtender.of((change) => {
    if (!change.docChanged) return null;
    const before = grammarOf(language);
    language = identify(change.newDoc.toString());
    return grammarOf(language) === before ? null : { effects: grammar.reconfigure(grammarOf(language)) };
  });

  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of('    '),
      bracketMatching(),
      placeholder('Paste your Python, C or C++'),
      grammar.of(grammarOf(language)),
      followingLanguage,
      withinLimit,
      lineMark,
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
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange?.(state.doc.toString())),
      EditorView.domEventHandlers({
        // A dropped file replaces the source, and is not put in where it fell.
        drop(event) {
          const file = event.dataTransfer?.files[0];
          if (file) editor.openFile(file);
          return Boolean(file);
        },
      }),
    ],
  });
  // Its keys are not the board's, and the Escape that frees Tab must not close a dialog around it.
  view.dom.addEventListener('keydown', (event) => {
    event.stopPropagation();
    if (event.key === 'Escape') event.preventDefault();
  });

  const editor = {
    source: () => view.state.doc.toString(),
    language: () => language,
    focus: () => view.focus(),

    /** @param {string} text which undo can take back */
    setSource: (text) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } }),

    /** @param {Blob} file in UTF-8, or in UTF-16 with a byte order mark, as Windows saves it */
    async openFile(file) {
      // Enough of a huge file is read for it to be refused.
      const bytes = await file
        .slice(0, 2 * limits.sourceBytes + 4)
        .arrayBuffer()
        .catch(() => undefined);
      if (!bytes) return onRefuse?.('The file cannot be read.');
      const start = new Uint8Array(bytes).subarray(0, 2).join();
      const text = new TextDecoder({ '255,254': 'utf-16le', '254,255': 'utf-16be' }[start]).decode(bytes);
      if (text.includes('\0'))
        return onRefuse?.('That file is not text. Open the source, not the compiled program.');
      editor.setSource(text);
    },

    /**
     * Shows the message under that line, until the next edit.
     * @param {number} line from 1
     * @param {string} message
     */
    mark(line, message) {
      const { from } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
      view.dispatch({
        selection: { anchor: from },
        effects: [
          setMark.of({ from, message }),
          EditorView.scrollIntoView(from, { y: 'center' }),
          EditorView.announce.of(`Line ${line}: ${message}`),
        ],
      });
    },

    clearMark: () => view.dispatch({ effects: setMark.of(null) }),
  };
  return editor;
}

/** @typedef {ReturnType<typeof createEditor>} Editor */
