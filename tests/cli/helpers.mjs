import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const released = resolve('dist/bin/chipboard');
export const sanitized = resolve('build/sanitize/bin/chipboard');
export const contestant = resolve('build/sanitize/bin/contestant');

export const folder = mkdtempSync(join(tmpdir(), 'chipboard test '));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function run(words, { binary = sanitized, ...options } = {}) {
  return spawnSync(binary, words, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 1e8,
    timeout: 120_000,
    ...options,
  });
}
