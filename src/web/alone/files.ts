import { backupText } from '../store/backup.ts';
import { storedText } from '../store/matches.ts';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadRecord = async (key: string): Promise<void> => download(`${key}.json`, await storedText(key));

export const downloadBackup = async (): Promise<void> =>
  download(`dominoes-backup-${new Date().toLocaleDateString('sv')}.json`, await backupText());
