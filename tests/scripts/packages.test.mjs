// The system's packages: all that is missing is worked out first, and sudo is asked for once.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { conda, failingConda, git, machine } from './machine.mjs';

// Its sudo needs no password, as when that is cached.
const bare = { uname: 'echo Linux', 'apt-get': ':', sudo: '"$@"' };
const everything = 'linters page native browsers';
const allPackages =
  'python3 python3-venv git ca-certificates xz-utils g++ chromium-headless-shell firefox-esr webkit2gtk-driver';

function prepare(programs, needs, { input = '', isRoot = false, isUbuntu = false } = {}) {
  const standIns = `is_root() { ${isRoot}; }; is_ubuntu() { ${isUbuntu}; }; macos_app() { false; }; grep() { false; }`;
  const result = machine({ ...bare, ...programs })(`${standIns}; prepare_for ${needs}`, {}, input);
  return {
    ...result,
    questions: result.errors.split('[y/N]').length - 1,
    sudos: result.calls.match(/^sudo /gm)?.length ?? 0,
    installs: [...result.calls.matchAll(/^apt-get install .*recommends (.*)/gm)].map(([, names]) => names),
  };
}

test('a bare machine is asked once, for all that it lacks', () => {
  const { status, questions, sudos, installs } = prepare({}, everything, { input: 'y\n' });
  assert.deepEqual([status, questions, sudos, installs], [0, 1, 1, [allPackages]]);
});

test('without a yes sudo is not used, and the whole command is printed', () => {
  for (const input of ['n\n', '\n', '']) {
    const { status, sudos, installs, errors } = prepare({}, everything, { input });
    assert.deepEqual([status, sudos, installs], [1, 0, []]);
    assert.ok(errors.endsWith(`${allPackages}'`), errors);
  }
});

test('root is not asked', () => {
  const { status, questions, sudos, installs } = prepare({}, everything, { isRoot: true });
  assert.deepEqual([status, questions, sudos, installs], [0, 0, 0, [allPackages]]);
});

test('a machine that lacks nothing is not asked', () => {
  const { status, questions, installs } = prepare({ conda, git, 'c++': ':' }, 'linters page native');
  assert.deepEqual([status, questions, installs], [0, 0, []]);
});

test('what the routes after a failing conda need is part of the one question', () => {
  const { questions, installs, calls } = prepare({ conda: failingConda, git }, 'page native', {
    input: 'y\n',
  });
  assert.deepEqual([questions, installs], [1, ['python3 python3-venv xz-utils g++']]);
  assert.equal(calls.match(/^conda .*cmake=/gm).length, 1);
});

test('a compiler that is too old gets a newer one beside it', () => {
  assert.deepEqual(prepare({ conda, git, 'c++': 'exit 1' }, 'native', { isRoot: true }).installs, ['g++-12']);
});

test('Ubuntu is asked for the browsers that it has', () => {
  const { installs } = prepare({}, 'browsers', { isRoot: true, isUbuntu: true });
  assert.deepEqual(installs, ['chromium-browser firefox webkit2gtk-driver']);
});

test('each script prepares for itself, and no other file uses sudo', () => {
  for (const entry of readdirSync('scripts', { withFileTypes: true })) {
    if (entry.isFile() && !entry.name.includes('.'))
      assert.match(readFileSync(`scripts/${entry.name}`, 'utf8'), /prepare_for/, entry.name);
  }
  const users = readdirSync('scripts/lib').filter((name) =>
    readFileSync(`scripts/lib/${name}`, 'utf8').includes('sudo'),
  );
  assert.deepEqual(users, ['packages.sh']);
});
