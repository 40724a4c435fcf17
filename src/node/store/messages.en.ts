import { messages } from '../../core/language/message.ts';
import { printable } from '../../core/util/text.ts';

type Fault = { path: string; cause: string };

export const m = messages('store', {
  cannotDelete: ({ path, cause }: Fault) => `cannot delete ${path}: ${cause}`,
  cannotReadFolder: ({ path, cause }: Fault) => `cannot read the data folder ${path}: ${cause}`,
  willNotOverwrite: ({ path, cause }: Fault) =>
    `--save will not overwrite ${path}, which is not a record that can be opened: ${cause}`,
  ignoringDamaged: ({ path, cause }: Fault) => `ignoring ${path}, which is damaged: ${cause}`,
  /** A cause in the system's own words may repeat the path, so the whole is made printable. */
  couldNotSave: ({ faults }: { faults: readonly Fault[] }) =>
    printable(faults.map(({ path, cause }) => `Could not save (${cause}): ${path}`).join('; ')),

  // Causes, in which "it" is the file.
  isAFolder: 'it is a folder',
  notAnOrdinaryFile: 'it is not an ordinary file',
  notJson: 'it is not valid JSON',
  notAnObject: 'it is not a JSON object',
  wrongValue: ({ key }: { key: string }) => `${key} has a value that it cannot have`,
  changedByAnother: 'it has been changed by another sitting',
  couldNotKeepAside: ({ cause }: { cause: string }) =>
    `it holds another match, which could not be kept aside: ${cause}`,

  damagedKept: ({ path, kept }: { path: string; kept: string }) =>
    `${path} was damaged, so a new one was begun. The old one is kept as ${kept}.`,
  noLongerSavedThere: ({ path }: { path: string }) =>
    `Another sitting has changed ${path}, so this one is no longer saved there.`,
  bothKept: ({ path }: { path: string }) =>
    `Another copy of this match has other moves. Both are kept, and this one is now ${path}`,
  furtherCopyKept: ({ kept }: { kept: string }) => `Another copy of this match had got further. It is kept as ${kept}`,
  replacedKept: ({ path, kept }: { path: string; kept: string }) => `The match that was in ${path} is kept as ${kept}`,

  hostedAndNotOver:
    'that match has guests and is not over, so it cannot be replayed or reviewed yet. Go on with it by: dominoes host --resume',
  peekNoted: 'This match is still in play, so looking at its hidden tiles marks it as assisted.',
});
