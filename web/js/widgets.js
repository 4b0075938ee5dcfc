// The HTML of each kind of control. The numbers and sliders are in sliders.js.
//
// Scripts and style sheets find a control by `data-control` and an option by `data-option`, which hold their
// ids. `data-label` is only for chipboard.controlBox().
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { labWidgets } from '../lab/widgets.js';
import { groupedText, placedAt } from './templates.js';
import { number, slider, strip } from './sliders.js';

/** @typedef {import('#page-api').ControlInfo} Control */
/** @typedef {import('#page-api').OptionInfo} Option */
/** @typedef {(app: App, control: Control) => import('lit-html').TemplateResult} Widget */

/**
 * What a kind of control makes of an option's button.
 * @typedef {object} Look
 * @property {unknown} [content]
 * @property {string} [className]
 * @property {string} [title]
 * @property {string} [style]
 * @property {string} [name] for a screen reader, if it has no content
 * @property {boolean} [isPressed] if it is one of a choice
 * @property {boolean} [isCurrent] if it is one of a list
 */

/** @typedef {(option: Option, control: Control) => Look} LookOf */

/** Only the list scrolls, and not the column around it. @param {Element} [item] */
function scrollToItem(item) {
  // Once the whole list is in the page.
  queueMicrotask(() => {
    const list = item?.parentElement;
    if (!list || !(item instanceof HTMLElement)) return;
    const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), item.offsetTop);
  });
}

/**
 * A button for each option. One that is switched off keeps the keyboard's focus, as a disabled one would not.
 * @param {App} app
 * @param {Control} control
 * @param {LookOf} lookOf
 */
function buttonsFor(app, control, lookOf) {
  const { id, options } = control;
  /** @type {(option: Option, index: number) => unknown} */
  function buttonFor(option, index) {
    const { content, className, title, style, name, isPressed, isCurrent } = lookOf(option, control);
    return html`<button
      type="button"
      class=${className || nothing}
      style=${style || nothing}
      title=${title || nothing}
      data-option=${option.id || nothing}
      data-label=${option.label}
      data-result=${option.result.id || nothing}
      aria-label=${name ?? nothing}
      aria-disabled=${!option.isEnabled}
      aria-pressed=${isPressed ?? nothing}
      aria-current=${isCurrent || nothing}
      @click=${() => app.act((engine) => engine.choose(id, index))}
      ${ref(isCurrent ? scrollToItem : undefined)}
    >
      ${content}
    </button>`;
  }
  return repeat(options, (option, index) => option.id || index, buttonFor);
}

/** @type {(lookOf: LookOf) => Widget} */
const buttonRow = (lookOf) => (app, control) =>
  html`<div
    class="options"
    role="group"
    aria-label=${control.label}
    data-kind=${control.kind}
    data-control=${control.id}
  >
    ${buttonsFor(app, control, lookOf)}
  </div>`;

const buttons = buttonRow(({ label, caption, isPrimary, isSelected }) => ({
  content: groupedText(caption || label),
  className: isPrimary || isSelected ? 'primary' : '',
}));

const moves = buttonRow(({ caption, result, help }) => ({
  content: html`<b>${groupedText(caption)}</b> <small>${result.text}</small>`,
  title: help,
  style: caption ? '' : 'visibility:hidden',
}));

const history = buttonRow(({ label, caption, isSelected, isBlunder }) => ({
  content: groupedText(isBlunder ? `${caption} (a mistake)` : caption),
  className: isBlunder ? 'bad' : '',
  title: label,
  isCurrent: isSelected,
}));

/** The canvas draws the tools. These buttons lie over them, unseen, to take the pointer and the focus. */
const tools = buttonRow(({ help, box, isSelected }, { id }) => ({
  title: help,
  name: help,
  style: placedAt(box),
  isPressed: id === 'tools' ? undefined : isSelected,
}));

/** @type {Widget} */
const choice = (app, control) =>
  html`<div data-kind="choice" data-control=${control.id}>
    <span class="name" aria-hidden="true">${control.label}</span>
    <div class="options" role="group" aria-label=${control.label}>
      ${buttonsFor(app, control, ({ label, isSelected }) => ({ content: label, isPressed: isSelected }))}
    </div>
  </div>`;

/** The word in the board's question, which a press changes to the next. @type {Widget} */
function titleChoice(app, { id, label, options }) {
  const current = options.findIndex(({ isSelected }) => isSelected);
  const next = (current + 1) % options.length;
  // As a property, the word has no spaces around it.
  return html`<button
    type="button"
    title="Ask about ${options[next].label}"
    data-kind="choice"
    data-control=${id}
    data-label=${label}
    .textContent=${options[current].label}
    @click=${() => app.act((engine) => engine.choose(id, next))}
  ></button>`;
}

/** @type {Widget} */
const toggle = (app, { id, label, options }) =>
  html`<label class="tick" data-kind="toggle" data-control=${id}>
    <input
      type="checkbox"
      data-label=${label}
      .checked=${live(options[0].isSelected)}
      @change=${() => app.act((engine) => engine.choose(id, 0))}
    />${label}
  </label>`;

/** @type {Record<Control['kind'], Widget>} */
const widgets = { choice, toggle, buttons, number, slider, strip, moves, history, tools, ...labWidgets };

/** @type {Widget} */
export const widgetFor = (app, control) =>
  (control.place === 'title' ? titleChoice : widgets[control.kind])(app, control);
