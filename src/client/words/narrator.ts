import { hasRounds, type Seat, sidesOf } from '../../core/game/game.ts';
import { counted } from '../../core/language/english.ts';
import type { NameStyle } from '../../core/match/names.ts';
import { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range, runs } from '../../core/util/lists.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { Event } from '../../games/shared/presenter.ts';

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

  constructor(
    private readonly seen: Perspective,
    style?: NameStyle,
  ) {
    this.names = new Names(seen.seats, style);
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
    const hands = ending.hands.map((hand, seat) => `${this.names.of(seat)} ${namesOf(hand).join(', ') || 'none'}`);
    return [
      `Round ${ending.view.round} is over.${ending.hands.flat().length > 0 ? ` Tiles left: ${hands.join('; ')}.` : ''}`,
      ...(presenterFor(this.seen.game).explain?.(ending, this.names) ?? []),
      `Scores: ${this.scores(position)}.`,
    ];
  }

  scores(position: number): string {
    return this.names.withScores(this.seen.view(position).scores, sidesOf(this.seen.game, this.seen.options));
  }

  /** Who won a match that is over. */
  verdict(): string {
    const { game, options } = this.seen;
    const winners = this.seen.winners();
    if (this.seen.left.length > 0) return this.forfeit(winners);
    if (winners.length === options.players) return 'The match is a draw.';
    const shared = this.seen.winningSides > 1;
    const { scores } = this.seen.view();
    const others = scores.filter((_, seat) => !winners.includes(seat));
    const runnerUp = (game.lowWins ? Math.min : Math.max)(...others);
    const who = shared ? `${this.names.all(winners)} share the win` : `${this.names.act(winners, 'win')} the match`;
    return `${who}${game.lowWins ? ` with the ${options.players > 2 ? 'lowest' : 'lower'} score` : ''}, ${grouped(scores[winners[0]])} to ${grouped(runnerUp)}.`;
  }

  turnOf(seat: Seat): string {
    return `${capitalised(this.names.whose(seat))} turn`;
  }

  /** The game, the round and what ends the match. */
  title(round: number): string[] {
    const { game, options } = this.seen;
    const { target, rounds } = options;
    const length = rounds === 1 ? counted(1, 'round') : `round ${round}${rounds ? ` of ${grouped(rounds)}` : ''}`;
    const unit = game.unit?.(options);
    const variety = presenterFor(game).variety?.(options);
    return [
      variety ? `${game.name} (${variety})` : game.name,
      ...(hasRounds(game) ? [length] : []),
      ...(target ? [`${rounds ? 'or ' : ''}first to ${unit ? counted(target, unit) : grouped(target)}`] : []),
      ...(game.lowWins ? ['low score wins'] : []),
    ];
  }

  private forfeit(winners: readonly Seat[]): string {
    const { left, resigned, winningSides } = this.seen;
    const { names } = this;
    const gone = left.filter((seat) => !resigned.includes(seat));
    const result = (): string =>
      winningSides > 1 ? `${names.all(winners)} share the win.` : `${names.act(winners, 'win')} the match.`;
    return [
      winners.length > 0 ? result() : 'Nobody wins the match.',
      ...(resigned.length > 0 ? [`${names.all(resigned)} resigned.`] : []),
      ...(gone.length > 0 ? [`${names.all(gone)} left too much of it to a bot.`] : []),
    ].join(' ');
  }

  private eventAt(position: number): Event {
    const { seen } = this;
    const after = seen.ending(position + 1)?.view ?? seen.view(position + 1);
    return { ...seen.steps[position], before: seen.view(position), after };
  }
}
