// Gets the board the answers that its flags lack, from a check or a program.

/** @typedef {(starts: Float64Array) => Promise<import('#judge-api').ProgramAnswers>} Answerer */

/**
 * @param {App} app
 * @param {HTMLInputElement} box that switches them
 */
export function createFlags(app, box) {
  /** @type {Answerer | undefined} */
  let answerer;
  let isAsking = false;

  /** @param {boolean} isOn */
  function setOn(isOn) {
    box.checked = isOn;
    app.engine.resetFlags(isOn);
    app.requestFrame();
  }

  // One question at a time, so that a drag skips the positions that it has already left.
  app.onStatus(async () => {
    const asked = answerer;
    if (!asked || isAsking) return;
    const starts = app.engine.lackingStarts();
    if (starts.length === 0) return;
    isAsking = true;
    const said = await asked(starts).catch(() => undefined);
    isAsking = false;
    if (asked === answerer) {
      if (said) app.engine.addAnswers(said);
      else setOn(false);
    }
    app.refresh();
  });
  box.addEventListener('change', () => setOn(box.checked));

  return {
    /** @param {Answerer | undefined} next nothing takes them away */
    setAnswerer(next) {
      answerer = next;
      setOn(Boolean(next));
    },
    switchOn: () => void (box.checked || setOn(Boolean(answerer))),
  };
}
