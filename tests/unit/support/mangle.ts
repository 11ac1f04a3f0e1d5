import * as fc from 'fast-check';

const SCRAPS = [
  '',
  '"',
  ',',
  ';',
  ':',
  '{',
  '}',
  '[',
  ']',
  '|',
  '-',
  '.',
  '0',
  '9e9',
  '\\',
  '\n',
  '\t',
  '\0',
  'é',
  '\ud800',
];

/** The text with a few stretches cut out or overwritten. */
export function mangledText(text: string): fc.Arbitrary<string> {
  const slip = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(6), fc.constantFrom(...SCRAPS));
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) => slips.reduce((rest, [at, cut, scrap]) => rest.slice(0, at) + scrap + rest.slice(at + cut), text));
}

function placesIn(value: unknown): [object, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key] as [object, string], ...placesIn(inner)]);
}

/** A copy of the data with one value, at any depth, replaced by anything else or removed. */
export function mangledData<T>(data: T): fc.Arbitrary<T> {
  const odd = fc.constantFrom(undefined, null, -1, 0, 0.5, 13, 1e300, '', '1/0', '1e99', '__proto__', [], [[]], {});
  const place = fc.noBias(fc.nat(placesIn(data).length - 1));
  return fc.tuple(place, fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }))).map(([index, value]) => {
    const copy = structuredClone(data);
    const [holder, key] = placesIn(copy)[index];
    holder[key] = value;
    return copy;
  });
}
