// esbuild, set up for the page. Besides plain modules, a script may import:
//   '#page-api', '#solver-api'     a module that CMake has built, and '#page-wasm' for its binary's address
//   './worker.js?worker'           the address of that script, bundled by itself
//   a .css, .html or .py file      its text
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { oldestBrowsers } from './browsers.mjs';

/** @typedef {import('esbuild').BuildOptions} BuildOptions */
/** @typedef {ReturnType<typeof createBundler>} Bundler */

/**
 * @param {object} settings
 * @param {string} settings.buildFolder
 * @param {boolean} settings.isOneFile whether what the site keeps in files of their own is inlined
 * @param {string[]} settings.conditions for the `imports` of package.json
 */
export function createBundler({ buildFolder, isOneFile, conditions }) {
  /** @type {Set<string>} every file that has gone into a bundle */
  const inputs = new Set();

  /** @type {import('esbuild').Plugin} */
  const builtModules = {
    name: 'built modules',
    setup({ onResolve }) {
      onResolve({ filter: /^#\w+-(api|wasm)$/ }, ({ path }) => {
        const [name, kind] = path.slice(1).replace('page', 'chipboard').split('-');
        return { path: resolve(buildFolder, 'bin', `${name}.${kind === 'api' ? 'js' : 'wasm'}`) };
      });
    },
  };

  /** @type {import('esbuild').Plugin} */
  const workers = {
    name: 'workers',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.replace('?worker', '')),
        pluginData: 'worker',
      }));
      onLoad({ filter: /worker\.js$/ }, async ({ path, pluginData }) => {
        if (pluginData !== 'worker') return;
        const { text } = await bundle(path);
        if (!isOneFile) return { contents: text, loader: 'file' };
        // A Worker from a data: address would have an origin of its own.
        const blob = `new Blob([${JSON.stringify(text)}], { type: 'text/javascript' })`;
        return { contents: `export default URL.createObjectURL(${blob});` };
      });
    },
  };

  /**
   * @param {string} entry
   * @param {BuildOptions} options
   */
  async function bundle(entry, { plugins = [], loader, define, ...options } = {}) {
    const { outputFiles, metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      charset: 'utf8',
      format: 'iife',
      target: oldestBrowsers,
      conditions,
      alias: { 'chipboard-palette': resolve(buildFolder, 'web/palette.css') },
      define: { IS_ONE_FILE: String(isOneFile), ...define },
      loader: {
        '.wasm': isOneFile ? 'dataurl' : 'file',
        '.css': 'text',
        '.html': 'text',
        '.py': 'text',
        ...loader,
      },
      plugins: [builtModules, workers, ...plugins],
      // A name changes with the content, so that a cache never pairs old JavaScript with new WebAssembly.
      entryNames: '[name].[hash]',
      chunkNames: '[name].[hash]',
      assetNames: '[name].[hash]',
      outdir: resolve(buildFolder, 'site'),
      logLevel: 'error',
      ...options,
      write: false,
      metafile: true,
    });
    for (const path of Object.keys(metafile.inputs)) inputs.add(path);

    const [path, { imports }] = /** @type {[string, import('esbuild').Metafile['outputs'][string]]} */ (
      Object.entries(metafile.outputs).find(
        ([, { entryPoint }]) => entryPoint && resolve(entryPoint) === resolve(entry),
      )
    );
    const own = outputFiles.findIndex((file) => file.path === resolve(path));
    return {
      path,
      text: outputFiles[own].text,
      /** The chunks that it cannot start without. */
      imports: imports.filter(({ kind }) => kind === 'import-statement').map((chunk) => chunk.path),
      files: outputFiles,
      /** The files but its own, for a bundle that is inlined. */
      assets: outputFiles.toSpliced(own, 1),
    };
  }

  return { bundle, inputs };
}
