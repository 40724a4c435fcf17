import { readFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { replaceFile } from '../../src/store/replace-file.ts';
import { scratch } from '../support/program.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});

test('a rename that meets EPERM or EBUSY is tried again', async () => {
  for (const code of ['EPERM', 'EBUSY']) rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await replaceFile(scratch('held'), () => 'new');
  expect([readFileSync(scratch('held'), 'utf8'), rename.mock.calls.length]).toEqual(['new', 3]);
});
