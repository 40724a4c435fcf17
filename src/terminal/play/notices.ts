import { ratingsAfter } from '../../client/play/club-text.ts';
import type { Controls } from '../../client/play/controls.ts';
import { dailyLines } from '../../client/play/daily-text.ts';
import { presenceStatus, tally } from '../../client/play/multiplayer-text.ts';
import type { Narrator } from '../../client/words/narrator.ts';
import { printable } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import { hintLines } from '../analysis/ranking.ts';
import { alarm, helpful, strong } from '../drawing/palette.ts';
import { latestMessages } from '../multiplayer/chat-text.ts';

export const pausedText = (cause: string): string =>
  `Play is paused, as the match cannot be saved: ${printable(cause)}. Nothing is lost, and it goes on by itself.`;

/** What the player should know of this turn. A hint needs the room. */
function aboutTheTurn({ advice, drawnFit, certainHand }: Controls): string | null {
  if (advice) return null;
  if (drawnFit) return `The tile that you just drew, ${drawnFit.name}, fits.`;
  return certainHand && `${certainHand.claim} Press e to lay the hand down.`;
}

/** The lines under the table that must be seen. */
export function noticesFor(controls: Controls, narrator: Narrator, columns: number): string[] {
  const { names } = narrator;
  const { seat, owner, club, advice, notice, cursor, playback } = controls;
  const { seen, phase } = playback;
  const { multiplayer, paused } = seat;
  const isOver = phase === 'over';
  const daily = isOver ? owner?.dailyResult() : null;
  const trouble = owner?.saves.trouble;
  const remarks = [
    multiplayer && !club && (isOver || seen.position <= seen.options.players) && tally(multiplayer, seen, names),
    club && isOver && ratingsAfter(seat, names),
    multiplayer && !(club && isOver) && presenceStatus(multiplayer, seat.own, seen, names),
    notice,
    aboutTheTurn(controls),
  ];
  return [
    ...(advice ? hintLines(advice, cursor.choice.move, columns) : []),
    ...(daily ? dailyLines(seen.game, daily).map(helpful) : []),
    // With no round's summary to head, the verdict would have only the table's short prompt.
    isOver && seen.resigned.length > 0 && !seen.ending() && strong(narrator.verdict()),
    trouble && alarm(shortened(trouble, columns)),
    paused && alarm(pausedText(paused)),
    helpful(remarks.filter(Boolean).join('   ')),
    multiplayer &&
      strong(latestMessages(multiplayer.chat, columns, isOver, isCorrespondence(multiplayer.clock?.turnMs ?? 0))),
  ].filter((line): line is string => Boolean(line));
}
