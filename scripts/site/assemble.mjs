// Writes site/ and chipboard.html into the build folder, from shell.html, web/ and the WebAssembly modules.
// CMake runs it in the project's root. Usage: assemble.mjs --build FOLDER --cache FOLDER [--without-tester]
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { createBundler } from './bundler.mjs';
import { notices } from './notices.mjs';

const { values: options } = parseArgs({
  options: { build: { type: 'string' }, cache: { type: 'string' }, 'without-tester': { type: 'boolean' } },
});
const buildFolder = String(options.build);
const hasTester = !options['without-tester'];
const conditions = hasTester ? [] : ['without-tester'];

/** @param {{head: string, notices: string, scripts: string}} parts for the marks in shell.html */
async function page(parts) {
  return (await readFile('shell.html', 'utf8'))
    .replace(/\n\s*/g, '\n')
    .replace(/<!-- assemble:(\w+) -->/g, (_, /** @type {keyof typeof parts} */ name) => parts[name]);
}

/**
 * What both pages have in their head.
 * @param {import('./bundler.mjs').Bundler} bundler
 */
async function bundleHead({ bundle }) {
  // Far older browsers than the page needs get as far as its message.
  const boot = await bundle('web/js/boot.js', { target: 'es2017' });
  const styles = await bundle('web/styles/index.css', { loader: { '.css': 'css' } });
  return { html: `<script>${boot.text}</script><style>${styles.text}</style>`, assets: boot.assets };
}

async function writeSite() {
  const bundler = createBundler({ buildFolder, conditions, isOneFile: false });
  const runtimes = hasTester ? await import('../../web/tester/runtimes/plugin.mjs') : undefined;
  const head = await bundleHead(bundler);
  const main = await bundler.bundle('web/js/main.js', {
    format: 'esm',
    splitting: true,
    // With every later part importing the main script, the first view is one chunk and not six.
    inject: ['web/js/main.js'],
    // Chromium then compiles a script while it arrives, and not each function at its first call.
    banner: { js: '//# allFunctionsCalledOnLoad' },
    plugins: runtimes ? [runtimes.plugin(bundler, String(options.cache))] : [],
  });
  const preloads = main.imports.map((path) => `<link rel="modulepreload" href="${basename(path)}">`);
  const index = await page({
    head: `${head.html}<script id="main-script" type="module" src="${basename(main.path)}"></script>${preloads.join('')}`,
    notices:
      '<p>Chipboard is under the MIT licence. It contains other free software, such as Dear ImGui and SDL: ' +
      'see <a href="NOTICES.txt">their notices</a>.</p>',
    scripts: '',
  });

  const site = `${buildFolder}/site`;
  await rm(site, { recursive: true, force: true });
  await mkdir(site);
  for (const { path, contents } of [...head.assets, ...main.files]) await writeFile(path, contents);
  await writeFile(`${site}/NOTICES.txt`, notices(buildFolder, bundler.inputs, runtimes?.notices));
  await writeFile(`${site}/index.html`, index);
}

async function writeOneFile() {
  const bundler = createBundler({ buildFolder, conditions, isOneFile: true });
  const head = await bundleHead(bundler);
  const main = await bundler.bundle('web/js/main.js');
  const licences = notices(buildFolder, bundler.inputs).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  await writeFile(
    `${buildFolder}/chipboard.html`,
    await page({
      head: head.html,
      notices: `<pre>${licences}</pre>`,
      scripts: `<script>${main.text}</script>`,
    }),
  );
}

await Promise.all([writeSite(), writeOneFile()]);
