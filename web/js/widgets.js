// The HTML of each kind of control. The numbers and sliders are in sliders.js.
import { labMakers } from '../lab/widgets.js';
import { create, markCurrent, setText } from './dom.js';
import { createNumber, createSlider } from './sliders.js';

/** @typedef {import('#page-api').ControlInfo} Control */
/** @typedef {import('#page-api').OptionInfo} Option */
/** @typedef {{element: HTMLElement, update: (control: Control) => void}} Widget */
/** @typedef {(app: App, control: Control) => Widget} Maker */

/**
 * A button for each option. One that is switched off keeps the keyboard's focus, as a disabled one would not.
 * @param {App} app
 * @param {Control} control
 * @param {(button: HTMLButtonElement, option: Option) => void} dress
 * @returns {Widget}
 */
function buttonRow(app, { id, label }, dress) {
  const element = create('div', { className: 'options', role: 'group', 'aria-label': label });
  /** @type {HTMLButtonElement[]} */
  const buttons = [];
  return {
    element,
    update({ options }) {
      for (const surplus of buttons.splice(options.length)) surplus.remove();
      for (const [i, option] of options.entries()) {
        const onclick = () => app.act((engine) => engine.choose(id, i));
        buttons[i] ??= element.appendChild(create('button', { type: 'button', onclick }));
        Object.assign(buttons[i].dataset, { label: option.label, option: option.id });
        buttons[i].setAttribute('aria-disabled', String(!option.isEnabled));
        dress(buttons[i], option);
      }
    },
  };
}

/** @type {(app: App, control: Control) => Widget} */
function createChoice(app, control) {
  const row = buttonRow(app, control, (button, { label, isSelected }) => {
    setText(button, label);
    button.setAttribute('aria-pressed', String(isSelected));
  });
  const name = create('span', { className: 'name', 'aria-hidden': true }, control.label);
  return { ...row, element: create('div', {}, name, row.element) };
}

/**
 * The word in the board's question, which a press changes to the next.
 * @type {(app: App, control: Control) => Widget}
 */
function createTitleChoice(app, { id, label }) {
  const element = create('button', { type: 'button' });
  element.dataset.label = label;
  return {
    element,
    update({ options }) {
      const current = options.findIndex(({ isSelected }) => isSelected);
      const next = (current + 1) % options.length;
      setText(element, options[current].label);
      element.title = `Ask about ${options[next].label}`;
      element.onclick = () => app.act((engine) => engine.choose(id, next));
    },
  };
}

/** @type {(app: App, control: Control) => Widget} */
function createToggle(app, { id, label }) {
  const box = create('input', {
    type: 'checkbox',
    onchange: () => app.act((engine) => engine.choose(id, 0)),
  });
  box.dataset.label = label;
  return {
    element: create('label', { className: 'tick' }, box, label),
    update: ({ options }) => void (box.checked = options[0].isSelected),
  };
}

/**
 * When the row turns into another, as Why? does into Back and Next, its buttons are new ones.
 * @type {(app: App, control: Control) => Widget}
 */
function createButtons(app, control) {
  const row = buttonRow(app, control, (button, { label, caption, isPrimary, isSelected }) => {
    setText(button, caption || label);
    button.classList.toggle('primary', isPrimary || isSelected);
  });
  let firstLabel = '';
  return {
    element: row.element,
    update(next) {
      const hadFocus = row.element.contains(document.activeElement);
      const isAnother = firstLabel !== next.options[0]?.label;
      firstLabel = next.options[0]?.label;
      if (isAnother) row.update({ ...next, options: [] });
      row.update(next);
      const likeliest = row.element.querySelector('.primary') ?? row.element.firstElementChild;
      if (isAnother && hadFocus && likeliest instanceof HTMLElement) likeliest.focus();
    },
  };
}

/** @type {(app: App, control: Control) => Widget} */
const createMoves = (app, control) =>
  buttonRow(app, control, (button, { caption, outcome, help }) => {
    const name = create('b', {});
    setText(name, caption);
    button.replaceChildren(name, ' ', create('small', {}, outcome));
    button.dataset.outcome = outcome;
    button.title = help;
    button.style.visibility = caption ? '' : 'hidden';
  });

/** @type {(app: App, control: Control) => Widget} */
function createHistory(app, control) {
  const { element, update } = buttonRow(app, control, (button, { label, caption, isSelected, isMistake }) => {
    setText(button, isMistake ? `${caption} (a mistake)` : caption);
    button.title = label;
    button.classList.toggle('bad', isMistake);
    markCurrent(button, isSelected);
  });
  return {
    element,
    update(next) {
      update(next);
      // Only the list scrolls, and not the column around it.
      const current = element.querySelector('[aria-current]');
      if (!(current instanceof HTMLElement)) return;
      const lowest = current.offsetTop + current.offsetHeight - element.clientHeight;
      element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), current.offsetTop);
    },
  };
}

/**
 * The canvas draws the tools. These buttons lie over them, unseen, to take the pointer and the focus.
 * @type {(app: App, control: Control) => Widget}
 */
const createTools = (app, control) =>
  buttonRow(app, control, (button, { help, box: { left, top, right, bottom } }) => {
    button.hidden = right <= left;
    button.title = help;
    button.setAttribute('aria-label', help);
    button.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  });

/** @type {Record<string, Maker>} */
const makers = {
  choice: createChoice,
  toggle: createToggle,
  buttons: createButtons,
  number: createNumber,
  slider: createSlider,
  moves: createMoves,
  history: createHistory,
  tools: createTools,
  ...labMakers,
};

/** @type {(app: App, control: Control) => Widget} */
export function createWidget(app, control) {
  const widget = (control.place === 'title' ? createTitleChoice : makers[control.kind])(app, control);
  widget.element.dataset.kind = control.kind;
  return widget;
}
