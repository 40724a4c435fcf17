import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    setupFiles: 'test/support/private-home.ts',
    // Only a guard against hanging: nothing is timed here.
    testTimeout: 120_000,
  },
});
