// The controls that hold a number: a slider, and a slider with a field and two buttons.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { groupedText, placedAt } from './templates.js';

/** @typedef {import('./widgets.js').Control} Control */
/** @typedef {import('./widgets.js').Widget} Widget */

/**
 * How the notches of a native slider stand for a control's values.
 * @typedef {object} Scale
 * @property {number} first
 * @property {number} last
 * @property {(notch: number) => number} valueAt
 * @property {(value: number) => number} notchOf
 */

/** @type {(control: Control) => Scale} */
const linearScale = ({ lowest, highest }) => ({
  first: lowest,
  last: highest,
  valueAt: (notch) => notch,
  notchOf: (value) => value,
});

/** So that small numbers can be picked from a range of a billion too. @type {(control: Control) => Scale} */
function logarithmicScale({ lowest, highest }) {
  const [size, last] = [highest - lowest + 1, 1000];
  return {
    first: 0,
    last,
    valueAt: (notch) => lowest + Math.round(size ** (notch / last)) - 1,
    notchOf: (value) => Math.round((last * Math.log(value - lowest + 1)) / Math.log(size)),
  };
}

/** The slider that was moved last. While it is dragged, its moves are one step of undo. */
let moved = { id: '', notch: 0, isDragged: false };

/** @type {(app: App, control: Control, scale: Scale, onKey?: (event: KeyboardEvent) => void) => unknown} */
function track(app, { id, label, value }, { first, last, valueAt, notchOf }, onKey) {
  /** @param {{target: HTMLInputElement}} event */
  function slide({ target: { valueAsNumber: notch } }) {
    const continues = moved.id === id && moved.isDragged;
    moved = { id, notch, isDragged: true };
    app.act((engine) => engine.slide(id, valueAt(notch), continues));
  }
  const endDrag = () => (moved.isDragged = false);
  // Several notches may stand for one value, and the thumb stays on the one that it was moved to.
  const notch = moved.id === id && valueAt(moved.notch) === value ? moved.notch : notchOf(value);
  return html`<input
    type="range"
    min=${first}
    max=${last}
    aria-label=${label}
    aria-valuetext=${value}
    ?disabled=${first === last}
    .valueAsNumber=${live(notch)}
    @input=${slide}
    @change=${endDrag}
    @pointerdown=${endDrag}
    @keydown=${onKey ?? nothing}
  />`;
}

/** A slice's slider sets one of the rules' numbers, and the others count steps. @param {Control} control */
const sliderName = ({ place, label, value, highest }) =>
  place === 'slice' ? `${label} = ${value}` : `${label} ${value} of ${highest}`;

/** @type {Widget} */
export const slider = (app, control) =>
  html`<div data-kind="slider" data-control=${control.id}>
    <span class="name" aria-hidden="true">${groupedText(sliderName(control))}</span>
    ${track(app, control, linearScale(control))}
  </div>`;

/** The canvas draws its tiles. The slider lies over them, unseen, with a thumb as wide as one. @type {Widget} */
export const strip = (app, control) =>
  html`<div
    data-kind="strip"
    data-control=${control.id}
    style="${placedAt(control.box)};--thumb:${(control.box.right - control.box.left) / control.tiles}px"
  >
    ${track(app, control, linearScale(control))}
  </div>`;

/** @type {Widget} */
export function number(app, control) {
  const { id, label, value, lowest, highest } = control;
  const step = (/** @type {number} */ by) => app.act((engine) => engine.slide(id, value + by, false));

  /** One notch of a wide range may be too little to change the number. @param {KeyboardEvent} event */
  function countByKey(event) {
    const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }

  /** @param {{target: HTMLInputElement}} event */
  function enter({ target: field }) {
    app.act((engine) => engine.typeValue(id, field.value));
    field.value = field.defaultValue;
  }

  /** @type {(by: number, isAtEnd: boolean) => unknown} */
  const stepper = (by, isAtEnd) =>
    html`<button
      type="button"
      data-label="${label} ${by < 0 ? '-' : '+'}"
      aria-label="${label}: one ${by < 0 ? 'less' : 'more'}"
      aria-disabled=${isAtEnd}
      @click=${() => step(by)}
    >
      ${by < 0 ? '−' : '+'}
    </button>`;

  const scale = (highest - lowest < 100 ? linearScale : logarithmicScale)(control);
  return html`<div data-kind="number" data-control=${id}>
    <span class="name" aria-hidden="true">${label}</span>
    ${track(app, control, scale, countByKey)} ${stepper(-1, value <= lowest)}
    <input
      type="text"
      inputmode="numeric"
      autocomplete="off"
      aria-label="${label} value"
      .defaultValue=${String(value)}
      .value=${String(value)}
      @change=${enter}
    />
    ${stepper(1, value >= highest)}
  </div>`;
}
