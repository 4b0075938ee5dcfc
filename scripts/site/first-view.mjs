// The part of the site that the first view needs: its HTML and CSS, the main script and the board's module.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { build, transform } from 'esbuild';
import { oldestBrowsers } from './browsers.mjs';

/** @param {string} path */
export const readText = (path) => readFile(path, 'utf8');

/**
 * @param {string} entry
 * @param {string[]} target
 * @param {import('esbuild').Format} format
 */
export async function bundle(entry, target, format = 'iife') {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    target,
    format,
    minify: true,
    write: false,
    charset: 'utf8',
    loader: { '.css': 'text', '.html': 'text', '.py': 'text' },
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

/** The palette's roles as CSS variables: Role::aliceInk becomes --alice-ink. */
async function paletteCss() {
  const rows = [
    ...(await readText('core/draw/palette.cpp')).matchAll(/\{Role::(\w+), 0x(\w{6}), 0x(\w{6})\}/g),
  ];
  /** @param {number} column */
  const variables = (column) =>
    rows
      .map((row) => `--${row[1].replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}:#${row[column]}`)
      .join(';');
  return `:root{color-scheme:light;${variables(2)}}[data-theme=dark]{color-scheme:dark;${variables(3)}}`;
}

async function styles() {
  const sheets = await Promise.all(
    ['base', 'header', 'board', 'column', 'controls', 'learn', 'layout', 'dialogs', 'paper', 'lab'].map(
      (name) => readText(`web/styles/${name}.css`),
    ),
  );
  return (
    await transform((await paletteCss()) + sheets.join(''), {
      loader: 'css',
      minify: true,
      target: oldestBrowsers,
    })
  ).code;
}

/**
 * A name that changes with the content, so that a cache never pairs old JavaScript with new WebAssembly.
 * @param {string | Buffer} content
 * @param {string} extension
 */
const hashedName = (content, extension) =>
  `chipboard.${createHash('sha256').update(content).digest('hex').slice(0, 12)}.${extension}`;

/** The scripts that load on demand, and that need no other module than the board's. */
export const bundleLightParts = async () => ({
  lessons: await bundle('web/learn/learn.js', oldestBrowsers, 'esm'),
  workbench: await bundle('web/tester/workbench/workbench.js', oldestBrowsers, 'esm'),
  encoder: await bundle('web/gif/gif.js', oldestBrowsers, 'esm'),
});

export async function bundleFirstView() {
  // The build folder lies within this package, whose .js files are modules. Emscripten's output is not one.
  await writeFile('build/web/bin/package.json', '{"type": "commonjs"}\n');
  const [shell, wasm, boot, script, css] = await Promise.all([
    readText('shell.html'),
    readFile('build/web/bin/chipboard.wasm'),
    bundle('web/js/boot.js', ['es2017']), // so that far older browsers get as far as its message
    bundle('web/js/main.js', oldestBrowsers),
    styles(),
  ]);
  /** @param {{head: string, notices: string, scripts: string}} parts */
  const page = (parts) =>
    shell
      .replace(/\n\s*/g, '\n')
      .replace(/<!-- assemble:(\w+) -->/g, (_, /** @type {keyof typeof parts} */ name) => parts[name]);
  return { wasm, boot, script, css, page };
}

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} parts by the names that web/js/on-demand.js has for them
 * @param {string} extension
 * @returns {Promise<Record<string, string>>} their addresses
 */
export async function writeParts(folder, parts, extension) {
  /** @type {Record<string, string>} */
  const addresses = {};
  for (const [name, content] of Object.entries(parts)) {
    addresses[name] = hashedName(content, `${name.replace(/-wasm$/, '')}.${extension}`);
    await writeFile(`${folder}/${addresses[name]}`, content);
  }
  return addresses;
}

/**
 * @param {string} folder
 * @param {Awaited<ReturnType<typeof bundleFirstView>>} firstView
 * @param {Record<string, string>} addresses of all that loads on demand
 */
export async function writeIndex(folder, { wasm, boot, script, css, page }, addresses) {
  const [wasmName, scriptName] = [hashedName(wasm, 'wasm'), hashedName(script, 'js')];
  await writeFile(`${folder}/${wasmName}`, wasm);
  await writeFile(`${folder}/${scriptName}`, script);
  const attributes = Object.entries(addresses).map(([name, address]) => `data-${name}="${address}"`);
  const head =
    `<meta id="on-demand" ${attributes.join(' ')}>` +
    `<script data-wasm="${wasmName}">${boot}</script>` +
    `<script defer src="${scriptName}"></script><style>${css}</style>`;
  const notices =
    '<p>Chipboard is under the MIT licence. It contains Dear ImGui, SDL, {fmt}, nlohmann/json, utfcpp, Inter, Comlink, gifenc and the Emscripten runtime: ' +
    'see <a href="NOTICES.txt">their notices</a>, and <a href="program/NOTICES.txt">those of the editor, Pyodide and Clang</a>.</p>';
  await writeFile(`${folder}/index.html`, page({ head, notices, scripts: '' }));
}
