import js from '@eslint/js';
import globals from 'globals';

export default [
  {
    ignores: [
      '**/*',
      '!appliedin/',
      '!tests/',
      '!appliedin/{engine,extension}/**',
      '!appliedin/web/',
      '!appliedin/web/static/',
      '!appliedin/web/static/{unsaved,live,drag}.js',
      '!tests/engine/',
      '!tests/engine/unit/**',
    ],
  },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['appliedin/extension/**'], languageOptions: { globals: globals.webextensions } },
];
