import js from '@eslint/js';
import globals from 'globals';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', 120],
      'max-lines-per-function': ['error', 80],
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['src/view/page/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': ['error', ...markupSinks.map((property) => ({ property, message: 'Set text.' }))],
    },
  },
  { files: ['tests/view/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
