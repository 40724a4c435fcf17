import type { Command } from 'commander';
import type { Seat } from '../core/game/game.ts';
import { readNumber } from '../core/game/options.ts';
import { counted } from '../core/language/english.ts';
import type { Match } from '../core/match/match.ts';
import { printable } from '../core/util/text.ts';
import { decode } from '../node/store/encoding.ts';
import { checkFileSize, checkSize, opening, readText } from '../node/store/record-file.ts';
import { readRecordText, recordLines } from '../records/read-text.ts';
import { isSheet } from '../records/sheet/lines.ts';
import { readSheet } from '../records/sheet/read-sheet.ts';
import { pathOf } from './open-match.ts';
import { printError } from './stdio.ts';

export interface SourceFlags {
  readonly game?: string;
}

/** What there is to judge. A sheet has `known` too: the seats whose hands it gives. */
export interface Source {
  readonly match: Match;
  readonly known?: readonly Seat[];
}

export function addSourceFlags(command: Command): Command {
  return command
    .argument('[file]', "a record, a sheet, a saved match's id, or - for standard input (default: the latest match)")
    .option('--game <number>', 'which one, in a file from simulate --records (default: 1)');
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
export async function openSource(fileOrId: string | undefined, { game }: SourceFlags): Promise<Source> {
  const piped = fileOrId === '-' || fileOrId === '/dev/stdin';
  const path = piped ? 'the standard input' : await pathOf(fileOrId, 'any');
  const text = piped ? await standardInput() : opening(path, () => readText(path));
  const lines = recordLines(text);
  const number = readNumber(1, Math.max(1, lines.length), game ?? 1, 'for this file, --game');
  const { doubts, ...source } = opening(path, () =>
    isSheet(text) ? readSheet(text) : readRecordText(lines[number - 1] ?? text),
  );
  const which = `there are ${counted(lines.length, 'game')}. This is the first; --game N picks another.`;
  for (const doubt of lines.length > 1 && game === undefined ? [which, ...doubts] : doubts)
    printError(`dominoes: in ${printable(path)}, ${doubt}`);
  return source;
}
