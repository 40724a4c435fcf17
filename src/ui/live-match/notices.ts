import { printable } from '../../util/text.ts';
import { hintLines } from '../analysis/ranking.ts';
import { alarm, helpful, strong } from '../drawing/palette.ts';
import { shortened } from '../drawing/picture.ts';
import { latestMessages } from '../multiplayer/chat-text.ts';
import { presenceStatus, tally } from '../multiplayer/multiplayer-text.ts';
import type { Names } from '../wording/names.ts';
import { ratingsAfter } from './club-text.ts';
import type { Controls } from './controls.ts';
import { dailyLines } from './daily-text.ts';

export const pausedText = (cause: string): string =>
  `Play is paused, as the match cannot be saved: ${printable(cause)}. Nothing is lost, and it goes on by itself.`;

/** The lines under the table that must be seen. */
export function noticesFor(controls: Controls, names: Names, columns: number): string[] {
  const { seat, owner, club, advice, notice, cursor, playback } = controls;
  const { seen, phase } = playback;
  const { multiplayer, paused } = seat;
  const isOver = phase === 'over';
  const daily = isOver ? owner?.dailyResult() : null;
  const trouble = owner?.saves.trouble;
  const remarks = [
    multiplayer && !club && (isOver || seen.position <= seen.options.players) && tally(multiplayer, seen, names),
    club && isOver && ratingsAfter(club, seen, names),
    multiplayer && presenceStatus(multiplayer, seat.own, seen, names),
    notice,
  ];
  return [
    ...(advice ? hintLines(advice, cursor.choice.move, columns) : []),
    ...(daily ? dailyLines(seen.game, daily).map(helpful) : []),
    trouble && alarm(shortened(trouble, columns)),
    paused && alarm(pausedText(paused)),
    helpful(remarks.filter(Boolean).join('   ')),
    multiplayer && strong(latestMessages(multiplayer.chat, columns, isOver)),
  ].filter((line): line is string => Boolean(line));
}
