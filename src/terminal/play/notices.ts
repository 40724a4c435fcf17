import { ratingsAfter } from '../../client/play/club-text.ts';
import type { Controls } from '../../client/play/controls.ts';
import { dailyLines } from '../../client/play/daily-text.ts';
import { presenceStatus, tally } from '../../client/play/multiplayer-text.ts';
import type { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { printable } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import { hintLines } from '../analysis/ranking.ts';
import { alarm, helpful, strong } from '../drawing/palette.ts';
import { latestMessages } from '../multiplayer/chat-text.ts';
import { m } from './messages.en.ts';

export const pausedText = (t: Language, cause: Message): string => t(words.paused({ cause: printable(t(cause)) }));

/** What the player should know of this turn. A hint needs the room. */
function aboutTheTurn(t: Language, { advice, drawnFit, certainHand }: Controls): string | null {
  if (advice) return null;
  if (drawnFit) return t(words.drawnTileFits({ tile: drawnFit.name }));
  return certainHand && `${t(certainHand.claim)} ${t(m.howToLayDown)}`;
}

/** The lines under the table that must be seen. */
export function noticesFor(controls: Controls, narrator: Narrator, columns: number): string[] {
  const { names } = narrator;
  const { t } = names;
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
    aboutTheTurn(t, controls),
  ];
  return [
    ...(advice ? hintLines(advice, cursor.choice.move, columns) : []),
    ...(daily ? dailyLines(t, seen.game, daily).map(helpful) : []),
    // With no round's summary to head, the verdict would have only the table's short prompt.
    isOver && seen.resigned.length > 0 && !seen.ending() && strong(narrator.verdict()),
    trouble && alarm(shortened(printable(t(trouble)), columns)),
    paused && alarm(pausedText(t, paused)),
    helpful(remarks.filter(Boolean).join('   ')),
    multiplayer &&
      strong(latestMessages(t, multiplayer.chat, columns, isOver, isCorrespondence(multiplayer.clock?.turnMs ?? 0))),
  ].filter((line): line is string => Boolean(line));
}
