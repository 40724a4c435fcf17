import type { Unit } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { type Contender, roughly } from '../../games/shared/contrast.ts';
import { m } from './messages.en.ts';

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function signed(points: number): string {
  const text = Math.abs(points).toFixed(1);
  return `${points < 0 && Number(text) > 0 ? '-' : '+'}${text}`;
}

const percents = (better: Contender, other: Contender) => ({
  better: better.name,
  other: other.name,
  betterWins: percent(better.winChance),
  otherWins: percent(other.winChance),
});

/** Null unless the better move wins the round more often, by enough to show. */
export const chancesInWords = (better: Contender, other: Contender): Message | null =>
  better.winChance - other.winChance >= 0.02 ? m.winsMoreOften(percents(better, other)) : null;

/** What a clearly worse move gives up. Null if the round's points do not show it. */
export function gapInWords(better: Contender, other: Contender, unit: Unit): Message | null {
  const lost = better.points - other.points;
  if (better.isExact)
    return lost > 0
      ? m.solved({ better: better.name, other: other.name, after: better.points, otherwise: other.points, unit })
      : null;
  if (better.proved && better.winChance === 1 && other.winChance < 1) return m.sureToWin(percents(better, other));
  if (lost < 0.05) return null;
  const cost = { other: other.name, points: roughly(lost), unit };
  return other.winChance > better.winChance + 0.02 ? m.winsButCosts(cost) : m.costs(cost);
}

export const bothInFigures = (better: Contender, other: Contender, unit: Unit): Message =>
  m.bothInFigures({
    ...percents(better, other),
    betterPoints: signed(better.points),
    otherPoints: signed(other.points),
    unit,
  });

/** More moves than this that are level with the best are counted, not named. */
const MOST_NAMED = 2;

const namesOf = (moves: readonly Contender[]): Message[] =>
  moves.length > MOST_NAMED
    ? [moves[0].name, m.otherMoves({ count: moves.length - 1 })]
    : moves.map(({ name }) => name);

/** Says that nothing tells these moves from the best. */
export function levelInWords(best: Contender, others: readonly Contender[], unit: Unit): Message {
  const level = { best: best.name, others: namesOf(others) };
  if (!best.isExact) return m.tooClose(level);
  return others.every(({ points }) => points === best.points)
    ? m.sameResult({ ...level, points: best.points, unit })
    : m.equallyGood(level);
}

/** Says the same, after the best has been set against some worse move. */
export const alsoGoodInWords = (best: Contender, others: readonly Contender[]): Message =>
  m.alsoGood({ best: best.name, others: namesOf(others) });
