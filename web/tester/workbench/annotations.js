// What to show in the editor at one step of a replay.

/** @typedef {{label: string, value: string}} Fact such as "gap" and "2", or "prints" and "Draw" */
/** @typedef {{values: Record<string, string>, held?: boolean, returned?: string, stdout: string, stderr: string}} Visit */

const longestPrint = 60;

/** @param {string} text */
function oneLine(text) {
  const line = text.replace(/\n$/, '').replaceAll('\n', '↵') || '↵';
  return line.length > longestPrint ? `${line.slice(0, longestPrint)}…` : line;
}

/** @type {(visit: Visit) => Fact[]} */
function factsOf({ values, held, returned, stdout, stderr }) {
  const facts = Object.entries(values).flatMap(([label, value]) => (label === '_' ? [] : [{ label, value }]));
  if (held !== undefined) facts.push({ label: '', value: String(held) });
  if (stdout) facts.push({ label: 'prints', value: oneLine(stdout) });
  if (stderr) facts.push({ label: 'logs', value: oneLine(stderr) });
  if (returned !== undefined) facts.push({ label: 'returns', value: returned });
  return facts;
}

/**
 * What each line did on its latest visit. Steps that follow each other on one line of a call are one visit.
 * @param {Step[]} steps so far
 * @returns {Map<number, Fact[]>} by line
 */
export function factsByLine(steps) {
  /** @type {Map<number, Fact[]>} */
  const byLine = new Map();
  /** @type {({line: number, visit: Visit} | undefined)[]} by depth */
  const calls = [];
  /** @type {Set<number>} the lines that have run since the program last turned to a case */
  const linesOfCase = new Set();
  /** @type {Set<string>} the same for each "name=value" that they have set */
  const valuesOfCase = new Set();
  let isLaterCase = false;
  for (const [i, step] of steps.entries()) {
    const { line, depth, values, held, returned, stdout = '', stderr = '', startsCase, afterGap } = step;
    if (startsCase) {
      isLaterCase = startsCase > 1;
      if (isLaterCase) for (const each of linesOfCase) byLine.delete(each);
      linesOfCase.clear();
      valuesOfCase.clear();
    }
    // What these did last is not recorded.
    for (const each of afterGap ?? []) byLine.delete(each);
    if (startsCase || afterGap) calls.length = 0;
    linesOfCase.add(line);

    calls.length = depth + 1;
    const call = calls[depth];
    const visit = call?.line === line ? call.visit : { values: {}, stdout: '', stderr: '' };
    for (const [name, value] of Object.entries(values)) {
      const before = step.before?.[name];
      const isOfCase = before !== undefined && (!isLaterCase || valuesOfCase.has(`${name}=${before}`));
      const showsChange = isOfCase && /^\w+$/.test(name) && Math.max(before.length, value.length) <= 12;
      visit.values = { ...visit.values, [name]: showsChange ? `${before} → ${value}` : value };
      valuesOfCase.add(`${name}=${value}`);
    }
    visit.held = held ?? visit.held;
    visit.returned = returned ?? visit.returned;
    visit.stdout = (visit.stdout + stdout).slice(0, 2 * longestPrint);
    visit.stderr = (visit.stderr + stderr).slice(0, 2 * longestPrint);
    calls[depth] = { line, visit };
    // A loop's last visit sets nothing, and leaves what the one before did.
    const facts = factsOf(visit);
    if (facts.length > 0 || i === steps.length - 1) byLine.set(line, facts);
    if (returned !== undefined) calls.length = depth;
  }
  return byLine;
}

/**
 * The lines of the statements that did not run, with an `else` that leads only to one of them.
 * @param {string} source
 * @param {Pick<Replay, 'lines' | 'skipped'>} replay
 */
export function dimmedLines(source, { lines, skipped }) {
  const texts = ['', ...source.split('\n')];
  const starts = new Set(lines);
  const indentOf = (/** @type {number} */ line) => texts[line].search(/\S/);
  return (skipped ?? []).flatMap((line) => {
    if (line >= texts.length) return [];
    const dimmed = [line];
    let before = line - 1;
    while (before > 0 && /^\s*\{?\s*$/.test(texts[before])) before -= 1;
    if (!starts.has(before) && /^[\s}]*else[\s:{]*$/.test(texts[before])) dimmed.push(before);
    for (let next = line + 1; next < texts.length && !starts.has(next); next++) {
      if (indentOf(next) <= indentOf(line)) break;
      dimmed.push(next);
    }
    return dimmed;
  });
}
