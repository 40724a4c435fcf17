import { hasRounds, type Seat, sidesOf } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { NameStyle } from '../../core/match/names.ts';
import { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range, runs } from '../../core/util/lists.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { Event } from '../../games/shared/presenter.ts';
import { m } from './narrator.en.ts';

/** One thing that happened, told at two lengths. */
export interface Item {
  readonly full: string;
  readonly brief: string;
  /** Whether the viewer knows it already, having done it. */
  readonly known: boolean;
}

/** Puts a match into words, as one seat saw it. Positions are as in `Match`. */
export class Narrator {
  readonly names: Names;
  private readonly t: Language;

  constructor(
    private readonly seen: Perspective,
    style: NameStyle,
  ) {
    this.names = new Names(seen.seats, style);
    this.t = style.t;
  }

  opening(position: number): string {
    return presenterFor(this.seen.game).opening(this.seen.view(position), this.names);
  }

  /** The moves from one position to a later one in the same round. */
  between(from: number, to: number): Item[] {
    const words = presenterFor(this.seen.game);
    const events = range(to - from).map((offset) => this.eventAt(from + offset));
    return runs(events, (earlier, later) => earlier.seat === later.seat)
      .map((run) => ({
        full: words.narrate(run, this.names, false),
        brief: words.narrate(run, this.names, true),
        known: run[0].seat === this.seen.seat,
      }))
      .filter(({ full }) => full !== '');
  }

  /** The round so far. `ended` means the round that the last move finished, not the one dealt after it. */
  round(position: number, ended: boolean): string[] {
    const start = this.seen.roundStart(ended ? position - 1 : position);
    return [this.opening(start), ...this.between(start, position).map(({ full }) => full)];
  }

  /** Where `seat`'s last turn of the round began, or if it has had none, the round. */
  newsStart(seat: Seat, position: number, ended: boolean): { readonly from: number; readonly hasMoved: boolean } {
    const { steps } = this.seen;
    const start = this.seen.roundStart(ended ? position - 1 : position);
    let from = position;
    while (from > start && steps[from - 1].seat !== seat) from--;
    const hasMoved = from > start;
    while (from > start && steps[from - 1].seat === seat) from--;
    return { from, hasMoved };
  }

  /** What has happened since `seat` last had the turn, beginning with what it did then. */
  news(seat: Seat, position: number, ended: boolean): Item[] {
    const { from, hasMoved } = this.newsStart(seat, position, ended);
    const opening = hasMoved ? [] : [this.opening(from)];
    return [...opening.map((full) => ({ full, brief: full, known: true })), ...this.between(from, position)];
  }

  /** The round that was finished by the move leading to `position`: its points, the hands and the scores. */
  ending(position: number): string[] {
    const ending = this.seen.ending(position);
    if (!ending) return [];
    const { t, names } = this;
    const hands = ending.hands.map((hand, seat) => ({ who: names.person(seat), tiles: namesOf(hand) }));
    const over = t(m.roundOver({ round: ending.view.round }));
    return [
      ending.hands.flat().length > 0 ? `${over} ${t(m.tilesLeft({ hands }))}` : over,
      ...(presenterFor(this.seen.game).explain?.(ending, names) ?? []),
      this.scoreLine(position),
    ];
  }

  scores(position: number): string {
    return this.names.withScores(this.seen.view(position).scores, sidesOf(this.seen.game, this.seen.options));
  }

  /** The scores as a sentence. */
  scoreLine(position: number): string {
    return this.t(m.scores({ scores: this.scores(position) }));
  }

  /** Who won a match that is over. */
  verdict(): string {
    const { game, options } = this.seen;
    const winners = this.seen.winners();
    if (this.seen.left.length > 0) return this.forfeit(winners);
    if (winners.length === options.players) return this.t(m.drawn);
    const { scores } = this.seen.view();
    const others = scores.filter((_, seat) => !winners.includes(seat));
    const runnerUp = (game.lowWins ? Math.min : Math.max)(...others);
    return this.t(
      m.won({
        winners: this.names.people(winners),
        isShared: this.seen.winningSides > 1,
        lowWins: game.lowWins,
        players: options.players,
        score: scores[winners[0]],
        runnerUp,
      }),
    );
  }

  turnOf(seat: Seat): string {
    return this.t(m.turnOf({ who: this.names.person(seat) }));
  }

  /** The game, the round and what ends the match. */
  title(round: number): string[] {
    const { game, options } = this.seen;
    const { target, rounds = null } = options;
    const unit = game.unit?.(options) ?? null;
    const variety = presenterFor(game).variety?.(options);
    return [
      variety ? m.gameWithVariety({ game: game.name, variety }) : game.name,
      ...(hasRounds(game) ? [m.round({ round, rounds })] : []),
      ...(target ? [m.target({ target, unit, followsRounds: rounds !== null })] : []),
      ...(game.lowWins ? [m.lowWins] : []),
    ].map(this.t);
  }

  private forfeit(winners: readonly Seat[]): string {
    const { left, resigned, winningSides } = this.seen;
    const { names } = this;
    const gone = left.filter((seat) => !resigned.includes(seat));
    return [
      winners.length > 0
        ? m.wonByForfeit({ winners: names.people(winners), isShared: winningSides > 1 })
        : m.nobodyWins,
      ...(resigned.length > 0 ? [m.resigned({ people: names.people(resigned) })] : []),
      ...(gone.length > 0 ? [m.leftToABot({ people: names.people(gone) })] : []),
    ]
      .map(this.t)
      .join(' ');
  }

  private eventAt(position: number): Event {
    const { seen } = this;
    const after = seen.ending(position + 1)?.view ?? seen.view(position + 1);
    return { ...seen.steps[position], before: seen.view(position), after };
  }
}
