// The HTML of the kinds of control that only the Lab has.
import { html, noChange, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { code } from './code-field.js';

/** @typedef {import('../js/widgets.js').Option} Option */
/** @typedef {import('../js/widgets.js').Widget} Widget */

/** A row that shows its value, over a native list. @type {Widget} */
function menu(app, { id, label, place, options }) {
  const current = options.find(({ isSelected }) => isSelected);
  const value = current?.label ?? (place === 'top' ? 'Your game' : '');
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => app.act((engine) => engine.choose(id, target.selectedIndex));
  /** @param {Option} option */
  const item = ({ label: name, help, isSelected }) =>
    html`<option .selected=${live(isSelected)}>${help ? `${name} (${help})` : name}</option>`;
  const groups = [...new Set(options.map(({ caption }) => caption))].map(
    (name) => /** @type {const} */ ([name, options.filter(({ caption }) => caption === name)]),
  );
  // A list always has a choice. Without this one it would be the first, which could then not be picked.
  const other = html`<option disabled .selected=${live(true)}>${value || 'Other'}</option>`;
  return html`<div class="menu" data-kind="menu" data-control=${id}>
    <span class="face" aria-hidden="true"><span>${label}</span><span class="value">${value}</span></span>
    <select aria-label=${label} @change=${choose}>
      ${groups.map(([name, own]) => (name ? html`<optgroup label=${name}>${own.map(item)}</optgroup>` : own.map(item)))}
      ${current ? nothing : other}
    </select>
  </div>`;
}

/** A square of buttons with the piece in the middle. Tab reaches one of them, and the arrows the rest. @type {Widget} */
function pad(app, { id, label, options }) {
  const side = Math.sqrt(options.length);
  const middle = (side - 1) / 2;
  const cellsOf = (/** @type {Event} */ { currentTarget }) => [
    .../** @type {HTMLElement} */ (currentTarget).querySelectorAll('button'),
  ];

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation(); // or it would move the piece too
    const cells = cellsOf(event);
    cells[cells.findIndex((each) => each === event.target) + by]?.focus();
  }

  /** @param {FocusEvent} event */
  function moveTabStop(event) {
    for (const each of cellsOf(event)) each.tabIndex = each === event.target ? 0 : -1;
  }

  /** @type {(option: Option, index: number) => unknown} */
  function cell(option, index) {
    const [down, right] = [Math.floor(index / side) - middle, (index % side) - middle];
    const name = option.caption ? `${option.label}: a ${option.caption}` : option.label;
    return html`<button
      type="button"
      class=${down || right ? nothing : 'middle'}
      style="--turn:${Math.atan2(down, right)}rad"
      tabindex=${down || right ? -1 : 0}
      title=${name}
      data-option="${down},${right}"
      data-label=${option.label}
      data-move=${option.caption}
      aria-label=${name}
      aria-pressed=${option.isSelected}
      @click=${() => app.act((engine) => engine.choose(id, index))}
    ></button>`;
  }

  return html`<div
    role="group"
    aria-label="${label}: press once for a step, and again for a slide"
    data-kind="pad"
    data-control=${id}
    @keydown=${moveFocus}
    @focusin=${moveTabStop}
  >
    ${options.map(cell)}
  </div>`;
}

/**
 * What was typed stays, even if it was refused, until the value changes.
 * @type {Widget}
 */
function field(app, control) {
  /** @param {{target: HTMLInputElement}} event */
  function enter({ target }) {
    if (app.act((engine) => engine.typeValue(control.id, target.value))) target.value = target.defaultValue;
    else target.setAttribute('aria-invalid', 'true');
  }
  /** @param {{key: string, target: HTMLInputElement}} event */
  function restoreOnEscape({ key, target }) {
    if (key !== 'Escape') return;
    target.value = target.defaultValue;
    app.act((engine) => engine.dismissError());
  }
  return html`<input
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-label=${control.label}
    aria-invalid=${app.status.error ? noChange : live('false')}
    .defaultValue=${control.text}
    .value=${control.text}
    @change=${enter}
    @keydown=${restoreOnEscape}
  />`;
}

/** @type {Widget} */
const text = (app, control) =>
  html`<div data-kind="text" data-control=${control.id}>
    <span class="note">Tap for a step, again for a slide.</span>${field(app, control)}
  </div>`;

/** @type {Widget} */
const word = (app, control) =>
  html`<label data-kind="word" data-control=${control.id}>${control.label}${field(app, control)}</label>`;

/** With an option it reports a fault, and that is the way there. @type {Widget} */
const note = (app, { id, text: words, options: [link] }) =>
  html`<p data-kind="note" data-control=${id} class=${link ? 'bad' : 'good'}>
    ${words}
    ${
      link
        ? html`<button
            type="button"
            class="link"
            data-option=${link.id}
            @click=${() => app.act((engine) => engine.choose(id, 0))}
          >
            ${link.label}
          </button>`
        : nothing
    }
  </p>`;

export const labWidgets = { menu, pad, text, word, code, note };
