// The controls that hold a number: a slider, and a slider with a field and two buttons.
import { button, create, setText } from './dom.js';

/** @typedef {import('./widgets.js').Control} Control */
/** @typedef {import('./widgets.js').Widget} Widget */

const notches = 1000;

/**
 * A native slider whose drag is one step of undo.
 * @param {App} app
 * @param {Control} control
 * @param {(notch: number) => number} valueAt
 */
function createTrack(app, { id, label }, valueAt) {
  const track = create('input', { type: 'range', 'aria-label': label });
  let continues = false;
  track.addEventListener('input', () => {
    app.act((engine) => engine.slide(id, valueAt(track.valueAsNumber), continues));
    continues = true;
  });
  for (const type of ['change', 'pointerdown']) track.addEventListener(type, () => (continues = false));
  return track;
}

/** @type {(app: App, control: Control) => Widget} */
export function createSlider(app, control) {
  const { label } = control;
  const track = createTrack(app, control, (notch) => notch);
  const name = create('span', { className: 'name', 'aria-hidden': true });
  return {
    element: create('div', {}, name, track),
    update({ value, lowest, highest }) {
      Object.assign(track, { min: lowest, max: highest, disabled: lowest === highest });
      track.valueAsNumber = value;
      setText(name, `${label} ${value} of ${highest}`);
    },
  };
}

/** @type {(app: App, control: Control) => Widget} */
export function createNumber(app, control) {
  const { id, label } = control;
  // A range of a billion is spread by its logarithm, so that small numbers can be picked too.
  const size = () => control.highest - control.lowest + 1;
  const isWide = () => size() > 100;
  /** @param {number} notch */
  const valueAt = (notch) =>
    control.lowest + (isWide() ? Math.round(size() ** (notch / notches)) - 1 : notch);
  /** @param {number} offset from the lowest value */
  const notchOf = (offset) => (isWide() ? (notches * Math.log(offset + 1)) / Math.log(size()) : offset);

  const track = createTrack(app, control, valueAt);
  const field = create('input', {
    type: 'text',
    inputMode: 'numeric',
    autocomplete: 'off',
    'aria-label': `${label} value`,
  });
  field.addEventListener('change', () => {
    app.act((engine) => engine.typeValue(id, field.value));
    field.value = String(control.value);
  });
  /** @type {(sign: string, by: number, words: string) => HTMLButtonElement} */
  function stepper(sign, by, words) {
    const step = () => app.act((engine) => engine.slide(id, control.value + by, false));
    const made = button(sign, step, { 'aria-label': `${label}: ${words}` });
    made.dataset.label = `${label} ${by < 0 ? '-' : '+'}`;
    return made;
  }
  const [less, more] = [stepper('−', -1, 'one less'), stepper('+', 1, 'one more')];
  // One notch of a wide range may be too little to change the number, so the arrow keys count instead.
  track.addEventListener('keydown', (event) => {
    const pressed = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more }[event.key];
    if (!pressed) return;
    event.preventDefault();
    pressed.click();
  });

  const name = create('span', { className: 'name', 'aria-hidden': true }, label);
  return {
    element: create('div', {}, name, track, less, field, more),
    update(next) {
      control = next;
      track.max = String(isWide() ? notches : size() - 1);
      if (valueAt(track.valueAsNumber) !== next.value)
        track.valueAsNumber = notchOf(next.value - next.lowest);
      track.setAttribute('aria-valuetext', String(next.value));
      field.value = String(next.value);
      less.setAttribute('aria-disabled', String(next.value <= next.lowest));
      more.setAttribute('aria-disabled', String(next.value >= next.highest));
    },
  };
}
