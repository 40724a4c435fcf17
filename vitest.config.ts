import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    setupFiles: ['test/support/private-home.ts', 'test/support/quick-text.ts'],
    // Loading the source once for each worker, and not for each file, saves a tenth of the time.
    isolate: false,
    // Many tests spend their time waiting for the program, so no core need be kept free.
    maxWorkers: '100%',
    // Only a guard against hanging: nothing is timed here.
    testTimeout: 120_000,
  },
});
