import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { folder } from '../cli/helpers.mjs';

test('the build fails when a folder includes one that it may not use', () => {
  for (const name of ['CMakeLists.txt', 'cmake', 'core', 'LICENSE']) {
    cpSync(name, `${folder}/${name}`, { recursive: true });
  }
  execFileSync('cmake', ['-S', folder, '-B', `${folder}/build`, '-G', 'Ninja', '-DCHIPBOARD_PROGRAMS=OFF']);
  const check = (layer) =>
    spawnSync('cmake', ['--build', `${folder}/build`, '--target', `core/chipboard_${layer}.includes`], {
      encoding: 'utf8',
    });
  for (const [layer, file, header] of [
    ['draw', 'scene.hpp', 'game/game.hpp'],
    ['chips', 'format.cpp', 'guess/rules.hpp'],
    ['guess', 'rules.hpp', '../tester/generate.hpp'],
    ['text', 'format.cpp', '../../web/page.hpp'],
  ]) {
    const path = `${folder}/core/${layer}/${file}`;
    const original = readFileSync(path);
    assert.equal(check(layer).status, 0);
    appendFileSync(path, `#include "${header}"\n`);
    utimesSync(path, new Date(), new Date(Date.now() + 2000)); // a coarse clock would hide the change
    const { status, stdout } = check(layer);
    assert.notEqual(status, 0, `${layer} includes ${header}`);
    assert.match(stdout, /may\s+not\s+use/);
    writeFileSync(path, original);
  }
});
