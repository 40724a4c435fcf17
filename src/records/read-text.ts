import type { Message } from '../core/language/message.ts';
import type { Match } from '../core/match/match.ts';
import { causeOf, Failure } from '../core/util/errors.ts';
import { doubtsAbout } from './doubts.ts';
import { m } from './messages.en.ts';
import { outlineOf } from './outline.ts';
import { beginsAsRecord, parseJson } from './parse-json.ts';
import { readRecord } from './read-record.ts';
import { EXAMPLE_SHEET } from './sheet/example.ts';
import { isSheet } from './sheet/lines.ts';

export interface Opened {
  readonly match: Match;
  /** What was probably meant, where the record says something else. */
  readonly doubts: readonly Message[];
}

/** The records of a text that has one to a line, as from `simulate --records`. Empty for any other text. */
export function recordLines(text: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  // The last may be cut off, if the run was interrupted.
  return lines.length > 1 && lines.every((line) => line.startsWith('{')) && lines[0].endsWith('}') ? lines : [];
}

/** For a text that is no sheet, and does not begin as a record does. One pasted from a chat has a record further on. */
function whyNeither(text: string): Message {
  const start = text.indexOf('{');
  if (start >= 0 && text.includes('"game"', start)) {
    const line = text.slice(0, start).split('\n').length;
    return m.recordAmidText({ line });
  }
  return m.neitherRecordNorSheet({ example: EXAMPLE_SHEET.map((line) => `  ${line}`).join('\n') });
}

/** Opens a record's text. A doubt may be the cause of a failure, so it is told with it. */
export function readRecordText(text: string): Opened {
  if (isSheet(text)) throw new Failure(m.isASheet);
  if (text.trim() !== '' && !beginsAsRecord(text)) throw new Failure(whyNeither(text));
  const json = parseJson(text);
  const { members } = outlineOf(text);
  const doubts = doubtsAbout(
    json,
    members.map(([key]) => key),
  );
  try {
    return { match: readRecord(json, new Map(members)), doubts };
  } catch (error) {
    throw doubts.length === 0 ? error : new Failure(m.faultWithDoubts({ fault: causeOf(error), doubts }));
  }
}
