import type { Plugin, Rolldown } from 'vite';

const WORKER_ADDRESS = /new URL\(['"](\.[\w./-]*\.worker\.ts)['"], import\.meta\.url\)/g;
const NEEDS_A_PAGE = /\/(components|node_modules\/preact)\//;

/** The modules of a chunk, and of every chunk that it may load. */
function modulesBehind(entry: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): string[] {
  const reached = new Set([entry]);
  for (const { imports, dynamicImports } of reached) {
    for (const name of [...imports, ...dynamicImports]) reached.add(bundle[name] as Rolldown.OutputChunk);
  }
  return [...reached].flatMap(({ moduleIds }) => moduleIds);
}

/** Builds each `*.worker.ts` along with the pages, so that both load the same files. Vite would give it its own engine. */
export const workers: Plugin = {
  name: 'workers',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  // Vite preloads through the document, which a worker lacks.
  configEnvironment: (name) => (name === 'client' ? { build: { modulePreload: false } } : undefined),

  transform: {
    filter: { code: '.worker.ts' },
    handler(code, importer) {
      return code.replace(WORKER_ADDRESS, (_, id: string) => {
        return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id, importer })}`;
      });
    },
  },

  generateBundle(_, bundle) {
    const { root } = this.environment.config;
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.facadeModuleId?.endsWith('.worker.ts')) continue;
      const stray = modulesBehind(chunk, bundle).find((id) => NEEDS_A_PAGE.test(id.replace(root, '')));
      if (stray) this.error(`${chunk.name} would load ${stray}. Part them in scripts/site/chunks.ts.`);
    }
  },
};
