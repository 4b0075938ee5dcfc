// Writes the site's folder program/: the editor, the runner and its runtimes, which all load on demand.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { build } from 'esbuild';
import { oldestBrowsers } from './browsers.mjs';
import { packed, runtimeFiles } from './runtimes.mjs';

const workers = ['cpp/compiler-worker.js', 'cpp/wasi-worker.js', 'python/python-worker.js'];

/**
 * @param {string} site the folder
 * @param {string} cache
 * @returns {Promise<Record<string, string>>} the addresses that web/js/on-demand.js needs
 */
export async function writeProgramFiles(site, cache) {
  /** @type {Set<string>} */
  const packages = new Set();

  /** @type {(entry: string, options: import('esbuild').BuildOptions) => Promise<string>} */
  async function bundle(entry, options) {
    const { outputFiles, metafile } = await build({
      ...options,
      entryPoints: [`web/tester/program/${entry}`],
      format: 'esm',
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
      logLevel: 'error',
    });
    for (const path of Object.keys(metafile.inputs)) {
      const [, name] = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
      if (name) packages.add(name);
    }
    return outputFiles[0].text;
  }

  /** @type {(stem: string, extension: string, content: string | Buffer) => Promise<string>} */
  async function store(stem, extension, content) {
    const name = `${stem}.${createHash('sha256').update(content).digest('hex').slice(0, 12)}.${extension}`;
    await writeFile(`${site}/program/${name}`, content);
    return name;
  }

  await mkdir(`${site}/program`, { recursive: true });
  const files = await runtimeFiles(cache);
  for (const entry of workers) {
    // A Worker made from a blob has no address for the runtimes to resolve their files' names against.
    const script = await bundle(entry, {
      external: ['node:*', 'ws', 'fs', 'path', 'crypto', 'url', 'child_process', 'vm'],
      loader: { '.py': 'text' },
      define: { 'import.meta.url': '"file:///"' },
    });
    files[parse(entry).base] = await packed(script);
  }
  /** @type {Record<string, StoredFile>} */
  const stored = {};
  for (const [key, content] of Object.entries(files)) {
    // Some hosts would unpack a .gz on the way, and others not.
    stored[key] = { name: await store(parse(key).name, 'bin', content), bytes: content.length };
  }
  const options = { target: oldestBrowsers, define: { STORED_FILES: JSON.stringify(stored) } };
  const runner = await store('runner', 'js', await bundle('runner.js', options));
  const editor = await store('editor', 'js', await bundle('editor.js', options));
  await writeFile(`${site}/program/NOTICES.txt`, await notices([...packages].sort()));
  return { runner: `program/${runner}`, editor: `program/${editor}` };
}

/** @param {string[]} packages that were bundled */
async function notices(packages) {
  // These two come without the texts of their licences, so web/tester/program/notices.txt speaks for them.
  const others = packages.filter((name) => name !== 'pyodide' && name !== '@yowasp/clang');
  const texts = others.map(async (name) => {
    const file = (await readdir(`node_modules/${name}`)).find((each) => /^licen[cs]e/i.test(each));
    return `===== ${name} =====\n\n${(await readFile(`node_modules/${name}/${file}`, 'utf8')).trim()}\n`;
  });
  return (await Promise.all([readFile('web/tester/program/notices.txt', 'utf8'), ...texts])).join('\n');
}
