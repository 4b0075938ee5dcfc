// Draws a step of a replay in the editor: the values beside each line, the current line, and those that did not run.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

/** @typedef {{label: string, value: string}} Fact */
/** @typedef {{current: number, dimmed: number[], facts: Map<number, Fact[]>}} Annotations by line, from 1 */

class FactsWidget extends WidgetType {
  /** @param {Fact[]} facts */
  constructor(facts) {
    super();
    this.facts = facts;
  }

  /** @param {FactsWidget} other */
  eq(other) {
    return JSON.stringify(other.facts) === JSON.stringify(this.facts);
  }

  toDOM() {
    const list = Object.assign(document.createElement('span'), { className: 'cm-facts' });
    for (const { label, value } of this.facts) {
      const fact = document.createElement('span');
      fact.append(label && `${label} `, Object.assign(document.createElement('b'), { textContent: value }));
      list.append(' ', fact);
    }
    return list;
  }

  // A press beside the line puts the caret on it.
  ignoreEvent() {
    return false;
  }
}

/** @type {(doc: import('@codemirror/state').Text, annotations: Annotations) => import('@codemirror/view').DecorationSet} */
function decorationsOf(doc, { current, dimmed, facts }) {
  /** @type {(line: number, end: 'from' | 'to', decoration: Decoration) => import('@codemirror/state').Range<Decoration>[]} */
  const at = (line, end, decoration) =>
    line >= 1 && line <= doc.lines ? [decoration.range(doc.line(line)[end])] : [];
  const ranges = [
    ...at(current, 'from', Decoration.line({ class: 'cm-current' })),
    ...dimmed.flatMap((line) => at(line, 'from', Decoration.line({ class: 'cm-skipped' }))),
    ...[...facts].flatMap(([line, list]) =>
      list.length ? at(line, 'to', Decoration.widget({ widget: new FactsWidget(list), side: 1 })) : [],
    ),
  ];
  return Decoration.set(ranges, true);
}

/** @type {import('@codemirror/state').StateEffectType<Annotations | null>} */
const setAnnotations = StateEffect.define();

// They belong to the source that was run, so an edit removes them.
export const annotationsField = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    for (const effect of effects) {
      if (effect.is(setAnnotations))
        return effect.value ? decorationsOf(newDoc, effect.value) : Decoration.none;
    }
    return docChanged ? Decoration.none : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * CodeMirror's own way would also scroll the page, from under a finger that is on the board.
 * @type {(view: EditorView, line: number) => void}
 */
function reveal(view, line) {
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + view.documentPadding.top > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = (top + bottom - clientHeight) / 2;
    },
  });
}

/** @type {(view: EditorView, annotations?: Annotations) => void} nothing takes them away */
export function annotate(view, annotations) {
  if (!annotations && view.state.field(annotationsField).size === 0) return;
  view.dispatch({ effects: setAnnotations.of(annotations ?? null) });
  if (annotations) reveal(view, annotations.current);
}
