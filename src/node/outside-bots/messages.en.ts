import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type Bot = { seat: number; command: string };
const bot = ({ seat, command }: Bot): string => `the bot in seat ${seat}, ${command},`;

export const m = messages('outside-bots', {
  notStarted: (facts: Bot & { cause: string }) => `${bot(facts)} could not be started: ${facts.cause}`,
  killed: (facts: Bot & { signal: string }) => `${bot(facts)} was ended by ${facts.signal} before it answered`,
  exited: (facts: Bot & { status: number | null }) =>
    `${bot(facts)} exited with code ${facts.status} before it answered`,
  stopped: (facts: Bot) => `${bot(facts)} was stopped`,
  late: (facts: Bot & { seconds: number }) =>
    `${bot(facts)} did not answer within ${counted(facts.seconds, 'second')} (does it flush its output?)`,
  wroteTooMuch: (facts: Bot & { most: number }) =>
    `${bot(facts)} wrote more than ${counted(facts.most, 'character')} where one move was expected`,
  wrongAnswer: (facts: Bot & { answer: string; why: string }) => `${bot(facts)} answered ${facts.answer}: ${facts.why}`,
  withStderr: ({ fault, lastLine }: { fault: string; lastLine: string }) =>
    `${fault}; the last that it wrote to stderr was ${lastLine}`,
});
