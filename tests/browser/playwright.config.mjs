import { launchOptions } from '../../scripts/site/chromium.mjs';

export default {
  outputDir: '../../build/browser-results',
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  use: {
    // The headless shell cannot catch WebAssembly's stray accesses by their signal, and would crash.
    launchOptions: {
      ...launchOptions,
      args: [...launchOptions.args, '--js-flags=--wasm-enforce-bounds-checks'],
    },
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
};
