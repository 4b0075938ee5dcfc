// Finds where a program turns to each case of its input. Its reading and printing alone cannot tell, since it may
// read everything first and print everything last. But it enters its loop over the cases once for each case.

/**
 * @param {Step[]} steps
 * @returns {Iterable<number[]>} for each jump from one line to another, the steps at which its first line began
 */
function jumpsIn(steps) {
  /** @type {Map<string, number[]>} */
  const jumps = new Map();
  let start = 0;
  for (const [i, { line }] of steps.entries()) {
    if (line === steps[start].line) continue;
    const jump = `${steps[start].line} ${line}`;
    if (!jumps.has(jump)) jumps.set(jump, []);
    jumps.get(jump)?.push(start);
    start = i;
  }
  return jumps.values();
}

/** @type {(round: Step[], numbers: string) => boolean} another loop may have as many rounds by chance */
function dealsWith(round, numbers) {
  const held = new Set(round.flatMap(({ values }) => Object.values(values).join().match(/\d+/g) ?? []));
  return round.some(({ stdout }) => stdout) || numbers.split(' ').every((number) => held.has(number));
}

/**
 * @param {Step[]} steps which get their `startsCase`
 * @param {string[]} cases
 */
export function markCases(steps, cases) {
  if (cases.length < 2) return steps;
  // One loop may read the cases and a later one answer them. The jumps within a loop add nothing.
  let lastStart = -1;
  for (const starts of jumpsIn(steps)) {
    if (starts.length !== cases.length || starts[0] <= lastStart) continue;
    if (!starts.every((start, i) => dealsWith(steps.slice(start, starts[i + 1]), cases[i]))) continue;
    starts.forEach((start, i) => (steps[start].startsCase = i + 1));
    lastStart = starts[starts.length - 1];
  }
  return steps;
}
