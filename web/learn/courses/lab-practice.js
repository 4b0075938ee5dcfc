// Practice in the Lab, under whatever rules are on show. A seed must give the same set in every release.
import { valueIn, withKeys } from '../../js/link-keys.js';
import { questions } from '../deal.js';

const mostTries = 400;

/**
 * Random starts, with each answer as often as the game allows.
 * @type {import('../course.js').Dealer}
 */
export function anyStarts(within, answerOf, rules, ranges) {
  const [rows, columns] = ['h', 'w'].map((key) => Number(valueIn(rules, key)));
  const anyCell = () => `${within(1, rows)},${within(1, columns)}`;
  const anyNumbers = () => ranges.flatMap((first, i) => (i % 2 === 0 ? [within(first, ranges[i + 1])] : []));
  function anyStart() {
    if (valueIn(rules, 'rules')) return `at=${anyNumbers()}`;
    return valueIn(rules, 'b') ? `b=${anyCell()}&a=${anyCell()}` : `a=${anyCell()}`;
  }
  /** @type {Record<string, Set<string>>} */
  const byAnswer = { Alice: new Set(), Bob: new Set(), Draw: new Set() };
  for (let tries = 0; tries < mostTries; tries++) {
    const keys = withKeys(rules, anyStart());
    byAnswer[answerOf(keys)]?.add(keys);
  }
  const lists = Object.values(byAnswer).map((starts) => [...starts]);
  const inTurns = Array.from({ length: questions }, (_, i) => lists.flatMap((list) => list[i] ?? [])).flat();
  const left = inTurns.slice(0, questions);
  return Array.from({ length: left.length }, () => left.splice(within(0, left.length - 1), 1)[0]);
}
