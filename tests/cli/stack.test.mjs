// A system whose hard limit allows less stack than the judge gives, as that of macOS does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, released, run } from './helpers.mjs';

// The column is a heap, from which each takes one stick. The first player wins if it is odd.
const game = '#lab?h=1&w=4&alice=0,-1&stuck=loses&origin=0&reads=lines&says=First,Second';

const inCpp = (firstStatement) => `
#include <cstdio>
#include <cstdlib>
int dive(int kilobytes) {
  volatile char frame[1024] = {};
  return kilobytes == 0 ? 0 : dive(kilobytes - 1) + frame[kilobytes % 1024];
}
int main() {
  ${firstStatement};
  int heap;
  while (std::scanf("%*d %d", &heap) == 1) std::puts(heap % 2 ? "First" : "Second");
}`;

const deepJavaScript = `
const dive = (depth) => (depth === 0 ? 0 : 1 + dive(depth - 1));
dive(300000);
for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n'))
  console.log(line.split(' ')[1] % 2 ? 'First' : 'Second');`;

/** @param {number | 'hard'} kilobytes the hard limit; 'hard' leaves it as it is */
function stress(kilobytes, source) {
  const command = [released, 'stress', game, '--json', '--', source];
  const words = ['-c', `ulimit -s ${kilobytes} && exec "$@"`, 'bash', ...command];
  const { stdout, stderr } = run(words, { binary: 'bash' });
  return JSON.parse(stdout || assert.fail(stderr));
}

for (const [name, source] of Object.entries({
  'deep.cpp': inCpp('dive(20000)'),
  'deep.cjs': deepJavaScript,
})) {
  test(`${name} is right, and gets no verdict where its stack does not fit`, () => {
    assert.equal(stress('hard', file(name, source)).verdict, 'passed');
    const { verdict, detail } = stress(8192, file(name, source));
    assert.equal(verdict, 'unsupported');
    assert.match(detail, /allows 8 MB and the judge gives 256 MB/);
  });
}

test('a small stack changes no other verdict', () => {
  assert.equal(stress(8192, file('shallow.cpp', inCpp('dive(100)'))).verdict, 'passed');
  assert.equal(stress(8192, file('aborts.cpp', inCpp('std::abort()'))).verdict, 'crash');
});
