import { counted, listed } from '../../core/language/english.ts';
import { aboutPoints, type Contender } from '../../games/shared/contrast.ts';

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function signed(points: number): string {
  const text = Math.abs(points).toFixed(1);
  return `${points < 0 && Number(text) > 0 ? '-' : '+'}${text}`;
}

/** How a solved ending comes out, after the move's name. */
function result({ points }: Contender, unit: string): string {
  if (points === 0) return 'ties the round';
  return points > 0 ? `wins the round by ${counted(points, unit)}` : `loses the round by ${counted(-points, unit)}`;
}

/** Null unless the better move wins the round more often, by enough to show. */
export const chancesInWords = (better: Contender, other: Contender): string | null =>
  better.winChance - other.winChance >= 0.02
    ? `${better.name} wins the round ${percent(better.winChance)} of the time, against ${percent(other.winChance)} for ${other.name}`
    : null;

/** What a clearly worse move gives up. Null if the round's points do not show it. */
export function gapInWords(better: Contender, other: Contender, unit: string): string | null {
  const lost = better.points - other.points;
  if (better.isExact)
    return lost > 0
      ? `with best play, ${better.name} ${result(better, unit)}, and ${other.name} ${result(other, unit)}`
      : null;
  if (better.proved && better.winChance === 1 && other.winChance < 1)
    return `with best play, ${better.name} is sure to win the round, and ${other.name} wins it ${percent(other.winChance)} of the time`;
  if (lost < 0.05) return null;
  return other.winChance > better.winChance + 0.02
    ? `${other.name} wins the round more often, but costs ${aboutPoints(lost, unit)} on average`
    : `${other.name} costs ${aboutPoints(lost, unit)}`;
}

export const bothInFigures = (better: Contender, other: Contender, unit: string): string =>
  `in this round, ${better.name} wins ${percent(better.winChance)} of the time, for ${signed(better.points)} ${unit}s, and ${other.name} ${percent(other.winChance)}, for ${signed(other.points)}`;

/** More moves than this that are level with the best are counted, not named. */
const MOST_NAMED = 2;

const namesOf = (moves: readonly Contender[]): string[] =>
  moves.length > MOST_NAMED ? [moves[0].name, `${moves.length - 1} other moves`] : moves.map(({ name }) => name);

/** That nothing tells these moves from the best. */
export function levelInWords(best: Contender, others: readonly Contender[], unit: string): string {
  const all = listed([best.name, ...namesOf(others)]);
  if (!best.isExact) return `${all} are too close to call`;
  return others.every(({ points }) => points === best.points)
    ? `${all} are equally good: with best play, each ${result(best, unit)}`
    : `${all} are equally good`;
}

/** The same, after the best has been set against some worse move. */
export const alsoGoodInWords = (best: Contender, others: readonly Contender[]): string =>
  `${listed(namesOf(others), 'or')} would do about as well as ${best.name}`;
