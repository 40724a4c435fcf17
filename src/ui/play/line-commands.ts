import { explained, nothingToJudge } from '../../bots/review.ts';
import type { Perspective } from '../../match/perspective.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { counted, folded, listed } from '../../util/text.ts';
import { presenterFor, wasAskedIn } from '../games/index.ts';
import { PHRASE_MENU } from '../narration/company.ts';
import { Tracker } from '../narration/tracker.ts';
import type { Names } from '../text/names.ts';
import type { CoachSwitch } from './coach-switch.ts';
import { LONGEST_LINE } from './line-reader.ts';
import { NO_ASSISTANCE, NOTHING_TO_UNDO } from './replies.ts';
/** A human's turn in line mode. */
export interface LineTurn {
  readonly seat: LiveSeat;
  /** From the seat on turn. */
  readonly seen: Perspective;
  readonly names: Names;
  readonly coach: CoachSwitch;
}

/** What to say before asking again, or how the match has changed. */
export type LineReply = { readonly say: string | string[] } | 'moved' | 'undone';

function help({ seat, seen: { game } }: LineTurn): string[] {
  const { lesson, commands = [] } = presenterFor(game);
  const assistance = seat.mayAssist ? 'hint suggests a move, undo takes back your last decision, ' : '';
  return [
    ...lesson.brief,
    `Type the number of a move, or the move itself: ${listed(game.notation, 'or')}.`,
    `${assistance}coach turns the tips on or off, and quit leaves.`,
    ...(game.pureLuck
      ? ['auto plays the rest of the match for you.']
      : ['unseen lists the tiles that you have not seen.']),
    ...commands.map((command) => `${command.word} ${command.help}.`),
    ...(seat.company ? [`say N says something to the others: ${PHRASE_MENU}`] : []),
    `The match is saved after every move. For the full rules, run: dominoes rules ${game.id}`,
  ];
}

function move(line: string, { seat, seen, coach }: LineTurn): LineReply {
  const legal = seen.legal();
  const again = `Type ${legal.length > 1 ? `a number from 1 to ${legal.length}` : '1'}, a move, or help.`;
  const number = /^\d*$/.test(line.trim()) ? Number(line) : null;
  if (number !== null && !legal[number - 1]) return { say: line.trim() ? `No move has that number. ${again}` : again };

  const reading = number === null ? seat.read(line) : { move: legal[number - 1] };
  if ('refusal' in reading) return { say: `Not allowed: ${reading.refusal.message}. ${again}` };
  coach.noteMove();
  seat.play(reading.move);
  return 'moved';
}

export async function obeyLine(line: string, turn: LineTurn): Promise<LineReply> {
  const { seat, seen, names, coach } = turn;
  const { game } = seen;
  const word = folded(line);
  const own = presenterFor(game).commands?.find((command) => command.word === word);

  if (line.length > LONGEST_LINE) return { say: `That line is over ${counted(LONGEST_LINE, 'character')}.` };
  if (own) return { say: own.reply(seen.view(), names) };
  if (word === 'help' || word === '?') return { say: help(turn) };
  if (['hint', 'h', 'undo', 'u'].includes(word) && !seat.mayAssist) return { say: NO_ASSISTANCE };
  if (word === 'hint' || word === 'h') {
    const hint = await seat.hint();
    return { say: hint ? `Hint: ${explained(game, hint)}` : nothingToJudge(game) };
  }
  if (word === 'undo' || word === 'u')
    return seat.undo(wasAskedIn(seen, seat.own)) ? 'undone' : { say: NOTHING_TO_UNDO };
  if (word === 'unseen' && !game.pureLuck) return { say: new Tracker(seen, names).inWords() };
  if (word === 'coach') return { say: coach.toggle() };
  if (word !== 'auto' || !game.pureLuck) return move(line, turn);
  seat.runToEnd();
  return 'moved';
}
