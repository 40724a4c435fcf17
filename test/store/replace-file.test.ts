import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratch } from '../support/program.ts';

test('a rename that meets EPERM or EBUSY is tried again', async () => {
  const real = await import('node:fs/promises');
  const rename = vi.fn(real.rename);
  vi.doMock('node:fs/promises', () => ({ ...real, rename }));
  const { replaceFile } = await import('../../src/store/replace-file.ts?held');
  vi.doUnmock('node:fs/promises');
  for (const code of ['EPERM', 'EBUSY']) rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await replaceFile(scratch('held'), () => 'new');
  expect([readFileSync(scratch('held'), 'utf8'), rename.mock.calls.length]).toEqual(['new', 3]);
});
