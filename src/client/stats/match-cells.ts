import { isFinished, type SavedMatch } from '../../coach/summary.ts';
import { hasRounds } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { Names } from '../../core/match/names.ts';
import { shortened } from '../../core/util/width.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { m as words } from '../words/table.en.ts';
import { m } from './messages.en.ts';

/** A saved match as cells for a list: when, what, how far, and the scores. */
export function matchCells(t: Language, { summary, savedAt }: SavedMatch): string[] {
  const { round, position, scores, winners, seats, sides } = summary;
  const game = gameNamed(summary.game);
  const localTime = new Date(savedAt - new Date(savedAt).getTimezoneOffset() * 60_000);
  const [date, time] = localTime.toISOString().slice(0, 16).split('T');
  const progress = hasRounds(game) ? m.atRound({ round }) : m.atMove({ move: position });
  const outcome =
    winners.length === scores.length
      ? t(m.drawn)
      : shortened(t(m.wonBy({ winners: new Names(seats, { t }).people(winners) })), 24);
  return [
    `${t(words.day({ date, isUtc: false }))} ${time}`,
    t(game.name),
    isFinished(summary) ? outcome : t(progress),
    sides.map(([seat]) => scores[seat]).join('-'),
  ];
}
