import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { figureOf } from '../../../content/scenarios/index.ts';
import { TERMS } from '../../../content/terms.ts';

const found = (file, pattern) =>
  [...readFileSync(`content/docs/${file}`, 'utf8').matchAll(pattern)].map(([, id]) => id);

test.each(['en', 'fr'])('the %s glossary defines every term', (lang) => {
  expect(found(`${lang}/glossary.mdx`, /<Term id="(.+?)"/g)).toEqual(Object.keys(TERMS));
});

test('every link to the glossary names a term', () => {
  const pages = readdirSync('content/docs', { recursive: true }).filter((file) => file.endsWith('.mdx'));
  const linked = pages.flatMap((file) => found(file, /glossary\/#([\w-]+)/g));
  expect(linked.filter((id) => !(id in TERMS))).toEqual([]);
});

test.each([
  ['term-way', { ways: 4, length: 3, rate: 1, pay: 4, won: 0.8 }],
  ['term-line', { lineBets: 40, cost: 1, won: 4 }],
  ['term-wild', { ways: 2 }],
  ['term-factor', { rate: 1, pay: 3 }],
  ['term-scatter', { pay: 2, spinsLeft: 10 }],
  ['term-retrigger', { spinsLeft: 19 }],
  ['term-expansion', { ways: 27 }],
  ['term-store', { ways: 64 }],
  ['term-heights', { ways: 24 }],
  ['term-fills', { ways: 3 }],
  ['term-both', { pay: 1 }],
  ['term-anywhere', { pay: 1 }],
  ['term-cluster', { pay: 1 }],
  ['term-rare', { cycle: 125, hits: 8, hitRate: 0.064, rtp: 0.96, roundedDeviation: 3.7 }],
  ['term-often', { cycle: 125, hits: 64, hitRate: 0.512, rtp: 0.96, roundedDeviation: 0.9 }],
])('%s gives the figures worked by hand', (id, expected) => {
  const shown = Object.keys(expected).map((name) => [name, figureOf(id, name).value.valueOf()]);
  expect(Object.fromEntries(shown)).toEqual(expected);
});
