// Writes dist/site and dist/chipboard.html from shell.html, web/ and the WebAssembly build.
// Its argument is the folder in which to keep what is slow to make.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { oldestBrowsers } from './browsers.mjs';
import {
  bundle,
  bundleFirstView,
  bundleLightParts,
  readText,
  writeIndex,
  writeParts,
} from './first-view.mjs';
import { writeProgramFiles } from './program-files.mjs';

async function notices() {
  const copied = (await readdir('build/web/licenses')).map((name) => [
    name.replace('.txt', ''),
    `build/web/licenses/${name}`,
  ]);
  const parts = [
    ['Chipboard', 'LICENSE'],
    ['Inter', 'node_modules/inter-ui/LICENSE.txt'],
    ['Comlink', 'node_modules/comlink/LICENSE'],
    ['gifenc', 'node_modules/gifenc/LICENSE.md'],
    ...copied,
  ];
  const texts = await Promise.all(
    parts.map(async ([name, path]) => `===== ${name} =====\n\n${(await readText(path)).trim()}\n`),
  );
  return texts.join('\n');
}

const firstView = await bundleFirstView();
const licences = await notices();
const binaries = {
  'judge-wasm': await readFile('build/web/bin/judge.wasm'),
  'solver-wasm': await readFile('build/web/bin/solver.wasm'),
};
const scripts = {
  ...(await bundleLightParts()),
  worker: await bundle('web/tester/judge/worker.js', oldestBrowsers),
  solver: await bundle('web/lab/worker.js', oldestBrowsers),
};

await rm('dist/site', { recursive: true, force: true });
await mkdir('dist/site', { recursive: true });
await writeFile('dist/site/NOTICES.txt', licences);
await writeIndex('dist/site', firstView, {
  ...(await writeProgramFiles('dist/site', process.argv[2] ?? 'build/runtimes')),
  ...(await writeParts('dist/site', binaries, 'wasm')),
  ...(await writeParts('dist/site', scripts, 'js')),
});

const { wasm, boot, script, css, page } = firstView;
/** @type {(id: string, text: string) => string} */
const embedded = (id, text) => `<script id="${id}" type="text/plain">${text}</script>`;
await writeFile(
  'dist/chipboard.html',
  page({
    head: `<script>${boot}</script><style>${css}</style>`,
    notices: `<pre>${licences.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`,
    scripts: [
      ...Object.entries({ wasm, ...binaries }).map(([id, binary]) => embedded(id, binary.toString('base64'))),
      ...Object.entries(scripts).map(([name, text]) => embedded(`part-${name}`, text)),
      `<script>${script}</script>`,
    ].join(''),
  }),
);
