// The small language in which courses state goals and claims, such as "gap % 2 = 0 and answer = Bob".
// It has whole numbers, facts, + - * / %, min, max, abs, the comparisons, and `and`. Division rounds down.

/** @typedef {Record<string, number | string | boolean>} Facts */

/** @type {Record<string, (a: any, b: any) => number | boolean>[]} from the loosest to the tightest */
const operators = [
  { and: (a, b) => a && b },
  {
    '=': (a, b) => a === b,
    '!=': (a, b) => a !== b,
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.floor(a / b), '%': (a, b) => a - b * Math.floor(a / b) },
];
/** @type {Record<string, (...values: any[]) => number>} */
const functions = { min: Math.min, max: Math.max, abs: Math.abs };

/**
 * @param {string} source
 * @param {Facts} facts
 * @returns {number | string | boolean}
 */
export function evaluate(source, facts) {
  const tokens = source.match(/\w+|[<>!]=|\S/g) ?? [];
  let at = 0;
  const fault = () => new Error(`In "${source}", "${tokens[at - 1] ?? 'the end'}" is not understood.`);

  function list() {
    const values = [level(0)];
    for (let token = tokens[at++]; token !== ')'; token = tokens[at++]) {
      if (token !== ',') throw fault();
      values.push(level(0));
    }
    return values;
  }

  function atom() {
    const token = tokens[at++];
    if (token === '(') return list()[0];
    if (token in functions && tokens[at++] === '(') return functions[token](...list());
    if (token in facts) return facts[token];
    if (/^(Alice|Bob|Draw)$/.test(token)) return token;
    if (/^\d+$/.test(token)) return Number(token);
    throw fault();
  }

  /** @type {(depth: number) => number | string | boolean} */
  function level(depth) {
    if (depth === operators.length) return atom();
    let value = level(depth + 1);
    while (tokens[at] in operators[depth]) value = operators[depth][tokens[at++]](value, level(depth + 1));
    return value;
  }

  const value = level(0);
  if (at++ < tokens.length) throw fault();
  return value;
}

/**
 * A judge's line by the names of its fields, the answer, and what the course derives from those.
 * @param {Course} course
 * @param {string} line
 * @param {string} answer
 * @returns {Facts}
 */
export function factsOf(course, line, answer) {
  /** @type {Facts} */
  const facts = { answer: /^\d+$/.test(answer) ? Number(answer) : answer };
  line.split(' ').forEach((number, i) => (facts[course.fields[i]] = Number(number)));
  for (const [name, source] of Object.entries(course.facts)) facts[name] = evaluate(source, facts);
  return facts;
}

/** @type {(text: string, facts: Facts) => string} with each {expression} worked out */
export const fillIn = (text, facts) =>
  text.replace(/\{(.*?)\}/g, (_, source) => String(evaluate(source, facts)));
