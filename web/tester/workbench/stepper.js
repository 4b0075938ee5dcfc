// Steps through a replay, with a slider, two buttons and the arrow keys.
import { byId, setText } from '../../js/dom.js';
import { dimmedLines, factsByLine } from './annotations.js';

/** @type {Record<string, number | undefined>} */
const stepsOfKey = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {Pick<import('./source.js').ProgramSource, 'read' | 'annotate'>} source */
export function createStepper(source) {
  const slider = byId('replay-step', HTMLInputElement);
  const [controls, note] = [byId('replay'), byId('replay-note')];
  /** @type {Step[]} */
  let steps = [];
  /** @type {number[]} */
  let dimmed = [];

  /** @param {number} wanted from 1 */
  function goTo(wanted) {
    if (steps.length === 0) return;
    const number = Math.max(1, Math.min(wanted, steps.length));
    const { line } = steps[number - 1];
    const soFar = steps.slice(0, number);
    const facts = factsByLine(soFar);
    const caseNumber = soFar.flatMap(({ startsCase }) => startsCase ?? []).at(-1);
    const place = `Step ${number} of ${steps.length}${caseNumber ? `, in case ${caseNumber}` : ''}`;
    const told = facts.get(line)?.map(({ label, value }) => `${label} ${value}`.trim()) ?? [];
    slider.valueAsNumber = number;
    slider.setAttribute('aria-valuetext', [place, `line ${line}`, ...told].join(', '));
    byId('replay-place').textContent = place;
    // Disabled outright, a button would drop the keyboard's place.
    byId('replay-back').setAttribute('aria-disabled', String(number === 1));
    byId('replay-on').setAttribute('aria-disabled', String(number === steps.length));
    source.annotate({ current: line, dimmed, facts });
  }

  /** @param {string} text in place of a replay */
  function showNote(text) {
    steps = [];
    controls.hidden = true;
    setText(note, text);
    source.annotate();
  }

  /** @param {number} count */
  const stepBy = (count) => goTo(slider.valueAsNumber + count);
  slider.addEventListener('input', () => goTo(slider.valueAsNumber));
  byId('replay-back').addEventListener('click', () => stepBy(-1));
  byId('replay-on').addEventListener('click', () => stepBy(1));

  return {
    showNote,
    hide: () => showNote(''),

    /**
     * Opens where the run printed its answer, or else where it ended.
     * @param {Replay} replay
     * @param {boolean} hasAnswered
     */
    show(replay, hasAnswered) {
      showNote(replay.note ?? '');
      steps = replay.steps ?? [];
      dimmed = dimmedLines(source.read(), replay);
      controls.hidden = steps.length === 0;
      slider.max = String(steps.length);
      const lastPrint = steps.map(({ stdout }) => Boolean(stdout)).lastIndexOf(true);
      goTo(hasAnswered && lastPrint >= 0 ? lastPrint + 1 : steps.length);
    },

    /** @param {KeyboardEvent} event */
    onKey(event) {
      const count = stepsOfKey[event.key];
      if (!count || steps.length === 0 || event.altKey || event.metaKey) return;
      event.preventDefault();
      stepBy(count);
    },
  };
}

/** @typedef {ReturnType<typeof createStepper>} Stepper */
