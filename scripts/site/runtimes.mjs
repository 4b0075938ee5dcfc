// The large files that run programs in the page. Each is made once, gzipped, and kept in the scripts' cache.
// The site has them gzipped too, since a host may refuse more than 25 MiB, or not compress.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { clangOutput } from '../../web/program/cpp/clang.js';
import { compileStreams, precompile } from '../../web/program/cpp/commands.js';
import { pyodideOptions } from '../../web/program/python/options.js';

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
 * Python's memory once it has started, from which it starts again in a fraction of the time.
 * @param {string} harness
 */
async function pythonSnapshot(harness) {
  const { loadPyodide } = await import('pyodide');
  // Left alone, Pyodide would note this script's path in the snapshot.
  const pyodide = await loadPyodide({ ...pyodideOptions, _makeSnapshot: true, _sysExecutable: 'python' });
  pyodide.FS.writeFile('/lib/harness.py', harness);
  pyodide.runPython("import sys; sys.path.append('/lib'); import harness; sys.path.pop(); harness.prepare()");
  return pyodide.makeMemorySnapshot();
}

/**
 * @param {string} cache
 * @returns {Promise<Record<string, Buffer>>} gzipped, by name
 */
export async function runtimeFiles(cache) {
  const { devDependencies: versions } = JSON.parse(await readFile('package.json', 'utf8'));
  const include = await readTree('web/program/cpp/include');
  const streams = await readFile('web/program/cpp/streams.cpp', 'utf8');
  const harness = await readFile('web/program/python/harness.py', 'utf8');

  /** @typedef {{name: string, inputs: unknown, make: () => Promise<string | Uint8Array>}} Recipe */
  /** @type {(from: string, folder: string, names: string[]) => Recipe[]} */
  const copies = (from, folder, names) =>
    names.map((name) => ({
      name,
      inputs: versions[from],
      make: () => readFile(`node_modules/${from}/${folder}/${name}`),
    }));
  /** @type {Recipe[]} */
  const recipes = [
    ...copies('@yowasp/clang', 'gen', [
      'llvm-resources.tar',
      ...['', 2, 3, 4].map((n) => `llvm.core${n}.wasm`),
    ]),
    ...copies('pyodide', '.', ['pyodide.asm.wasm', 'python_stdlib.zip']),
    { name: 'include.json', inputs: include, make: async () => JSON.stringify(include) },
    {
      name: 'snapshot',
      inputs: [versions.pyodide, harness, pyodideOptions],
      make: () => pythonSnapshot(harness),
    },
    {
      name: 'precompiled.pch',
      inputs: [versions['@yowasp/clang'], precompile, include['precompiled.h'], include['gnu.h']],
      make: () => clangOutput(precompile, { include }),
    },
    {
      name: 'streams.o',
      inputs: [versions['@yowasp/clang'], compileStreams, streams],
      make: () => clangOutput(compileStreams, { 'streams.cpp': streams }),
    },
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
