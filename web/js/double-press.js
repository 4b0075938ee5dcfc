// A press can put another control where the pressed one was, or give that one another meaning. The second half
// of a double click or a double tap was not meant for it, and is ignored.

const doublePressMs = 400;
const sameSpot = 16;

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? target.closest('button, a, select, summary, label, input, canvas') : null;

/** @param {App} app */
export function ignoreStraySecondPresses(app) {
  /** @type {{control: Element, meaning: string | null, x: number, y: number, time: number} | undefined} */
  let last;
  let isStray = false;

  /**
   * A control's words say what it does. Where a move names a number, each move puts others on the board.
   * @param {Element} control
   */
  function meaningOf(control) {
    const { typedName, state } = app.status;
    return control.matches('canvas') && typedName ? state : control.textContent;
  }

  /** @param {PointerEvent} event */
  function judge(event) {
    const control = controlOf(event);
    const meaning = control && meaningOf(control);
    const isSecond =
      last &&
      event.timeStamp - last.time < doublePressMs &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < sameSpot;
    // A card's Next is made afresh with each card, and is still the same button to its user.
    const isSame = meaning === last?.meaning && (control === last.control || meaning !== '');
    isStray = Boolean(control && isSecond && !isSame);
    if (isStray) return;
    last = control
      ? { control, meaning, x: event.clientX, y: event.clientY, time: event.timeStamp }
      : undefined;
  }

  /** @param {Event} event */
  function stopIfStray(event) {
    if (!isStray || !event.isTrusted) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', judge, { capture: true });
  addEventListener('keydown', () => (isStray = false), { capture: true });
  for (const type of ['pointerdown', 'mousedown', 'click'])
    addEventListener(type, stopIfStray, { capture: true });
  // A screen reader's click comes without a press.
  addEventListener('click', () => (isStray = false), { capture: true });
}
