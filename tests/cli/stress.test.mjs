import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { contestant, file, folder, released, run, sanitized } from './helpers.mjs';

function stress(game, mistake, options = [], binary = released) {
  const { status, stdout, stderr } = run(
    ['stress', game, '--json', '--seed', '1', ...options, '--', contestant, ...[mistake].flat()],
    { binary },
  );
  assert.equal(stderr, '');
  return { status, ...JSON.parse(stdout) };
}

const answersOf = (lines, ...mistake) =>
  spawnSync(contestant, mistake, {
    input: `${lines.length}\n${lines.join('\n')}\n`,
    encoding: 'utf8',
  }).stdout.split('\n');
const cellsOf = (line) => line.split(' ')[0] * line.split(' ')[1];

test('correct programs pass', () => {
  for (const game of ['chips', 'guess', 'bishop']) {
    const { status, verdict } = stress(game, game);
    assert.deepEqual([status, verdict], [0, 'passed']);
  }
});

// The expected size comes from comparing the mistaken program with the sound one on every small case.
for (const mistake of ['sidestep', 'nearer-wall', 'parity', 'passed']) {
  test(`the mistake "${mistake}" is found on the smallest board that shows it`, () => {
    const lines = run(['gen', 'chips', 'small']).stdout.trim().split('\n').slice(1);
    const [right, given] = [answersOf(lines), answersOf(lines, mistake)];
    const wrong = lines.filter((_, i) => right[i] !== given[i]);
    const { status, failure, failsAlone, exhaustive } = stress('chips', mistake, [], sanitized);
    assert.deepEqual([status, failsAlone, exhaustive], [1, true, true]);
    assert.ok(wrong.includes(failure.input), failure.input);
    assert.equal(cellsOf(failure.input), Math.min(...wrong.map(cellsOf)));
  });
}

test('failures that need large numbers shrink to their threshold', () => {
  assert.match(stress('chips', 'short').failure.input, /^[23] 32768 /);
  const tall = stress('chips', 'tall');
  assert.equal(tall.failure.input, '5002 1 1 1 5002 1');
  assert.match(tall.hint, /large values, of 5002 or more/);
});

test('the other games are tested too', () => {
  assert.equal(stress('guess', 'guess-midpoint').failure.input, '1 2 1');
  assert.equal(stress('bishop', 'bishop-tutorial').failure.input, '4 4');
});

test('the text names the case on a line of its own, and draws it', () => {
  const { stdout } = run(['stress', 'chips', '--', contestant, 'parity'], { binary: released });
  assert.match(
    stdout,
    /^Wrong answer\.\nConfirmed by running it alone[^]*\ninput: 3 1 1 1 3 1\nexpected: Bob\ngiven: Alice\n[^]*\n3 B\n/,
  );
});

test('state that leaks between cases is named, and its file saved', () => {
  const { summary, saved, failsAlone } = stress('chips', 'leak');
  assert.equal(failsAlone, false);
  assert.match(summary, /state leaks between cases/);
  const lines = readFileSync(`${folder}/${saved}`, 'utf8').trim().split('\n').slice(1);
  assert.equal(lines.length, 2);
  assert.notDeepEqual(answersOf(lines, 'leak'), answersOf(lines));
  assert.notEqual(stress('chips', 'leak').saved, saved, 'an earlier file was overwritten');
});

test('output that a judge would reject is told apart from a leak, and from a wrong answer', () => {
  assert.equal(stress('chips', 'debug').status, 1);
  assert.match(stress('chips', 'no-line-end').summary, /does not get one readable answer each/);
  const labelled = stress('chips', 'numbered');
  assert.equal(labelled.status, 0);
  assert.match(labelled.hint, /starts with "Answer: \w+", but a judge expects/);
  assert.equal(stress('guess', 'guess').hint, null);
});

test('a crash, a hang and a flood are reported as such', () => {
  const crash = stress('chips', 'crash', [], sanitized);
  assert.deepEqual([crash.status, crash.verdict, cellsOf(crash.failure.input)], [1, 'crash', 12]);
  assert.match(crash.detail, /signal 11/);
  assert.match(stress('chips', 'exit').detail, /exit status 3[^]*out of chips/);
  assert.equal(stress('chips', 'flood').verdict, 'endless-output');
  const hang = stress('chips', 'hang', ['--timeout', '1']);
  assert.deepEqual([hang.verdict, cellsOf(hang.failure.input)], ['timeout', 12]);
});

test('arguments reach the command as they are, without a shell', () => {
  const words = ['$(echo a)', '--json', '[a,b]', '{}', '', '--', 'two words'];
  const path = file('arguments.json', '');
  const script = file(
    'record.cjs',
    `require('fs').writeFileSync(process.argv[2], JSON.stringify(process.argv.slice(3)));`,
  );
  run(['stress', 'bishop', '--', process.execPath, script, path, ...words]);
  assert.deepEqual(JSON.parse(readFileSync(path, 'utf8')), words);
});

function assertAllGone(path) {
  const ids = readFileSync(path, 'utf8').trim().split('\n').map(Number);
  assert.ok(ids[0] > 0);
  for (const id of ids) assert.throws(() => process.kill(id, 0), { code: 'ESRCH' });
}

test('no process is left behind after a time-out', { skip: process.platform !== 'linux' }, () => {
  const ids = file('timed-out.ids', '');
  assert.equal(stress('chips', ['stray', ids], ['--timeout', '0.5']).verdict, 'timeout');
  assertAllGone(ids);
});

test('nor after Ctrl+C', { skip: process.platform !== 'linux' }, async () => {
  const ids = file('interrupted.ids', '');
  const child = spawn(released, ['stress', 'chips', '--timeout', '60', '--', contestant, 'stray', ids]);
  while (!readFileSync(ids, 'utf8')) await setTimeout(20);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  assertAllGone(ids);
});
