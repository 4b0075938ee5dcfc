// The commands that take a game also take a link to the Lab.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { links, solutions } from '../lab/solutions.mjs';
import { file, released, run } from './helpers.mjs';

for (const { link, name, reach, source } of solutions) {
  test(`stress takes ${name} as its judge would`, () => {
    const { status, stdout } = run(['stress', link, '--', file(name, source)], { binary: released });
    assert.equal(status, 0, stdout);
    assert.ok(stdout.includes(`It is right on ${reach}.`), stdout);
  });
}

test('a famous game is tested on its judge’s range, whatever board is on show', () => {
  const { link, name, source } = solutions.find((each) => each.name === 'hackerrank.py');
  const { stdout } = run(['stress', link.replace('h=15&w=15', 'h=16&w=16'), '--', file(name, source)]);
  assert.match(stdout, /right on all 225 starts of 15 × 15\. That is the judge's whole range/);
});

test('a sample of starts has the corners in combination', () => {
  // It is run 500 times, and a shell starts several times as fast as Python.
  const wrongInCorners = `cat >corners.in
"$1" solve "$2" corners.in |
  awk 'NR == FNR { cases[FNR - 1] = $0; next } { print cases[FNR] == "1 24 24 1" ? "Alice" : $0 }' corners.in -`;
  const link = '#lab?h=24&w=24&a=2,2&b=5,5';
  const words = ['stress', link, '--json', '--', 'sh', file('corners.sh', wrongInCorners), released, link];
  assert.equal(JSON.parse(run(words, { binary: released }).stdout).failure.input, '1 24 24 1');
});

test('stress finds the smallest case of the example, and links to it', () => {
  const example = resolve('docs/examples/wythoff.py');
  const { status, stdout } = run(['stress', links.wythoff, '--json', '--', example]);
  const { game, verdict, failure } = JSON.parse(stdout);
  assert.deepEqual([status, game, verdict], [1, 'lab', 'wrong-answer']);
  assert.deepEqual([failure.input, failure.expected, failure.given], ['2 1', '0', '1']);
  assert.match(failure.link, /#lab\?h=60&w=60&a=3,2&/);
});

test('solve, check and gen follow the link’s format', () => {
  assert.equal(run(['solve', links.wythoff], { input: '2 1\n8 4\n4 7\n' }).stdout, '0\n1\n0\n');
  assert.equal(
    run(['solve', links.chessboard], { input: '3\n5 2\n5 3\n8 8\n' }).stdout,
    'Second\nFirst\nFirst\n',
  );
  const cases = file('wythoff.in', '2 1\n8 4\n4 7\n');
  assert.equal(run(['check', links.wythoff, cases, file('right.out', '0\r\n1\r\n0\r\n')]).status, 0);
  const wrong = run(['check', links.wythoff, cases, file('wrong.out', '0\n1\n1\n')]);
  assert.match(wrong.stdout, /3 cases: 2 right, 1 wrong\..*input: 4 7\nexpected: 0\ngiven: 1/s);
  assert.match(run(['gen', links.wythoff, 'small']).stdout, /^0 0\n0 1\n/);
  assert.match(run(['gen', links.chessboard, 'small']).stdout, /^200\n1 1\n/);
});

test('check reads any word that says allows', () => {
  const link = '#lab?h=1&w=9&alice=0,-1&stuck=loses&says=%2B,-';
  const cases = file('signs.in', '3\n1 2\n1 3\n1 4\n');
  assert.equal(run(['check', link, cases, file('signs.out', '+\n-\n+\n')]).status, 0);
  assert.equal(run(['check', link, cases, file('in-a-row.out', '+ - +\n')]).status, 0);
  assert.match(run(['check', link, cases, file('one-off.out', '-\n-\n+\n')]).stdout, /2 right, 1 wrong/);
});

test('a number before a lone case is not called a count', () => {
  const source = 'n, x, y = map(int, open(0).read().split())\nprint("Bob" if y % 2 else "Alice")';
  const link = '#lab?h=1&w=9&alice=0,-1&stuck=loses&reads=one';
  const { stdout } = run(['stress', link, '--json', '--', file('size.py', source)], { binary: released });
  assert.match(JSON.parse(stdout).cause, /^It reads a number before the case/);
});

test('a case that is no start is refused with its line', () => {
  assert.match(
    run(['solve', links.wythoff], { input: '1 1\n1024 2\n' }).stderr,
    /line 2: x = 1024 is past its limit/,
  );
  assert.match(
    run(['solve', links.boardGame], { input: '0 0 1 1\n' }).stderr,
    /line 1: a chip starts on its goal/,
  );
  assert.match(run(['stress', 'lab', '--', 'true']).stderr, /one of chips, guess, bishop, or a link/);
});
