import type { ViteUserConfig } from 'astro';

/** Modules that nearly every figure loads. Left to the bundler they make two dozen tiny files, which compress badly. */
const IN_EVERY_FIGURE = [
  /node_modules\/(preact\/(dist|hooks|jsx-runtime)|fraction\.js|dequal)\//,
  /src\/engine\/(?!gamble|shape)/,
  /src\/rules\/\w+\/(?!schema|odds|path-machine|misses|messages|lab)/,
  /src\/rulebook\/(scoring|working)\.ts/,
  /src\/(explain\/(formula|working|messages)|i18n\/numbers|figures\/widget-messages)\.ts/,
  /components\/widgets\/(Grid|Glyph|Value|Formula|Readout|Switch|Stepper|ReelSteppers|WayStepper|Table|Palette|Choice|Standing|AmountField|Select|SpecialPicker|Outcomes)\.tsx/,
  /\/(use-way-walk|use-viewpoint|win-figures)\.ts/,
];

/** Ahead of those, so that a page without figures does not load them for the sake of its own script. */
const IN_EVERY_PAGE = /\/(figures\/(address-bar|query|solo)|widgets\/isolate|formats\/linkable)\.ts/;

const groups = [
  { name: 'page-state', test: IN_EVERY_PAGE },
  { name: 'figure', test: (id: string): boolean => IN_EVERY_FIGURE.some((pattern) => pattern.test(id)) },
];

/** It is a plugin because Astro overrides a configured `preserveEntrySignatures`. */
export const chunks: NonNullable<ViteUserConfig['plugins']>[number] = {
  name: 'chunks',
  configEnvironment(name) {
    if (name !== 'client') return undefined;
    // An island's own file may hold what it shares with the parts that it fetches later.
    return {
      build: { rolldownOptions: { preserveEntrySignatures: 'allow-extension', output: { codeSplitting: { groups } } } },
    };
  },
};
