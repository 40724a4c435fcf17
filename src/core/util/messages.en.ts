import { messages } from '../language/message.ts';

export const m = messages('errors', {
  /** What another program or a library has said, in its own words. */
  foreign: ({ text }: { text: string }) => text,
  noSuchFile: 'no such file or folder',
  notAFolder: 'part of the path is not a folder',
  isAFolder: 'it is a folder',
  denied: 'permission denied',
  readOnly: 'the disk is read-only',
  diskFull: 'the disk is full',
  fileTooLarge: 'the file would be larger than this system allows',
  quotaUsed: 'the disk quota is used up',
  nameTooLong: 'the name is too long',
});
