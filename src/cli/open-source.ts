import type { Command } from 'commander';
import type { Seat } from '../core/game/game.ts';
import { readNumber } from '../core/game/options.ts';
import { english, type Language } from '../core/language/message.ts';
import type { Match } from '../core/match/match.ts';
import { printable } from '../core/util/text.ts';
import { readText } from '../node/store/record-file.ts';
import { checkFileSize, checkSize, decode, opening } from '../records/file-text.ts';
import { readRecordText, recordLines } from '../records/read-text.ts';
import { isSheet } from '../records/sheet/lines.ts';
import { readSheet } from '../records/sheet/read-sheet.ts';
import { m } from './messages.en.ts';
import { pathOf } from './open-match.ts';
import { complain, terminal } from './stdio.ts';

export interface SourceFlags {
  readonly game?: string;
  readonly json?: boolean;
}

/** What there is to judge. A sheet has `known` too: the seats whose hands it gives. */
export interface Source {
  readonly match: Match;
  readonly known?: readonly Seat[];
}

export function addSourceFlags(t: Language, command: Command): Command {
  return command.argument('[file]', t(m.sourceArgument)).option('--game <number>', t(m.gameFlag));
}

async function standardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    checkFileSize(size);
  }
  const bytes = Buffer.concat(chunks);
  checkSize(bytes);
  return decode(bytes);
}

/** A record, one of several that stand one to a line, or a sheet. */
export async function openSource(fileOrId: string | undefined, { game, json }: SourceFlags): Promise<Source> {
  const piped = fileOrId === '-' || fileOrId === '/dev/stdin';
  const path = piped ? null : await pathOf(fileOrId, 'any');
  const text = path === null ? await standardInput() : opening(path, () => readText(path));
  const name = path === null ? m.standardInput : printable(path);
  const lines = recordLines(text);
  const number = readNumber(1, Math.max(1, lines.length), game ?? 1, m.gameFlagForFile);
  const { doubts, ...source } = opening(name, () =>
    isSheet(text) ? readSheet(json ? english : terminal.t, text) : readRecordText(lines[number - 1] ?? text),
  );
  const which = m.severalGames({ count: lines.length });
  for (const doubt of lines.length > 1 && game === undefined ? [which, ...doubts] : doubts)
    complain(m.doubtInFile({ path: name, doubt }));
  return source;
}
