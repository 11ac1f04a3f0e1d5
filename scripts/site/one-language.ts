import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { type ESTree, type Plugin, Visitor, parseSync } from 'vite';
import { LANGUAGES, type Lang } from '../../src/i18n/language.ts';
import { minified } from './minify.ts';

/** Stays in the bundle as a free name, until each script is written once for each language. */
const MARK = 'PAGE_LANGUAGE';
const OWN_WORDS = fileURLToPath(new URL('own-words.ts', import.meta.url));

/** Turns each `bilingual(en, fr)` into a choice that a minifier can settle. */
export function markChoices(code: string): string {
  const edits: [from: number, to: number, text: string][] = [];
  new Visitor({
    CallExpression({ callee, arguments: [en, fr], start, end }: ESTree.CallExpression): void {
      if (callee.type !== 'Identifier' || callee.name !== 'bilingual' || !en || !fr) return;
      edits.push(
        [start, en.start, `/* @__PURE__ */ ownWords(${MARK} === 'en' ? (`],
        [en.end, fr.start, ') : ('],
        [fr.end, end, '))'],
      );
    },
  }).visit(parseSync('messages.js', code).program);
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((edited, [from, to, text]) => edited.slice(0, from) + text + edited.slice(to), code);
}

const choices: Plugin = {
  name: 'language-choices',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: { include: /\.tsx?$/, exclude: [/node_modules/, /own-words\.ts$/] }, code: 'bilingual(' },
    handler: (code) => `import { ownWords } from ${JSON.stringify(OWN_WORDS)};${markChoices(code)}`,
  },
};

/** The scripts that hold words, and those that lead to one. */
function worded(scripts: Map<string, string>): string[] {
  const found = new Set([MARK]);
  for (const sought of found) {
    for (const [name, code] of scripts) if (code.includes(sought)) found.add(name);
  }
  return [...found].slice(1);
}

export function splitByLanguage(site: string): void {
  const folder = join(site, '_astro');
  const scripts = new Map(
    globSync('*.js', { cwd: folder }).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
  const names = worded(scripts);
  const renamed = (text: string, lang: Lang): string =>
    names.reduce((edited, name) => edited.replaceAll(name, name.replace(/js$/, `${lang}.js`)), text);

  for (const name of names) {
    for (const lang of LANGUAGES) {
      const code = renamed(scripts.get(name)!, lang).replaceAll(MARK, `'${lang}'`);
      writeFileSync(join(folder, renamed(name, lang)), minified(name, code));
    }
    rmSync(join(folder, name));
  }
  for (const page of globSync('**/*.html', { cwd: site })) {
    const html = readFileSync(join(site, page), 'utf8');
    if (html.includes(MARK)) throw new Error(`${page} has messages in an inline script. Pass them in as attributes.`);
    writeFileSync(
      join(site, page),
      renamed(
        html,
        LANGUAGES.find((lang) => html.includes(`<html lang="${lang}"`))!,
      ),
    );
  }
}

/** A page shows one language, so its scripts carry only that one. */
export function oneLanguage(): AstroIntegration {
  return {
    name: 'one-language',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [choices] } }),
      'astro:build:done': ({ dir }) => splitByLanguage(fileURLToPath(dir)),
    },
  };
}
