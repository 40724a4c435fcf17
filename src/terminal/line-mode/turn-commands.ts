import type { NewcomerTips } from '../../client/play/newcomer-tips.ts';
import { NO_HELP_BETWEEN_TERMINALS, NOTHING_TO_UNDO, noHintNeeded, whyNoHelp } from '../../client/play/replies.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { Advice } from '../../coach/advice/advice.ts';
import { nothingToAnalyse } from '../../coach/review/grades.ts';
import type { Game } from '../../core/game/game.ts';
import { couldBeMove } from '../../core/game/notation.ts';
import { counted, listed } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { folded, quoted } from '../../core/util/text.ts';
import { hasChoice, presenterFor, wasAskedIn } from '../../games/presenters.ts';
import { leadingRanks, lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { indented } from '../drawing/picture.ts';
import { PHRASE_MENU } from '../multiplayer/chat-text.ts';
import { Tracker } from '../table-page/tracker.ts';
import { LONGEST_LINE } from '../tty/line-reader.ts';
import { typedMove } from './numbered-moves.ts';

const HELP_WORDS = ['hint', 'h', 'undo', 'u'];

/** A human's turn in line mode. */
export interface LineTurn {
  readonly seat: LiveSeat;
  /** From the seat on turn. */
  readonly seen: Perspective;
  readonly names: Names;
  readonly coach: NewcomerTips;
}

/** What to say before asking again, or how the match has changed. */
export type LineReply = { readonly say: string | string[] } | { readonly refusal: string } | 'moved' | 'undone';

function help({ seat, seen: { game } }: LineTurn): string[] {
  const { guide, commands = [] } = presenterFor(game);
  const assistance = seat.allowsHelp ? 'hint suggests a move, undo takes back your last decision, ' : '';
  return [
    ...guide.brief,
    `Type the number of a move, or the move itself: ${listed(game.notation, 'or')}.`,
    `${assistance}coach turns the tips on or off, and quit leaves.`,
    ...(game.pureLuck
      ? ['auto plays the rest of the match for you.']
      : ['unseen lists the tiles that you have not seen.']),
    ...commands.map((command) => `${command.word} ${command.help}.`),
    ...(seat.multiplayer ? [`say TEXT tells the others something, and say N one of these: ${PHRASE_MENU}`] : []),
    `The match is saved after every move. For the full rules, run: dominoes rules ${game.id}`,
  ];
}

async function move(line: string, { seat, seen, coach }: LineTurn): Promise<LineReply> {
  const read = await typedMove(line, seen, (text) => seat.read(text));
  if (typeof read === 'string') return { refusal: read };
  coach.noteMove();
  seat.play(read);
  return 'moved';
}

async function hint({ seat, seen, names }: LineTurn): Promise<string | string[]> {
  if (seen.game.pureLuck) return nothingToAnalyse(seen.game);
  const analysis = hasChoice(seen) ? await seat.hint() : null;
  if (!analysis) return noHintNeeded(seen);
  const advice = new Advice(seen, seen.position, analysis, names);
  return [
    `Hint: ${seen.game.writeMove(analysis[0].move)}. ${advice.reasonFor(0)}`,
    ...indented(rankingGrid(advice, leadingRanks(advice)), 2),
    ...lineInWords(advice),
  ];
}

/** Why a line that comes out of turn need not wait for one. Null if a turn could make something of it. */
export function whyNeverAMove(line: string, game: Game): string | null {
  const word = folded(line.normalize('NFKC'));
  const words = [
    'help',
    '?',
    'unseen',
    'coach',
    'auto',
    ...(presenterFor(game).commands ?? []).map((each) => each.word),
  ];
  if (/^\d{1,3}$/.test(word) || words.includes(word) || couldBeMove(game, word)) return null;
  if (HELP_WORDS.includes(word)) return NO_HELP_BETWEEN_TERMINALS;
  return `${quoted(line)} is not a command, or a move in ${game.name}. Type help for those.`;
}

export async function obeyLine(line: string, turn: LineTurn): Promise<LineReply> {
  const { seat, seen, names, coach } = turn;
  const { game } = seen;
  const word = folded(line);
  const own = presenterFor(game).commands?.find((command) => command.word === word);

  if (line.length > LONGEST_LINE) return { refusal: `That line is over ${counted(LONGEST_LINE, 'character')}.` };
  if (own) return { say: own.reply(seen.view(), names) };
  if (word === 'help' || word === '?') return { say: help(turn) };
  if (HELP_WORDS.includes(word) && !seat.allowsHelp) return { refusal: whyNoHelp(seat) };
  if (word === 'hint' || word === 'h') return { say: await hint(turn) };
  if (word === 'undo' || word === 'u')
    return seat.undo(wasAskedIn(seen, seat.own)) ? 'undone' : { say: NOTHING_TO_UNDO };
  if (word === 'unseen' && !game.pureLuck) return { say: new Tracker(seen, names).inWords() };
  if (word === 'coach') return { say: coach.toggle() };
  if (word !== 'auto' || !game.pureLuck) return move(line, turn);
  seat.runToEnd();
  return 'moved';
}
