import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach } from 'vitest';

// Every test has a folder of its own, with the data folder inside it.
beforeEach(({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'dominoes-'));
  process.env.DOMINOES_HOME = join(folder, 'data');
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
});
