// Ties the engine to the page: after anything has happened, it tells the HTML and asks for a frame.

/** @param {Engine} engine */
export function createApp(engine) {
  /** @type {((status: Status) => void)[]} */
  const listeners = [];

  const app = {
    engine,
    games: engine.games(),
    status: engine.status(),
    /** These two are set once there is a canvas. The second draws at once. */
    requestFrame: () => {},
    redraw() {
      app.publish();
    },
    /** The Lab's, which web/lab/solver.js puts here. */
    solver: {
      /** Starts to solve the rules on show, if they lack a table. */
      follow() {},
      /** While this is true, no frame is drawn. The solver asks for one when it ends. */
      isAboutToAnswer: () => false,
      hasFailed: () => false,
    },
    /** @type {((source: string) => void) | undefined} opens a lesson's program, if this page can run one */
    openStarter: undefined,
    /** @type {{problem: string, hasPassed: boolean} | undefined} of a program, which a lesson may wait for */
    lastTest: undefined,

    /** @returns {import('#page-api').GameInfo} */
    game: () => app.games.find(({ id }) => id === app.status.game) ?? app.games[0],
    /** @param {(status: Status) => void} listener */
    onStatus: (listener) => void listeners.push(listener),

    /** @param {Status} [status] */
    publish(status) {
      app.status = status ?? app.engine.status();
      for (const listener of listeners) listener(app.status);
    },

    /**
     * Gives the engine some input, and shows what came of it.
     * @template T
     * @param {(engine: Engine) => T} input
     */
    act(input) {
      const result = input(app.engine);
      app.refresh();
      return result;
    },
    /** @param {Status} [status] */
    refresh(status) {
      app.publish(status);
      app.requestFrame();
    },
  };
  return app;
}

export const layout = () =>
  /** @type {'full' | 'presentation' | 'embed'} */ (document.documentElement.dataset.layout ?? 'full');
