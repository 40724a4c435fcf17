import type { Match } from '../match/match.ts';
import { causeOf, Failure } from '../util/errors.ts';
import { doubtsAbout } from './doubts.ts';
import { outlineOf } from './outline.ts';
import { parseJson } from './parse-json.ts';
import { readRecord } from './read-record.ts';

export interface Opened {
  readonly match: Match;
  /** What was probably meant, where the record says something else. */
  readonly doubts: readonly string[];
}

/** Opens a record's text. A doubt may be the cause of a failure, so it is told with it. */
export function readRecordText(text: string): Opened {
  const json = parseJson(text);
  const { members } = outlineOf(text);
  const doubts = doubtsAbout(
    json,
    members.map(([key]) => key),
  );
  try {
    return { match: readRecord(json, new Map(members)), doubts };
  } catch (error) {
    throw doubts.length === 0
      ? error
      : new Failure([causeOf(error), ...doubts.map((doubt) => `Note: ${doubt}`)].join('\n'));
  }
}
