// The HTML of the kinds of control that only the Lab has.
import { create, setText } from '../js/dom.js';

/** @typedef {import('../js/widgets.js').Maker} Maker */

/** A row that shows its value, over a native list. @type {Maker} */
function createMenu(app, { id, label, place }) {
  const select = create('select', { 'aria-label': label });
  select.onchange = () => app.act((engine) => engine.choose(id, select.selectedIndex));
  const value = create('span', { className: 'value' });
  const face = create('span', { className: 'face', 'aria-hidden': true }, create('span', {}, label), value);
  return {
    element: create('div', { className: 'menu' }, face, select),
    update({ options }) {
      if (select.length !== options.length) {
        select.replaceChildren(
          ...options.map(({ label: name, help }) => new Option(help ? `${name} (${help})` : name)),
        );
      }
      select.selectedIndex = options.findIndex(({ isSelected }) => isSelected);
      setText(value, options[select.selectedIndex]?.label ?? (place === 'top' ? 'Your own game' : ''));
    },
  };
}

/** A square of buttons with the piece in the middle. Tab reaches one of them, and the arrows the rest. @type {Maker} */
function createPad(app, { id, label, options }) {
  const side = Math.sqrt(options.length);
  const middle = (side - 1) / 2;
  const buttons = options.map((option, i) => {
    const [down, right] = [Math.floor(i / side) - middle, (i % side) - middle];
    const cell = create('button', { type: 'button', tabIndex: down || right ? -1 : 0 });
    cell.onclick = () => app.act((engine) => engine.choose(id, i));
    cell.dataset.label = option.label;
    cell.style.setProperty('--turn', `${Math.atan2(down, right)}rad`);
    cell.classList.toggle('middle', !down && !right);
    return cell;
  });
  const element = create(
    'div',
    { role: 'group', 'aria-label': `${label}: press once for a step, and again for a slide` },
    ...buttons,
  );
  element.addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation(); // or it would move the piece too
    buttons[buttons.findIndex((cell) => cell === event.target) + by]?.focus();
  });
  element.addEventListener('focusin', ({ target }) => {
    for (const cell of buttons) cell.tabIndex = cell === target ? 0 : -1;
  });
  return {
    element,
    update(next) {
      for (const [i, { label: name, caption, isSelected }] of next.options.entries()) {
        buttons[i].dataset.move = caption;
        buttons[i].title = caption ? `${name}: a ${caption}` : name;
        buttons[i].setAttribute('aria-label', buttons[i].title);
        buttons[i].setAttribute('aria-pressed', String(isSelected));
      }
    },
  };
}

/**
 * What was typed stays, even if it was refused, until the value changes.
 * @param {App} app
 * @param {import('../js/widgets.js').Control} control
 * @param {(field: HTMLInputElement) => HTMLElement} wrap
 * @returns {ReturnType<Maker>}
 */
function createField(app, { id, label }, wrap) {
  const field = create('input', {
    type: 'text',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    'aria-label': label,
  });
  let value = '';
  function restore() {
    field.value = value;
    field.removeAttribute('aria-invalid');
  }
  field.addEventListener('change', () => {
    if (app.act((engine) => engine.typeValue(id, field.value))) restore();
    else field.setAttribute('aria-invalid', 'true');
  });
  field.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    restore();
    app.act((engine) => engine.dismissError());
  });
  return {
    element: wrap(field),
    update({ text }) {
      if (text === value) return;
      value = text;
      restore();
    },
  };
}

/** @type {Maker} */
const createText = (app, control) =>
  createField(app, control, (field) =>
    create('div', {}, create('span', { className: 'note' }, 'Tap for a step, again for a slide.'), field),
  );

/** @type {Maker} */
const createWord = (app, control) =>
  createField(app, control, (field) => create('label', {}, control.label, field));

export const labMakers = { menu: createMenu, pad: createPad, text: createText, word: createWord };
