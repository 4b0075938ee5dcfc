// Real compilers, on the programs that the page's tests run too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import policy from '../../core/tester/harness/build_policy.json' with { type: 'json' };
import { differences, programs } from '../programs/verdicts.mjs';
import { file, released, run } from './helpers.mjs';

const statusOf = { passed: 0, 'compile-error': 2, unsupported: 2 };

test('every rule of the build policy has a program', () => {
  const reached = new Set(programs.flatMap(({ rule }) => rule ?? []));
  assert.deepEqual(reached, new Set(policy.rules.map(({ id }) => id)));
});

for (const { name, source, link = 'chips', expected } of programs) {
  test(`${name} gets the verdict ${expected.verdict}`, () => {
    const words = ['stress', link, '--json', '--seed', '1', '--rounds', '1', '--', file(name, source)];
    const { status, stdout } = run(words, { binary: released });
    const report = JSON.parse(stdout);
    assert.deepEqual(differences(report, expected), []);
    assert.equal(status, statusOf[report.verdict] ?? 1);
  });
}
