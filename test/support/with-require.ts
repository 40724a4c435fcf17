/** The first line of a bundled module that holds CommonJS. */
export const WITH_REQUIRE =
  "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";
