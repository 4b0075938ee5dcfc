// A field whose code takes effect as it is typed. The engine keeps what was typed, even if it refuses it.
import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { byId } from '../js/dom.js';

// Longer than any code, so that C++ refuses it without the whole of a huge paste being copied.
const longest = 10_000;

/** The field that has been typed in since it got the focus. All that typing is one step of undo. */
let typedIn = '';

/** A copy of the text lies unseen behind the field. It has the wavy line, and gives the field its height. @type {import('../js/widgets.js').Widget} */
export function code(app, { id, label, text, mistake, textBefore, textBlamed }) {
  /** @param {{target: HTMLTextAreaElement}} event */
  function type({ target }) {
    app.act((engine) => engine.typeCode(id, target.value.slice(0, longest), typedIn === id));
    typedIn = id;
  }
  /** @param {{target: HTMLTextAreaElement}} event */
  const follow = ({ target }) => target.previousElementSibling?.scrollTo(0, target.scrollTop);
  /** A formula is one line. @param {KeyboardEvent} event */
  function leave(event) {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || id === 'rules')) return;
    event.preventDefault();
    byId('canvas').focus();
  }
  const hasPlace = mistake && (textBefore || textBlamed);
  const after = text.slice(textBefore.length + textBlamed.length);
  const copy = hasPlace ? html`${textBefore}<mark>${textBlamed || ' '}</mark>${after}${' '}` : `${text} `;
  return html`<div data-kind="code" data-control=${id}>
    <span class="name" aria-hidden="true">${label}</span>
    <div class="editor">
      <div class="copy" aria-hidden="true">${copy}</div>
      <textarea
        id=${id === 'rules' ? 'written-rules' : id}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        aria-label=${label}
        aria-invalid=${mistake !== ''}
        aria-describedby="${id}-mistake"
        .value=${live(text)}
        @input=${type}
        @scroll=${follow}
        @keydown=${leave}
        @blur=${() => (typedIn = '')}
      ></textarea>
    </div>
    <p id="${id}-mistake" class="mistake" role="status">${mistake}</p>
  </div>`;
}
