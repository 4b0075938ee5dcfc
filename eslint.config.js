import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';
import { supportedBrowsers } from './scripts/site/browsers.mjs';

export default [
  { ignores: ['build', 'dist', 'out'] },
  {
    files: ['**/*.{js,mjs}'],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**/*.js'],
    languageOptions: { globals: { ...globals.browser, IS_ONE_FILE: 'readonly' } },
    // Users' text must stay text.
    rules: {
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
  // No test can run the oldest browsers. This keeps out the APIs that they lack, tsc's `lib` keeps out new
  // methods of arrays and strings, and esbuild lowers the syntax.
  {
    files: ['web/**/*.js'],
    ignores: ['web/tester/program/**/*worker.js'], // the runtimes need a newer browser, which on-demand.js asks for
    plugins: { compat },
    settings: {
      browsers: supportedBrowsers,
      lintAllEsApis: true,
      // Where these are missing, share.js and on-demand.js say so.
      polyfills: ['ClipboardItem', 'DecompressionStream'],
    },
    rules: { 'compat/compat': 'error' },
  },
  {
    files: ['web/**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      // Anything later belongs in @supports, unless the page can do without it.
      'css/use-baseline': [
        'error',
        {
          available: 2021,
          allowProperties: [
            'accent-color',
            'appearance',
            'overscroll-behavior',
            'resize',
            'user-select',
            'outline',
          ],
          allowSelectors: ['backdrop'],
          allowPropertyValues: { 'font-family': ['ui-monospace'], 'overflow-wrap': ['anywhere'] },
        },
      ],
    },
  },
  // These run in Node, and hand functions to the browser.
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, chipboard: 'readonly' } },
  },
];
