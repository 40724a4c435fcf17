import type { Seat } from '../../core/game/game.ts';
import type { RoundView } from '../../core/game/rounds.ts';
import type { Language } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range } from '../../core/util/lists.ts';
import { presenterFor, worthOf } from '../../games/presenters.ts';
import { m } from './unseen-tiles.en.ts';

/** What a seat that forgets nothing knows about the tiles, in a game of dominoes. */
export class UnseenTiles {
  protected readonly t: Language;
  private readonly view: RoundView;
  readonly unseen: readonly Domino[];
  readonly numbers: readonly number[];

  constructor(
    private readonly seen: Perspective,
    private readonly names: Names,
    position = seen.position,
  ) {
    this.t = names.t;
    this.view = seen.view(position) as RoundView;
    this.unseen = seen.unseen(position) as readonly Domino[];
    const set = seen.game.tilesInShuffle(seen.options, 0) as readonly Domino[];
    const halves = new Set(set.flatMap(({ high, low }) => [high, low]));
    this.numbers = [...halves].sort((a, b) => a - b);
  }

  /** The unseen tiles for line mode, and for a screen reader. */
  inWords(): string[] {
    const { t, unseen } = this;
    if (!this.tracksTotals) return [t(m.unseenTiles({ tiles: namesOf(unseen) })), ...this.facts()];
    const totals = this.totals().flatMap(({ total, tiles }) =>
      tiles.length > 0 ? t(m.total({ total, tiles: namesOf(tiles) })) : [],
    );
    return [t(m.unseenCount({ count: unseen.length })), ...totals, ...this.handPips()];
  }

  get tracksTotals(): boolean {
    return presenterFor(this.seen.game).tracksTotals === true;
  }

  totals(): { readonly total: number; readonly tiles: readonly Domino[] }[] {
    return range(2 * Math.max(...this.numbers) + 1)
      .slice(2 * this.numbers[0])
      .map((total) => ({ total, tiles: this.unseen.filter(({ pips }) => pips === total) }));
  }

  handPips(): string[] {
    const { hand } = this.view;
    return hand.length > 0 ? [this.t(m.handWorth({ worth: worthOf(this.t, this.seen.game, this.view, hand) }))] : [];
  }

  facts(): string[] {
    const { t, view, names } = this;
    const own = presenterFor(this.seen.game).track?.(view, this.unseen, names);
    if (own) return own;

    const counts = this.numbers.map((number) => ({ number, count: this.unseenWith(number) }));
    const others = range(view.options.players).filter((seat) => seat !== view.seat);
    const lacks = others
      .map((seat) => ({ who: names.person(seat), numbers: this.lacksOf(seat) }))
      .filter(({ numbers }) => numbers.length > 0);
    return [t(m.unseenByNumber({ counts })), ...(lacks.length > 0 ? [t(m.lacks({ lacks }))] : []), ...this.handPips()];
  }

  unseenWith(number: number): number {
    return this.unseen.filter((tile) => shows(tile, number)).length;
  }

  private lacksOf(seat: Seat): number[] {
    const bits = presenterFor(this.seen.game).lacks?.(this.view, seat) ?? 0;
    return this.numbers.filter((number) => bits & (1 << number));
  }
}
