import { execFileSync } from 'node:child_process';

/** @param {string} rules */
export const linkOf = (rules) => `#lab?rules=${encodeURIComponent(rules)}`;

const functions = `from math import gcd, isqrt
popcount, bit_length = int.bit_count, int.bit_length
golden = lambda n: (n + isqrt(5 * n * n)) // 2
is_prime = lambda n: n > 1 and all(n % d for d in range(2, isqrt(n) + 1))
is_fibonacci = lambda n: n > 0 and any(isqrt(m) ** 2 == m for m in (5 * n * n - 4, 5 * n * n + 4))`;

/**
 * Whether two formulas agree in Python, on ranges three times as long as those of the rules.
 * @param {string} rules
 * @param {string} found
 * @param {string} known
 * @param {'bool' | 'int'} kind
 */
export function agreeInPython(rules, found, known, kind) {
  const [ranges, condition = 'True'] = rules.split(';')[0].split(' if ');
  const loops = ranges.replace(/,?\s*(\w+) in (\d+)\.\.(\d+)/g, ' for $1 in range($2, 3 * $3)');
  const source = `${functions}\nprint(all(${kind}(${found}) == ${kind}(${known}) ${loops} if ${condition}))`;
  return String(execFileSync('python3', ['-c', source])) === 'True\n';
}
