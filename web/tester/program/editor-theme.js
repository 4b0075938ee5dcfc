// The editor's look. Its colours are the page's variables, so it follows light and dark by itself.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const monospace = 'ui-monospace, Menlo, Consolas, monospace';

const frame = EditorView.theme({
  '&': {
    height: '100%',
    border: '1px solid var(--border)',
    borderRadius: '9px',
    overflow: 'hidden',
    background: 'var(--surface)',
    fontSize: '13.5px',
  },
  '&.cm-focused': { outline: '2px solid var(--bob-ink)', outlineOffset: '1px' },
  '.cm-scroller': {
    fontFamily: monospace,
    lineHeight: '1.6',
    overflow: 'auto',
  },
  '@media (max-width: 700px)': { '.cm-scroller': { fontSize: '12px' } },
  // Only Safari on iOS has this property. It zooms in on any smaller field that gets the focus.
  '@supports (-webkit-touch-callout: none)': { '.cm-content:focus': { fontSize: '16px' } },
  '.cm-content': { caretColor: 'var(--ink)' },
  // What wraps is indented, so that it is not read as a line of its own.
  '.cm-line': { paddingLeft: 'calc(6px + 8ch)', textIndent: '-8ch' },
  '.cm-gutters': { border: '0', color: 'var(--muted)', background: 'var(--surface)' },
  '.cm-placeholder': { color: 'var(--muted)', textIndent: '0' },
  '.cm-current': { background: 'var(--control)', boxShadow: 'inset 2px 0 var(--bob-mark)' },
  // As pale as text may be and still be read.
  '.cm-skipped': { opacity: '0.61' },
  '.cm-skipped span': { color: 'inherit' },
  '.cm-facts': { marginLeft: '0.6em', font: '12px Inter, system-ui, sans-serif', userSelect: 'none' },
  '.cm-facts > span': {
    display: 'inline-block',
    padding: '0 5px',
    borderRadius: '5px',
    color: 'var(--ink)',
    background: 'var(--bob-tint)',
    textIndent: '0',
  },
  '.cm-facts b': { marginLeft: '1px', font: `600 12px ${monospace}` },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--control-hover)' },
  '.cm-lintRange-error': {
    background: 'var(--control)',
    textDecoration: 'underline wavy var(--danger)',
    textDecorationSkipInk: 'none',
  },
  '.cm-lint-marker': { width: '0.8em', height: '0.8em', marginTop: '0.3em' },
  '.cm-gutter-lint': { width: '1.2em' },
  '.cm-tooltip': { border: '1px solid var(--border)', color: 'var(--ink)', background: 'var(--page)' },
  '.cm-diagnostic': { font: '13px/1.4 Inter, system-ui, sans-serif', maxWidth: '40em' },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], color: 'var(--bob-ink)' },
  { tag: [tags.string, tags.character], color: 'var(--reach-ink)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--alice-ink)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
]);

export const editorTheme = [frame, syntaxHighlighting(colours)];
