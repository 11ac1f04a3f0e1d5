import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layoutRule } from './scripts/lint/layout.ts';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['dist', '.astro', '.toolchain', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{src,components,content,pages}/**/*.{ts,tsx,astro}'],
    plugins: { reelmath: { rules: { layout: layoutRule } } },
    rules: { 'reelmath/layout': 'error' },
  },
  {
    files: ['tests/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression:matches([callee.name=assert], [callee.property.name=assert])',
          message: 'Await a property, or its test passes whatever it finds.',
        },
      ],
    },
  },
  { files: ['src/engine/added.ts'], rules: { '@typescript-eslint/no-empty-object-type': 'off' } },
  forbidImports(
    ['components/**', 'content/**'],
    '/engine/(bits|windows|round-state)\\.ts',
    'Pages show what the engine gives; they do not score.',
  ),
);
