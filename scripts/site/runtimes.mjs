// The large files that run programs in the page. Each is made once, gzipped, and kept in the scripts' cache.
// The site has them gzipped too, since a host may refuse more than 25 MiB, or not compress.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { clangOutput } from '../../web/tester/program/cpp/clang.js';
import {
  compileChecks,
  compileStreams,
  precompile,
  precompiledStandard,
} from '../../web/tester/program/cpp/commands.js';

/** @param {string | Uint8Array} content */
export const packed = (content) => promisify(gzip)(content, { level: 9 });

/**
 * @param {string} folder
 * @returns {Promise<import('@yowasp/clang').Tree>}
 */
async function readTree(folder) {
  const entries = await readdir(folder, { withFileTypes: true });
  const read = entries.map(async (entry) => {
    const path = `${folder}/${entry.name}`;
    return [entry.name, entry.isDirectory() ? await readTree(path) : await readFile(path, 'utf8')];
  });
  return Object.fromEntries(await Promise.all(read));
}

/**
 * @param {string} cache
 * @returns {Promise<Record<string, Buffer>>} gzipped, by name
 */
export async function runtimeFiles(cache) {
  const { devDependencies: versions } = JSON.parse(await readFile('package.json', 'utf8'));
  const include = await readTree('web/tester/program/cpp/include');
  include['judge.h'] = await readFile('core/tester/harness/judge.h', 'utf8');
  const streams = await readFile('web/tester/program/cpp/streams.cpp', 'utf8');
  const checks = await readFile('core/tester/harness/checks.c', 'utf8');

  /** @typedef {{name: string, inputs: unknown, make: () => Promise<string | Uint8Array>}} Recipe */
  /** @type {(from: string, folder: string, names: string[]) => Recipe[]} */
  const copies = (from, folder, names) =>
    names.map((name) => ({
      name,
      inputs: versions[from],
      make: () => readFile(`node_modules/${from}/${folder}/${name}`),
    }));
  /** @type {(name: string, command: string[], files: import('@yowasp/clang').Tree) => Recipe} */
  const compiled = (name, command, files) => ({
    name,
    inputs: [versions['@yowasp/clang'], command, files],
    make: () => clangOutput(command, files),
  });
  /** @type {Recipe[]} */
  const recipes = [
    ...copies('@yowasp/clang', 'gen', [
      'llvm-resources.tar',
      ...['', 2, 3, 4].map((n) => `llvm.core${n}.wasm`),
    ]),
    ...copies('pyodide', '.', ['pyodide.asm.wasm', 'python_stdlib.zip']),
    { name: 'include.json', inputs: include, make: async () => JSON.stringify(include) },
    compiled('precompiled.pch', precompile(precompiledStandard, '/include/precompiled.h'), { include }),
    compiled('streams.o', compileStreams, { 'streams.cpp': streams }),
    compiled('checks.o', compileChecks, { 'checks.c': checks }),
  ];

  await mkdir(cache, { recursive: true });
  const files = recipes.map(async ({ name, inputs, make }) => {
    const key = createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 12);
    const path = `${cache}/${name}.${key}.gz`;
    if (!existsSync(path)) {
      console.error(`==> Preparing ${name}, once`);
      // Renamed last, so that an interrupted build leaves nothing that counts.
      await writeFile(`${path}.${process.pid}`, await packed(await make()));
      await rename(`${path}.${process.pid}`, path);
    }
    return [name, await readFile(path)];
  });
  return Object.fromEntries(await Promise.all(files));
}
