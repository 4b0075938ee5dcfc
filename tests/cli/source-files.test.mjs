// `stress GAME -- FILE`. C++ and JavaScript are really built and run, since the project needs both anyway. For
// every language, a stand-in compiler shows the command line.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { contestant, file, folder, released, run } from './helpers.mjs';

const temporary = join(folder, 'temporary files');
mkdirSync(temporary);

function stress(game, words, { PATH = process.env.PATH, binary } = {}) {
  const env = { ...process.env, PATH, TMPDIR: temporary };
  const { status, stdout, stderr } = run(['stress', game, '--json', '--', ...[words].flat()], {
    env,
    binary,
  });
  assert.deepEqual(readdirSync(temporary), [], 'the temporary folder was left behind');
  return { ...(stdout && JSON.parse(stdout)), status, message: stderr };
}

// Each logs its arguments and the files beside it, and then is a right bishop program, or makes one.
function standIns(names, version = '1.0') {
  const PATH = mkdtempSync(join(folder, 'compilers'));
  const log = join(PATH, 'log');
  const script = `#!/bin/sh
case $1 in *version) ;; *) { printf '%s|' "\${0##*/}" "$@"; echo " in" *; } >>'${log}' ;; esac
case " $* " in
  *version*) echo "${version}" ;;
  *" -o solution "*) /bin/ln -s '${join(PATH, 'program')}' solution ;;
  *" -o attempt "*) /bin/ln -s '${join(PATH, 'program')}' attempt ;;
  *"/check_python.py "*) echo "$0" ;;
  *" -c "* | *" --check "* | *" -d "*) ;;
  *) exec '${contestant}' bishop ;;
esac`;
  for (const name of names) writeFileSync(join(PATH, name), script, { mode: 0o755 });
  writeFileSync(join(PATH, 'program'), `#!/bin/sh\nexec '${contestant}' bishop`, { mode: 0o755 });
  return { PATH, calls: () => [...new Set(readFileSync(log, 'utf8').trim().split('\n'))] };
}

const java = `package a.b; // public class Comment
class Helper { String s = "\\" public class Text {"; char c = '{'; }
public final class Solution { static class Inner {} public static void main(String[] words) {} }`;

for (const [name, text, compilers, ...calls] of [
  [
    'my try.py',
    '',
    ['python3', 'python3.13'],
    'python3.13|harness/check_python.py|./my try.py|3.13|other| in harness my try.py',
    'python3.13|-B|./my try.py| in harness my try.py',
  ],
  [
    'my try.java',
    java,
    ['javac', 'java'],
    'javac|-encoding|UTF-8|-d|.|./Solution.java| in Solution.java',
    'java|-DONLINE_JUDGE=true|-Xss64m|-Xmx256m|-XX:+UseSerialGC|-cp|.|a.b.Solution| in Solution.java',
  ],
  ['-x.js', '', ['node'], 'node|--check|./-x.js| in -x.js', 'node|--stack-size=60000|./-x.js| in -x.js'],
  ['a_test.go', '', ['go'], 'go|build|-o|solution|main.go| in main.go'],
  ['my try.rs', '', ['rustc'], 'rustc|--edition=2021|-O|--cfg|ONLINE_JUDGE|-o|solution|main.rs| in main.rs'],
]) {
  test(`${name} is built as at a judge, and a missing compiler is named`, () => {
    file(name, text);
    const tools = standIns(compilers);
    assert.equal(stress('bishop', name, tools).verdict, 'passed');
    assert.deepEqual(tools.calls(), calls);
    const missing = stress('bishop', name, standIns([]));
    assert.equal(missing.status, 2);
    assert.match(missing.message, /needs (python3|javac|node|go|rustc), and that is not on PATH/);
  });
}

test('GCC is preferred, with the flags of the judge, and Clang gives no pass', () => {
  const tools = standIns(['clang++', 'g++']);
  assert.equal(stress('bishop', file('my try.cc', ''), tools).verdict, 'passed');
  assert.match(tools.calls()[1], /^g\+\+\|-std=c\+\+23\|-O2\|.*\|-DONLINE_JUDGE\|.*\|\.\/my try\.cc\|/);
  const { status, verdict, detail } = stress(
    'bishop',
    file('my try.c', ''),
    standIns(['cc'], 'Apple clang 16'),
  );
  assert.deepEqual([status, verdict], [2, 'unsupported']);
  assert.match(detail, /Clang.*Install GCC, or use the page/);
  assert.match(stress('bishop', 'my try.cc', standIns([])).message, /needs g\+\+, and that is not on PATH/);
});

test('a language that is not supported is named', () => {
  const { status, message } = stress('chips', file('Main.kt', 'fun main() {}'));
  assert.equal(status, 2);
  assert.match(message, /Main\.kt is Kotlin, which is not supported/);
});

