import type { Plugin } from 'vite';

/**
 * Left to the bundler, shared modules make dozens of tiny files, which compress badly. A group takes the modules that
 * it names with all that they import, unless an earlier group has them. So a new rule needs no line here.
 */
const groups = [
  // First, so that a page without figures does not load them for the sake of its own script.
  { name: 'page-state', test: /\/(figures\/(address-bar|query|solo)|widgets\/isolate|storage\/plain-link)\.ts/ },
  // What the workers share with the pages.
  { name: 'preload', test: /vite\/preload-helper/ },
  { name: 'engine', test: anyOf(/src\/rulebook\/scoring\.ts/, /es-toolkit\/.*\/(sumBy|minBy)\./) },
  // And what the one that writes a PAR sheet shares besides.
  {
    name: 'words',
    test: anyOf(
      /node_modules\/dequal\//,
      /src\/(i18n\/\w+|rulebook\/problems|rules\/\w+\/listing|games\/symbol-names)\.ts/,
    ),
  },
  {
    name: 'figure',
    test: anyOf(
      /node_modules\/preact\/(dist|hooks|jsx-runtime)\//,
      /src\/rules\/\w+\/survey\.ts/,
      /src\/(rulebook\/working|figures\/win-figures)\.ts/,
      /components\/widgets\/(Grid|Glyph|Value|Formula|Readout|Switch|Stepper|ReelSteppers|WayStepper|Table|Palette|Choice|AmountField|WinList|CopyField)\.tsx/,
      /\/(use-way-walk|use-viewpoint)\.ts/,
    ),
  },
  { name: 'explained', test: /src\/games\/explained\.ts/ },
  // What the Lab shares with its workers, in the order in which it comes to need them.
  { name: 'draws', test: /src\/odds\/strips\.ts/ },
  { name: 'shapes', test: /node_modules\/valibot\// },
  { name: 'files', test: /src\/(formats\/(game|round)|design\/copies)\.ts/ },
  { name: 'returns', test: /src\/odds\/returns\.ts/ },
  { name: 'sampling', test: /src\/odds\/(odds|hit-rate|simulation\/chunk|round\/figures)\.ts/ },
  { name: 'lab-rules', test: /src\/(rulebook\/lab|games\/real-names)\.ts/ },
  {
    name: 'rates',
    test: /node_modules\/comlink\/|src\/(design\/(rates|targets)|rulebook\/price|formats\/bare-game|odds\/messages)\.ts/,
  },
  // What the Lab shares with some pages. One that is missing here makes those pages load the Lab, and fail their budget.
  { name: 'small-widgets', test: /components\/widgets\/(Select|Standing|StepPager|hooks\/use-(steps|spotlight))\.ts/ },
  { name: 'outcomes', test: /components\/widgets\/(Misses|Outcomes)\.tsx/ },
  { name: 'chart', test: /components\/widgets\/Chart\.tsx/ },
  { name: 'odds-words', test: /src\/odds\/figure-messages\.ts/ },
  { name: 'tail', test: /components\/widgets\/TailChart\.tsx/ },
  // The Lab's two halves take whatever is left.
  { name: 'lab', test: /components\/lab\/Lab\.tsx/ },
  { name: 'lab-odds', test: /components\/lab\/odds\/parts\.ts/ },
];

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

/** It is a plugin because Astro overrides a configured `preserveEntrySignatures`. */
export const chunks: Plugin = {
  name: 'chunks',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  // A module is never cut in two, so the Lab's links would bring in all that the workbook readers use of fflate.
  async resolveId(source, importer) {
    if (source !== 'fflate' || !importer?.includes('/src/lab/')) return undefined;
    return { id: `${(await this.resolve(source, importer))!.id}?links`, moduleSideEffects: false };
  },
  configEnvironment(name) {
    if (name !== 'client') return undefined;
    // An island's own file may hold what it shares with the parts that it fetches later.
    return {
      build: { rolldownOptions: { preserveEntrySignatures: 'allow-extension', output: { codeSplitting: { groups } } } },
    };
  },
};
