import { expect, test } from 'vitest';
import { messagesLoadedBy, PAGE_MESSAGES } from '../support/page-messages.ts';

test('every message that a table or a club could send to a page is in a module that the page has', () => {
  const served = messagesLoadedBy(
    ...['http/page-door', 'host/hosted-table', 'club/club-service', 'club/club'].map((name) => `src/server/${name}.ts`),
    'src/room/shared-room.ts',
  );
  expect(served).toContain('src/room/club.en.ts');
  expect(served.filter((path) => !PAGE_MESSAGES.includes(path))).toEqual([]);
});
