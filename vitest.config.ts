import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { importCompiled } from './test/support/compiled-source.ts';

/** The tests that run the built program or read the build. */
const END_TO_END = ['test/program/*.test.ts'];

const project = (own) => ({
  plugins: [importCompiled],
  test: {
    setupFiles: ['test/support/private-home.ts', 'test/support/quick-text.ts'],
    // Loading the source once for each worker, and not for each file, saves a tenth of the time.
    isolate: false,
    // Many tests spend their time waiting for the program or a browser, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // Playing matches makes much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // Only a guard against hanging: nothing is timed here.
    testTimeout: 120_000,
    ...own,
  },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/compiled-source.ts',
    projects: [
      project({ name: 'unit', include: ['test/**/*.test.{ts,tsx}'], exclude: END_TO_END }),
      project({ name: 'end-to-end', include: END_TO_END, globalSetup: 'test/support/build.ts' }),
    ],
  },
});
