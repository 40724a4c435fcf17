import { readFileSync } from 'node:fs';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceFile } from '../../src/node/store/replace-file.ts';
import { scratch } from '../support/program.ts';

test('a rename that meets EPERM or EBUSY is tried again', async () => {
  const rename = vi.spyOn(files, 'rename');
  syncBuiltinESMExports();
  onTestFinished(() => {
    rename.mockRestore();
    syncBuiltinESMExports();
  });
  for (const code of ['EPERM', 'EBUSY']) rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await replaceFile(scratch('held'), () => 'new');
  expect([readFileSync(scratch('held'), 'utf8'), rename.mock.calls.length]).toEqual(['new', 3]);
});
