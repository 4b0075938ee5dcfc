// Says whether a traced run may stand for the untouched program's.

// A report has only the start of a long output.
const comparedCharacters = 16_000;

/** @type {(problem: string) => Replay} */
export const noReplay = (problem) => ({ steps: null, lines: [], skipped: null, note: problem });

/** @type {(traced: RunResult, untouched: Untouched, isCut: boolean) => boolean} */
function agree(traced, untouched, isCut) {
  const [own, theirs] = [traced, untouched].map(({ output }) => output.slice(0, comparedCharacters));
  if (!isCut && (traced.ending === 'passed') !== untouched.hasEndedNormally) return false;
  // A traced run flushes at every step, and a run that breaks off loses what it has not flushed.
  if (!untouched.hasEndedNormally) return own.startsWith(theirs) || (isCut && theirs.startsWith(own));
  return isCut ? theirs.startsWith(own) : own === theirs;
}

/** @type {(traced: RunResult, untouched: Untouched) => Replay} */
export function replayOf(traced, untouched) {
  if (!traced.recording) {
    return noReplay(
      `There is no replay, since the traced run ${traced.ending === 'timeout' ? 'took too long' : 'broke down'}.`,
    );
  }
  const { steps, lines, skipped, hasGaps, endsEarly, isCut } = traced.recording;
  if (!agree(traced, untouched, isCut)) {
    return noReplay('There is no replay, since the traced run did not do what the untouched program did.');
  }
  const printed = { stdout: traced.output, stderr: traced.errors };
  const gaps = hasGaps ? 'Only the first rounds of a long loop are recorded.' : null;
  const note = endsEarly ? 'The run went on after the last step, in a long loop.' : gaps;
  return { steps, lines, skipped: isCut ? null : skipped, note, printed };
}
