import { leadingRanks } from '../../client/look-back/review.ts';
import { m as play } from '../../client/play/messages.en.ts';
import type { NewcomerTips } from '../../client/play/newcomer-tips.ts';
import { noHintNeeded, whyNoHelp } from '../../client/play/replies.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { Advice } from '../../coach/advice/advice.ts';
import { nothingToAnalyse } from '../../coach/review/grades.ts';
import type { Game } from '../../core/game/game.ts';
import { couldBeMove } from '../../core/game/notation.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { quoted } from '../../core/util/text.ts';
import { guideOf } from '../../games/guides.ts';
import { hasChoice, presenterFor, wasAskedIn } from '../../games/presenters.ts';
import { lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { indented } from '../drawing/picture.ts';
import { PHRASE_MENU } from '../multiplayer/chat-text.ts';
import { Tracker } from '../table-page/tracker.ts';
import { LONGEST_LINE } from '../tty/line-reader.ts';
import { commandOf } from './command-words.ts';
import { m } from './messages.en.ts';
import { typedMove } from './numbered-moves.ts';

const HELP_WORDS = ['hint', 'undo'];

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

function help({ seat, seen: { game } }: LineTurn): Message[] {
  const { commands = [] } = presenterFor(game);
  return [
    ...guideOf(game).brief,
    m.helpMoves({ examples: game.notation }),
    m.helpWords({ allowsHelp: seat.allowsHelp }),
    game.pureLuck ? m.helpAuto : m.helpUnseen,
    ...commands.map(({ word, help }) => m.helpGameWord({ word, help })),
    ...(seat.multiplayer ? [m.helpSay({ phrases: PHRASE_MENU })] : []),
    m.helpRules({ game: game.id }),
  ];
}

async function move(line: string, { seat, seen, names, coach }: LineTurn): Promise<LineReply> {
  const read = await typedMove(names.t, line, seen, (text) => seat.read(text));
  if (typeof read === 'string') return { refusal: read };
  coach.noteMove();
  seat.play(read);
  return 'moved';
}

async function hint({ seat, seen, names }: LineTurn): Promise<string | string[]> {
  const { t } = names;
  if (seen.game.pureLuck) return nothingToAnalyse(t, seen.game);
  const analysis = hasChoice(seen) ? await seat.hint() : null;
  if (!analysis) return t(noHintNeeded(seen));
  const advice = new Advice(seen, seen.position, analysis, names);
  return [
    `${t(m.hint({ move: seen.game.writeMove(analysis[0].move) }))} ${advice.reasonFor(0)}`,
    ...indented(rankingGrid(advice, leadingRanks(advice)), 2),
    ...lineInWords(advice),
  ];
}

/** Why a line that comes out of turn need not wait for one. Null if a turn could make something of it. */
export function whyNeverAMove(t: Language, line: string, game: Game): string | null {
  const word = commandOf(line);
  const words = [
    'help',
    '?',
    'unseen',
    'coach',
    'auto',
    ...(presenterFor(game).commands ?? []).map((each) => each.word),
  ];
  if (/^\d{1,3}$/.test(word) || words.includes(word) || couldBeMove(game, word)) return null;
  if (HELP_WORDS.includes(word)) return t(play.noHelpBetweenTerminals);
  return t(m.notACommand({ typed: quoted(line), game: game.name }));
}

/** Does what a line that was typed on the player's turn asks for. */
export async function answerLine(line: string, turn: LineTurn): Promise<LineReply> {
  const { seat, seen, names, coach } = turn;
  const { game } = seen;
  const { t } = names;
  const word = commandOf(line);
  const own = presenterFor(game).commands?.find((command) => command.word === word);

  if (line.length > LONGEST_LINE) return { refusal: t(m.lineTooLong({ longest: LONGEST_LINE })) };
  if (own) return { say: own.reply(seen.view(), names) };
  if (word === 'help' || word === '?') return { say: help(turn).map(t) };
  if (HELP_WORDS.includes(word) && !seat.allowsHelp) return { refusal: t(whyNoHelp(seat)) };
  if (word === 'hint') return { say: await hint(turn) };
  if (word === 'undo') return seat.undo(wasAskedIn(seen, seat.own)) ? 'undone' : { say: t(play.nothingToUndo) };
  if (word === 'unseen' && !game.pureLuck) return { say: new Tracker(seen, names).inWords() };
  if (word === 'coach') return { say: t(coach.toggle()) };
  if (word !== 'auto' || !game.pureLuck) return move(line, turn);
  seat.runToEnd();
  return 'moved';
}
