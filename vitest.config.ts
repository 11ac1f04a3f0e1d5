import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 60_000,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Node runs the source as it is. Vite would turn each use of an import into a call, which slows scoring severalfold.
    server: { deps: { external: [/\/src\//] } },
  },
});
