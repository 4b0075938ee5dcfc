// Brings a long recording down to the limit of steps.
import { limits } from '../limits.js';

const stepsOfALongLoop = 500;

/**
 * The earliest long stretches are cut first, since a table is filled before the case is answered. If that is
 * not enough, the earliest steps go.
 * @param {Step[][]} stretches each from one new line up to the next, so that a long one is a loop
 */
export function shorten(stretches) {
  let excess = stretches.reduce((sum, { length }) => sum + length, 0) - limits.traceSteps;
  const isShortened = excess > 0;
  /** @type {Set<Step>} */
  const dropped = new Set();
  /** @param {Step[]} some */
  function drop(some) {
    for (const step of some) dropped.add(step);
    excess -= some.length;
  }
  for (const stretch of stretches) if (excess > 0) drop(stretch.slice(stepsOfALongLoop));
  const all = stretches.flat();
  if (excess > 0) drop(all.filter((step) => !dropped.has(step)).slice(0, excess));

  /** @type {Set<number>} the lines that have run since the last step that is kept */
  const gap = new Set();
  const steps = all.flatMap((step) => {
    for (const line of step.afterGap ?? []) gap.add(line);
    if (dropped.has(step)) {
      gap.add(step.line);
      return [];
    }
    const kept = { ...step, ...(gap.size > 0 && { afterGap: [...gap] }) };
    gap.clear();
    return [kept];
  });
  return { steps, isShortened };
}
