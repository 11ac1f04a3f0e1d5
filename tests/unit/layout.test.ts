import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layoutRule } from '../../scripts/lint/layout.ts';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { reelmath: { rules: { layout: layoutRule } } },
  rules: { 'reelmath/layout': 'error' },
};
const complaints = (file, code) => new Linter().verify(code, config, file).map(({ message }) => message);

test.each([
  "import { a } from '../rules/ways/rule.ts';",
  "import type { A } from '../rules/ways/rule.ts';",
  "export * from '../rules/ways/rule.ts';",
  "await import('../rules/ways/rule.ts');",
  "type A = import('../rules/ways/rule.ts').A;",
])('the engine may not write %s, and the rulebook may', (code) => {
  expect(complaints('src/engine/a.ts', code)).toEqual([
    'src/engine comes before src/rules/ways, and may not import it.',
  ]);
  expect(complaints('src/rulebook/a.ts', code)).toEqual([]);
});

test('a new folder must be given its place', () => {
  expect(complaints('src/rules/prize/rule.ts', "import '../../engine/rule.ts';")[0]).toMatch(/its place/);
});
