import { type Seat, unitOf } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { sum } from '../../core/util/lists.ts';
import { presenterFor } from '../../games/presenters.ts';
import { m as table } from '../words/table.en.ts';
import { m } from './messages.en.ts';
import type { Line, Scorecard } from './scorecard.ts';
import type { PadGame } from './setup.ts';

const namesAt = ({ match }: Scorecard, seats: readonly Seat[]): string[] =>
  seats.flatMap((seat) => match.names[seat] || []);

/** Partners can be told apart only if all of them gave a name. */
export const knowsSeats = (card: Scorecard): boolean =>
  card.sides.every((seats) => seats.length === 1 || namesAt(card, seats).length === seats.length);

export const seatName = (t: Language, { match }: Scorecard, seat: Seat): string =>
  match.names[seat] || t(m.player({ number: seat + 1 }));

export const usOrThem = (side: number): Message => (side === 0 ? table.us : table.them);

export function sideNames(t: Language, card: Scorecard): string[] {
  return card.sides.map((seats, side) => {
    const names = namesAt(card, seats);
    if (seats.length === 1) return seatName(t, card, seats[0]);
    return t(names.length > 0 ? m.partners({ names }) : usOrThem(side));
  });
}

/** For the heads of narrow columns: three letters or the initials, and where two are alike, their numbers too. */
export function shortNames(names: readonly string[]): string[] {
  const short = names.map((name) => {
    const words = name.split(/[\s-]+/).map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
    return (words.length > 1 ? words.map(([initial]) => initial) : words[0]).slice(0, 3);
  });
  const isShared = (letters: readonly unknown[]): boolean =>
    short.filter((other) => other.join('') === letters.join('')).length > 1;
  return short.map((letters, side) => (isShared(letters) ? [...letters.slice(0, 2), side + 1] : letters).join(''));
}

export function titleOf({ game, options }: PadGame): Message {
  const variety = presenterFor(game).variety?.(options);
  return variety ? m.gameAndVariety({ game: game.name, variety }) : game.name;
}

export const goalOf = ({ game, options }: PadGame): Message =>
  m.goal({ target: options.target, rounds: options.rounds, unit: unitOf({ game, options }), lowWins: game.lowWins });

export function openerNews(t: Language, card: Scorecard): Message {
  const { game, options, opener } = card;
  if (opener.seats.length === 0) return opener.news(null);
  if (!knowsSeats(card)) return opener.news(sideNames(t, card)[game.sideOf(options, opener.seats[0])]);
  return opener.news(t(m.either({ names: opener.seats.map((seat) => seatName(t, card, seat)) })));
}

export function verdictOf(t: Language, card: Scorecard): Message {
  const { sides, leaders } = card;
  const names = leaders.map((side) => sideNames(t, card)[side]);
  if (leaders.length > 1) return leaders.length === sides.length ? m.draw : m.sharedWin({ names });
  const seats = sides[leaders[0]];
  if (seats.length > 1 && namesAt(card, seats).length === 0) return leaders[0] === 0 ? m.weWin : m.theyWin;
  return m.wins({ name: names[0], isPair: seats.length > 1 });
}

const withNames = (t: Language, card: Scorecard, scores: readonly number[]): { name: string; score: number }[] =>
  sideNames(t, card).map((name, side) => ({ name, score: scores[side] }));

/** Best first. */
export function scoresText(t: Language, card: Scorecard): Message {
  const sign = card.game.lowWins ? 1 : -1;
  return m.scores({ scores: withNames(t, card, card.totals).sort((a, b) => sign * (a.score - b.score)) });
}

const tallyText = (t: Language, card: Scorecard, tally: readonly number[]): Message =>
  m.tally({ scores: withNames(t, card, tally) });

/** For a screen reader. */
export function lineText(t: Language, card: Scorecard, { entry, table, gains, notes, isCounted }: Line): Message {
  const scores = withNames(t, card, gains).filter(({ score }, side) => score > 0 || entry.hands || side === entry.side);
  return m.line({ round: table.number, scores, notes, isCounted });
}

/** The match in one line of text, to be shared. */
export function resultText(t: Language, card: Scorecard, tally: readonly number[]): string {
  return t(
    m.result({
      title: titleOf(card),
      scores: scoresText(t, card),
      verdict: card.isOver ? verdictOf(t, card) : null,
      tally: sum(tally) > (card.isOver ? card.leaders.length : 0) ? tallyText(t, card, tally) : null,
    }),
  );
}
