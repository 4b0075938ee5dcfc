import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['web/**'],
    languageOptions: { globals: globals.browser },
    // Users' text must stay text.
    rules: {
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
  // These run in Node, and hand functions to the browser.
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, chipboard: 'readonly' } },
  },
];
