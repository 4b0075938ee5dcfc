// Keeps the canvas the size of its box, and draws a frame only when one is asked for.
import { hideCover, showCover } from './cover.js';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 */
export function startCanvas(app, canvas) {
  const stats = { frames: 0, frameMs: 0 };
  let request = 0;
  let lastFrameAt = 0; // 0 after an idle spell, which must not count as time passing
  let isLost = false;
  let lastScreen = '';
  /** @type {ResizeObserverSize | undefined} */
  let devicePixels;

  function draw() {
    cancelAnimationFrame(request);
    request = 0;
    if (isLost) return;
    const start = performance.now();
    const needsAnother = app.engine.frame(lastFrameAt ? Math.min(start - lastFrameAt, 100) / 1000 : 1 / 60);
    lastFrameAt = needsAnother ? start : 0;
    app.publish();
    stats.frameMs = performance.now() - start;
    stats.frames += 1;
    if (needsAnother) app.requestFrame();
  }

  /**
   * Only the browser knows how it rounded the box to pixels, but under emulation it reports CSS pixels.
   * @param {number} cssPixels
   * @param {number | undefined} reported
   */
  function inDevicePixels(cssPixels, reported) {
    const estimate = cssPixels * devicePixelRatio;
    return Math.max(1, reported && Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate));
  }

  // Resizing clears the canvas, so the frame is drawn at once, before the browser paints.
  function updateScreen() {
    const box = canvas.getBoundingClientRect();
    const screen = {
      width: inDevicePixels(box.width, devicePixels?.inlineSize),
      height: inDevicePixels(box.height, devicePixels?.blockSize),
      pixelRatio: devicePixelRatio,
      isDark: document.documentElement.dataset.theme === 'dark',
      // The style sheets magnify the board by setting its type, whose usual size is 14 px.
      magnification: Math.round((4 * parseFloat(getComputedStyle(canvas).fontSize)) / 14) / 4,
      reducedMotion: reducedMotion.matches,
    };
    if (lastScreen === JSON.stringify(screen)) return;
    lastScreen = JSON.stringify(screen);
    app.engine.setScreen(screen);
    draw();
  }

  // Moving to another monitor changes the ratio, but not the box.
  function watchRatio() {
    const onChange = () => {
      updateScreen();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  app.requestFrame = () => {
    // The last picture stays for a moment, with its own rules, so that the map does not blink at each edit.
    if (!app.solver.isAboutToAnswer()) request ||= requestAnimationFrame(draw);
  };
  app.redraw = () => ((lastScreen = ''), updateScreen());
  new ResizeObserver(([entry]) => {
    devicePixels = entry.devicePixelContentBoxSize?.[0];
    updateScreen();
  }).observe(canvas);
  new MutationObserver(updateScreen).observe(document.documentElement, {
    attributeFilter: ['data-theme', 'data-layout'],
  });
  reducedMotion.addEventListener('change', updateScreen);
  watchRatio();

  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // or the browser would not restore it
    isLost = true;
    app.engine.dropGraphics();
    showCover('The graphics were reset. The board will be back in a moment; if not, reload the page.');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    isLost = false;
    draw();
    hideCover();
  });

  /** @type {(x: number, y: number) => {x: number, y: number}} */
  const inViewport = (x, y) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: x + left, y: y + top };
  };
  /** @param {number} value */
  const isIndex = (value) => Number.isInteger(value) && value >= 1 && value < 2 ** 31;
  window.chipboard.cellCenter = (row, column) => {
    updateScreen(); // the box may have changed since the last frame
    const center = isIndex(row) && isIndex(column) && app.engine.cellCenter(row, column);
    return center ? inViewport(center.x, center.y) : null;
  };
  window.chipboard.stats = () => ({
    ...stats,
    vertices: app.engine.vertices(),
    heapBytes: app.engine.heapInUse(),
  });

  updateScreen();
  hideCover();
}
