// Gives the bundler the module '#runtimes', which has the address and the size of each of the runtimes' files.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { runtimeFiles } from './files.mjs';

const workers = ['cpp/compiler-worker.js', 'cpp/wasi-worker.js', 'python/python-worker.js'];

/** These two come without the texts of their licences. */
export const notices = {
  packages: ['@yowasp/clang', 'pyodide'],
  text: readFileSync('web/tester/runtimes/notices.txt', 'utf8'),
};

/**
 * @param {import('../../../scripts/site/bundler.mjs').Bundler} bundler
 * @param {string} entry
 */
async function bundleWorker({ bundle }, entry) {
  const { text } = await bundle(`web/tester/program/${entry}`, {
    format: 'esm',
    target: 'esnext',
    external: ['node:*', 'ws', 'fs', 'path', 'crypto', 'url', 'child_process', 'vm'],
    // A Worker made from a blob has no address for the runtimes to resolve their files' names against.
    define: { 'import.meta.url': '"file:///"' },
  });
  return { name: basename(entry), inputs: text, make: async () => text };
}

/**
 * @param {import('../../../scripts/site/bundler.mjs').Bundler} bundler
 * @param {string} cache
 * @returns {import('esbuild').Plugin}
 */
export const plugin = (bundler, cache) => ({
  name: 'runtimes',
  setup({ onResolve, onLoad, initialOptions }) {
    initialOptions.loader = { ...initialOptions.loader, '.bin': 'file' };
    onResolve({ filter: /^#runtimes$/ }, ({ path }) => ({ path, namespace: 'runtimes' }));
    onLoad({ filter: /./, namespace: 'runtimes' }, async () => {
      const scripts = await Promise.all(workers.map((entry) => bundleWorker(bundler, entry)));
      const files = await runtimeFiles(cache, scripts);
      const imports = files.map(({ path }, i) => `import name${i} from ${JSON.stringify(path)};`);
      const rows = files.map(
        ({ name, path }, i) => `'${name}': { name: name${i}, bytes: ${statSync(path).size} }`,
      );
      return { contents: `${imports.join('')} export default { ${rows.join()} };`, resolveDir: '.' };
    });
  },
});