test("JavaScript's own error is shown, and not its stack", () => {
  const { verdict, detail, line } = stress('chips', file('slip.js', 'let answer;\nconsole.log(anser);'));
  assert.deepEqual([verdict, line], ['crash', 2]);
  assert.match(detail, /^ReferenceError: anser is not defined\n/);
  assert.doesNotMatch(detail, /node:internal/);
});

test('a source in UTF-16, as PowerShell writes it, is read like any other', () => {
  const source = '\ufefffor _ in range(int(input())):\r\n    print(7)  # é\r\n';
  assert.equal(stress('bishop', file('wide.py', Buffer.from(source, 'utf16le'))).failure.given, '7');
});

test('no-break spaces are named', () => {
  for (const [name, source] of [
    ['spaces.py', 'if 1:\n\u00a0\u00a0print(1)'],
    ['spaces.cpp', 'int main() {\n\u00a0\u00a0return 0;\n}'],
  ]) {
    const { verdict, detail } = stress('chips', file(name, source));
    assert.equal(verdict, 'compile-error');
    assert.match(detail, /^Line 2 has a no-break/);
  }
});

test('freopen is named where a C program prints nothing', () => {
  const writing = (name) => `#include <stdio.h>\nint main() { freopen(${name}, "w", stdout); puts("Draw"); }`;
  assert.match(stress('chips', file('files.c', writing('"out.txt"'))).notes.join(), /to the file out\.txt/);
  assert.match(
    stress('chips', file('elsewhere.c', writing('"/dev/null"'))).notes.join(),
    /freopen belongs within #ifndef ONLINE_JUDGE/,
  );
});

test("a file's name cannot send escape codes to the terminal", () => {
  const name = '\x1B]0;title\x07\x1B[31m';
  for (const words of [
    ['stress', 'chips', '--', file(`${name}.c`, 'int main() { slip }')],
    ['stress', 'bishop', '--save', name, '--', 'true'],
    ['stress', 'chips', '--', name],
    ['solve', 'chips', `absent${name}`],
    ['check', 'chips', file(`${name}.in`, 'one two'), name],
    ['render', '#chips', '-o', `absent/${name}`],
    ['solve', 'chips', 'a', name],
  ]) {
    const { stdout, stderr } = run(words);
    assert.match(stdout + stderr, /title/);
    assert.ok(!(stdout + stderr).includes('\x1B') && !(stdout + stderr).includes('\x07'), words.join(' '));
  }
});

test('C++ is built with ONLINE_JUDGE, and finds the headers beside it', () => {
  file('rule.h', '#define BOB_WINS ((l + r) / 2 == x)');
  const source = file(
    'two words.cpp',
    `#include <cstdio>
     #include "rule.h"
     int main() {
     #ifndef ONLINE_JUDGE
       freopen("input.txt", "r", stdin);
     #endif
       int t, l, r, x;
       scanf("%d", &t);
       for (int i = 1; i <= t && scanf("%d %d %d", &l, &r, &x) == 3; i++) printf("Case #%d: %s\\n", i, BOB_WINS ? "Bob" : "Alice");
     }`,
  );
  chmodSync(source, 0o755);
  const { status, failure, groups } = stress('guess', source, { binary: released });
  assert.deepEqual([status, failure.input, groups.length], [1, '1 2 1', 1]);
});

test('JavaScript runs, whatever package it lies in, and gets its arguments', () => {
  mkdirSync(join(folder, 'package'));
  file('package/package.json', '{"type": "module"}');
  const source = file(
    'package/bishop.js',
    `const [, ...numbers] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
     const ring = (pair) => Math.min(...pair.flatMap((each) => [each - 1, 8 - each]));
     const lines = [];
     while (numbers.length > 0) lines.push(Number(process.argv[2]) + 2 * ring(numbers.splice(0, 2)));
     console.log(lines.join('\\n'));`,
  );
  assert.equal(stress('bishop', [source, '7']).verdict, 'passed');
});

test('a source that does not compile, or is not there, is bad input', () => {
  const { status, verdict, detail, failure } = stress(
    'chips',
    file('slip.cpp', 'int main() {\n  retrun 0;\n}'),
  );
  assert.deepEqual([status, verdict, failure], [2, 'compile-error', null]);
  assert.match(detail, /slip\.cpp:2/);
  assert.match(stress('chips', 'absent.cpp').message, /cannot read absent\.cpp/);
});

test('a script that can be run as it is stays a command, in the present folder', () => {
  const script = file('script.py', `#!/bin/sh\n: >was-here\nexec '${contestant}' bishop`);
  chmodSync(script, 0o755);
  assert.equal(stress('bishop', './script.py').verdict, 'passed');
  assert.ok(existsSync(join(folder, 'was-here')));
});

test('Ctrl+C leaves no temporary folder', async () => {
  const source = file('endless.js', 'for (;;);');
  const child = spawn(released, ['stress', 'chips', '--', source], {
    env: { ...process.env, TMPDIR: temporary },
  });
  while (readdirSync(temporary).length === 0) await setTimeout(20);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  assert.deepEqual(readdirSync(temporary), []);
});
