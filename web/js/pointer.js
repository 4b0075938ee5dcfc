// Sends the mouse, fingers and the wheel to the engine.

/** Browsers give anything from 3 lines to 350 pixels for one notch, and trackpads a stream of small steps. */
function notchesOf(/** @type {WheelEvent} */ event) {
  const pixels = event.deltaY * [1, 33, 400][event.deltaMode];
  // A pinch on a trackpad arrives as Ctrl with the wheel, in far smaller steps.
  return Math.max(-1.25, Math.min(1.25, -pixels / (event.ctrlKey ? 30 : 100)));
}

/**
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointers(app, canvas) {
  // The style sheets say so where the board lies in something that scrolls, as in an embed.
  const leavesSwipes = () => getComputedStyle(canvas).touchAction !== 'none';

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * @param {Parameters<Engine['pointer']>[0]} phase
   * @param {PointerEvent} event
   */
  function send(phase, event) {
    const { x, y } = placeOf(event);
    const isFinger = event.pointerType === 'touch';
    const mayPan = !isFinger || !leavesSwipes();
    app.engine.pointer(phase, event.pointerId, x, y, isFinger, event.timeStamp / 1000, mayPan);
    if (phase !== 'move') return app.refresh();
    // Moves can come faster than frames, and the frame publishes them. One that paints changes the rules.
    app.solver.follow();
    app.requestFrame();
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    // The release is then heard wherever it happens.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    send('down', event);
  });
  canvas.addEventListener('pointermove', (event) => send('move', event));
  canvas.addEventListener('pointerup', (event) => send('up', event));
  canvas.addEventListener('pointercancel', (event) => send('cancel', event));
  canvas.addEventListener('pointerleave', (event) => send('leave', event));

  const cancel = () => app.act((engine) => engine.pointer('cancel', 0, 0, 0, false, 0, false));
  addEventListener('blur', cancel);
  canvas.addEventListener('contextmenu', (event) => {
    // A long press on a phone is the start of a drag.
    if (event instanceof PointerEvent && event.pointerType === 'touch') event.preventDefault();
    else cancel();
  });

  // Such a board leaves the plain wheel and one-finger swipes alone, except on a piece.
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (leavesSwipes() && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const { x, y } = placeOf(event);
      app.engine.wheel(x, y, notchesOf(event));
      app.requestFrame();
    },
    { passive: false },
  );
  canvas.addEventListener(
    'touchstart',
    (event) => {
      const isOurs = app.engine.isDraggingPiece() || event.touches.length > 1;
      if (leavesSwipes() && isOurs && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  app.onStatus(({ cursor }) => (canvas.style.cursor = cursor));
}
