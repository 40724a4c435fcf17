import { printable } from '../core/util/text.ts';

/** Dominoes, card tiles, and runs of letters as long as a code or a seed. */
const SECRETS = /\b\d{1,2}[-/]\d{1,2}\b|\b(?:10|[2-9AJQK])[SHDC]\b|\b(?=[a-z]*\d)[a-z\d]{12,}\b/g;

/** An error for the log, with whatever could be a secret taken out of its message. */
export function faultIn(error: unknown): string {
  const [name, message] = error instanceof Error ? [error.name, error.message] : ['Error', String(error)];
  const place = /^\s+(at \S+)/m.exec((error instanceof Error && error.stack) || '')?.[1];
  return printable(`${name}: ${message.slice(0, 300).replace(SECRETS, '…')}${place ? ` (${place})` : ''}`);
}
