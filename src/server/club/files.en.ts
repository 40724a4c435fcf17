import { messages } from '../../core/language/message.ts';

type Folder = { folder: string };
type File = { path: string };
type Trouble = File & { cause: string };

/** What the owner is told of the club's folder, its file and its backups. */
export const m = messages('club.files', {
  noClub: ({ folder }: Folder) =>
    `there is no club in ${folder}. Start one with dominoes club, or put one back with dominoes club restore FILE`,
  neverOpen: 'the club has never been open. Start it with: dominoes club',
  alreadyRunning: ({ folder }: Folder) =>
    `a club is already running on ${folder}. Stop it, or give this one another folder with DOMINOES_HOME.`,
  stopItFirst: ({ folder }: Folder) => `the club is running on ${folder}. Stop it first.`,
  wouldOverwrite: ({ path }: File) => `${path} is there already, and is not a backup of this club. Name another file.`,
  notABackup: ({ path }: File) => `${path} is not a backup of a club. Nothing was changed.`,

  cannotStart: ({ path, cause }: Trouble) => `cannot start the club from ${path}: ${cause}`,
  cannotSave: ({ cause }: { cause: string }) => `cannot save the club: ${cause}`,
  cannotOpen: ({ path, cause }: Trouble) => `cannot open ${path}: ${cause}`,
  cannotWrite: ({ path, cause }: Trouble) => `cannot write ${path}: ${cause}`,
  cannotUseFolder: ({ path, cause }: Trouble) => `cannot use the data folder ${path}: ${cause}`,
  clubDamaged: ({ path, cause }: Trouble) =>
    `${path} is damaged, or is not a club's file: ${cause}. It is left as it is. To put a backup in its place: dominoes club restore FILE`,
  backupDamaged: ({ path, cause }: Trouble) =>
    `${path} is damaged, or is not a club's file: ${cause}. Nothing was changed.`,

  // Causes, for the messages above.
  isEmpty: 'it is empty',
  holdsNoClub: 'it holds no club',
  newerSchema: ({ schema, latest }: { schema: number; latest: number }) =>
    `it has schema ${schema}, and this version reads up to ${latest}; upgrade dominoes`,
});
