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
    launchOptions,
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
};
