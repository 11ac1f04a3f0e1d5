import { defineConfig } from 'vitest/config';

export default defineConfig({
  // By default one core is left idle, which on two cores doubles the time.
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
