import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { causeOf, Failure } from '../core/util/errors.ts';
import { printable, quoted } from '../core/util/text.ts';
import { outlineOf } from './outline.ts';

export const NOT_A_RECORD = 'it is not a match record, which is one JSON object';

const SLIPS: Readonly<Record<string, string>> = {
  CommaExpected: 'a comma is missing before',
  ColonExpected: 'a colon is missing before',
  ValueExpected: 'a value is missing before',
  PropertyNameExpected: 'a key in double quotes is missing before',
  CloseBraceExpected: 'a } is missing before',
  CloseBracketExpected: 'a ] is missing before',
  EndOfFileExpected: 'the record is followed by',
  UnexpectedEndOfString: 'the closing quote is missing from',
  InvalidEscapeCharacter: 'a backslash must be doubled in',
  InvalidSymbol: 'text needs straight double quotes around it, at',
};

function nameFault(text: string, code: ParseErrorCode, offset: number, length: number, line: number): string {
  const fault = printParseErrorCode(code);
  const token = text.slice(offset, offset + length);
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  // A curly quote that should have closed a string is swallowed by it, and the fault shows only later.
  const curly = /[“”„‘’«»]/.exec(token)?.[0] ?? /[“”„]/.exec(before)?.[0];
  if (curly && (fault !== 'CommaExpected' || !/"\s*$/.test(before))) {
    return `it is not valid JSON on line ${line}: ${curly} is a curly quote, and JSON needs straight ones (")`;
  }
  if (fault === 'UnexpectedEndOfComment') return `the comment that begins on line ${line} is never closed`;
  if (offset + length >= text.trimEnd().length && !/^[}\]]$/.test(token) && fault !== 'EndOfFileExpected') {
    return 'it is cut off: the JSON ends before it is complete';
  }
  if (fault === 'EndOfFileExpected' && token === '{')
    return 'it holds more than one record; give each a file of its own';
  return `it is not valid JSON on line ${line}: ${SLIPS[fault] ?? 'something is wrong with'} ${quoted(token.replace(/^"|"$/g, ''), 30)}`;
}

function explainFault(text: string, complaint: string): never {
  const onError = (code: ParseErrorCode, offset: number, length: number, line: number): never => {
    throw new Failure(nameFault(text, code, offset, length, line + 1));
  };
  try {
    visit(text, { onError }, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof Failure) throw error;
  }
  throw new Failure(`it is not valid JSON: ${printable(complaint)}`);
}

export const beginsAsRecord = (text: string): boolean => /^\s*[{/]/.test(text);

/** JSON as people type it, with comments and trailing commas. Anything else is a `Failure` that names the line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.trim() === '') throw new Failure('it is empty');
    if (!beginsAsRecord(text)) throw new Failure(NOT_A_RECORD);
  }
  try {
    return JSON.parse(outlineOf(text).strict.trim());
  } catch (error) {
    return explainFault(text, causeOf(error));
  }
}
