// Which way the scripts take to each tool, on machines that differ from this one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conda, failingConda, git, machine, printsVersion } from './machine.mjs';

const usual = { git, python3: ':', xz: ':' };
const node = (version) => ({ node: printsVersion(`v${version}`), npm: ':' });
const emcc = (version) => ({
  emcc: printsVersion(
    `emcc (Emscripten gcc/clang-like replacement + linker emulating GNU ld) ${version} (1a2b)`,
  ),
  'em-config': 'echo /own/emscripten',
});
const toolchain = 'need_emscripten; need_node; echo "$EMSCRIPTEN $(node --version)"';
const fromEmsdk = '~/.cache/chipboard/emsdk-4.0.10/upstream/emscripten';
const fromConda = '~/.cache/chipboard/emscripten-4.0.9/lib/emscripten-4.0.9';

for (const [name, programs, expected] of [
  ['neither conda nor Node.js', {}, `${fromEmsdk} v22.16.0`],
  ['conda', { conda }, `${fromConda} v22.20.0`],
  ['a failing conda', { micromamba: failingConda }, `${fromEmsdk} v22.16.0`],
  [
    'a conda without Emscripten',
    { conda: `case $9 in emscripten*) exit 1; esac; ${conda}` },
    `${fromEmsdk} v22.16.0`,
  ],
  [
    'a conda without binaryen',
    { conda: `case $9 in binaryen*) exit 1; esac; ${conda}` },
    `${fromEmsdk} v22.16.0`,
  ],
  ['an old Node.js', node('18.19.0'), `${fromEmsdk} v22.16.0`],
  ['a Node.js just too old, and conda', { ...node('22.9.0'), conda }, `${fromConda} v22.20.0`],
  ['a new Node.js', node('24.1.0'), `${fromEmsdk} v24.1.0`],
  ['a Node.js without npm', { ...node('24.1.0'), npm: undefined }, `${fromEmsdk} v22.16.0`],
  ["Debian 12's emcc", emcc('3.1.6'), `${fromEmsdk} v22.16.0`],
  ["Debian 12's emcc, and conda", { ...emcc('3.1.6'), conda }, `${fromConda} v22.20.0`],
  ['a broken emcc', { emcc: 'exit 1' }, `${fromEmsdk} v22.16.0`],
  ['an emcc of the next major release', emcc('5.0.0'), `${fromEmsdk} v22.16.0`],
  [
    'a fit emcc, and an old Node.js',
    { ...emcc('4.0.9-git'), ...node('20.18.0') },
    '/own/emscripten v22.16.0',
  ],
  [
    'all that it needs',
    { ...emcc('4.0.10'), ...node('22.13.0'), git: undefined },
    '/own/emscripten v22.13.0',
  ],
]) {
  test(`a machine with ${name} gets a toolchain, once`, () => {
    const run = machine({ ...usual, ...programs });
    const first = run(toolchain);
    assert.equal(first.output, expected, first.errors);
    const second = run(toolchain);
    assert.equal(second.output, expected);
    assert.doesNotMatch(second.calls, /create|clone|install/);
  });
}

test('emsdk installs the pinned Emscripten, without the settings of an old one', () => {
  const { calls, output } = machine({ ...usual, ...emcc('3.1.6') })(
    'need_emscripten; echo "${EM_CONFIG:-none}"',
    { EM_CONFIG: '/old' },
  );
  assert.match(calls, /emsdk install 4\.0\.9\nemsdk activate 4\.0\.9/);
  assert.equal(output, 'none');
});

test('when every route fails it says what to do, and the next run tries again', () => {
  const run = machine({ ...usual, conda: failingConda, git: `${git}; echo 'exit 1' >>"$last/emsdk"` });
  for (let round = 0; round < 2; round++) {
    const { status, errors, calls } = run(toolchain);
    assert.equal(status, 1);
    assert.match(errors, /error: cannot install Emscripten\. Put emcc 4\.0\.9 or micromamba on PATH/);
    assert.match(calls, /conda create[^]*emsdk install/);
  }
});

test('pip stands in for a failing conda', () => {
  const python3 = '[ "$2" != venv ] || { mkdir -p "$3/bin"; cp "$0" "$3/bin/python"; }';
  const run = machine({
    conda: failingConda,
    python3,
    cmake: printsVersion('cmake version 3.22.1'),
    ninja: ':',
  });
  const { status, calls } = run('need_cmake; need_linters');
  assert.equal(status, 0);
  assert.match(calls, /pip install --quiet cmake==[^]*pip install --quiet clang-format==/);
});

test('a newer g++ is taken where the usual one is too old', () => {
  const run = machine({ uname: 'echo Linux', 'c++': 'exit 1', 'g++-13': ':' });
  assert.equal(run('need_compiler; echo "$CXX"').output, 'g++-13');
  assert.match(run('need_compiler', { CXX: 'c++' }).errors, /c\+\+ has no std::expected/);
});

test('macOS needs no xz and no Xvfb, and has its browsers among its applications', () => {
  const { output, errors } = machine({
    ...usual,
    xz: undefined,
    uname: 'echo Darwin',
    safaridriver: ':',
    'Applications/Google Chrome.app/Contents/MacOS/Google Chrome': ':',
    'Applications/Firefox.app/Contents/MacOS/firefox': ':',
  })('prepare_for browsers; need_emscripten; need_browsers; with_display echo "$CHROMIUM,$FIREFOX"');
  assert.match(
    output,
    /\/Applications\/Google Chrome.app\/Contents\/MacOS\/Google Chrome,.*\/MacOS\/firefox$/,
    errors,
  );
});
