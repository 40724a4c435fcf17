import { messages } from '../../core/language/message.ts';

export const m = messages('web.store', {
  // Causes.
  full: "this browser's storage is full",
  newer: 'a newer version of the app has been used here, so load the page again',
  noStorage: ({ cause }: { cause: string }) => `this browser lets the page store nothing (${cause})`,
  newerBackup: 'it is from a newer version of the app',
  wrongBackup: ({ key }: { key: string }) => `it is a damaged backup: ${key} has a value that it cannot have`,
  cutBackup: 'it is a backup that has been cut short or damaged',
  wrongMatch: ({ number, cause }: { number: number; cause: string }) =>
    `its match number ${number} is damaged: ${cause}`,

  damaged: 'What was stored here is damaged. It is kept aside, and is in any backup that you save.',
  noSuchMatch: 'there is no such match on this device.',
  changedElsewhere: 'This match has gone on in another tab, so here it is as it stands now.',
});
