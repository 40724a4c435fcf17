import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Message } from '../core/language/message.ts';
import { Failure } from '../core/util/errors.ts';
import { printable, quoted } from '../core/util/text.ts';
import { m } from './messages.en.ts';
import { outlineOf } from './outline.ts';

const SLIPS: Readonly<Record<string, typeof m.otherSlip>> = {
  CommaExpected: m.commaMissing,
  ColonExpected: m.colonMissing,
  ValueExpected: m.valueMissing,
  PropertyNameExpected: m.keyMissing,
  CloseBraceExpected: m.braceMissing,
  CloseBracketExpected: m.bracketMissing,
  EndOfFileExpected: m.textAfterRecord,
  UnexpectedEndOfString: m.quoteMissing,
  InvalidEscapeCharacter: m.loneBackslash,
  InvalidSymbol: m.unquotedText,
};

function nameFault(text: string, code: ParseErrorCode, offset: number, length: number, line: number): Message {
  const fault = printParseErrorCode(code);
  const token = text.slice(offset, offset + length);
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  // A curly quote that should have closed a string is swallowed by it, and the fault shows only later.
  const curly = /[“”„‘’«»]/.exec(token)?.[0] ?? /[“”„]/.exec(before)?.[0];
  if (curly && (fault !== 'CommaExpected' || !/"\s*$/.test(before))) {
    return m.curlyQuote({ line, quote: curly });
  }
  if (fault === 'UnexpectedEndOfComment') return m.commentNotClosed({ line });
  if (offset + length >= text.trimEnd().length && !/^[}\]]$/.test(token) && fault !== 'EndOfFileExpected') {
    return m.cutOff;
  }
  if (fault === 'EndOfFileExpected' && token === '{') return m.severalRecords;
  return (SLIPS[fault] ?? m.otherSlip)({ line, token: quoted(token.replace(/^"|"$/g, ''), 30) });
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
  throw new Failure(m.invalidJson({ cause: printable(complaint) }));
}

export const beginsAsRecord = (text: string): boolean => /^\s*[{/]/.test(text);

/** JSON as people type it, with comments and trailing commas. Anything else is a `Failure` that names the line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.trim() === '') throw new Failure(m.empty);
    if (!beginsAsRecord(text)) throw new Failure(m.notARecord);
  }
  try {
    return JSON.parse(outlineOf(text).strict.trim());
  } catch (error) {
    return explainFault(text, (error as Error).message);
  }
}
