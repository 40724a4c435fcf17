import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach } from 'vitest';
import { TEMPORARY } from './places.ts';

// Every test has a folder of its own, with the data folder inside it.
beforeEach(({ onTestFinished }) => {
  const folder = mkdtempSync(join(TEMPORARY, 'dominoes-'));
  process.env.DOMINOES_HOME = join(folder, 'data');
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
});
