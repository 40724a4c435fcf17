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
import { faint, strong } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { padded, spaces, wrapped } from '../drawing/picture.ts';
import { m } from './messages.en.ts';

/** What a seat that forgets nothing knows about the tiles, in a game of dominoes. */
export class Tracker {
  private readonly t: Language;
  private readonly view: RoundView;
  private readonly unseen: readonly Domino[];
  private readonly numbers: readonly number[];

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

  /** A row and a column for each number. Each tile stands once, under its lower half. */
  grid(columns: number): Picture {
    const { t, numbers, unseen } = this;
    if (this.tracksTotals) return this.byTotal();
    const width = `${numbers.at(-1)}-${numbers.at(-1)}`.length + 1;
    const cell = (high: number, low: number): string => {
      const copies = unseen.filter((tile) => tile.high === high && tile.low === low);
      if (copies.length === 0) return faint(' ·'.padEnd(width));
      return (copies.length > 1 ? `${copies[0].name}*` : copies[0].name).padEnd(width);
    };
    const gap = numbers.length * (width + 1) <= columns ? ' ' : '';
    const twins = new Set(unseen).size < unseen.length ? ` ${t(m.twins)}` : '';
    return [
      strong(t(m.gridHeading({ count: unseen.length }))) + twins,
      ...numbers.map((high) => numbers.flatMap((low) => (low <= high ? cell(high, low) : [])).join(gap)),
      '',
      ...this.facts().flatMap((fact) => wrapped(fact, columns)),
    ];
  }

  /** The grid for a narrow column: a mark for each unseen tile, and how many show each number. */
  panel(columns: number): Picture {
    const { t, numbers, unseen } = this;
    if (this.tracksTotals) return this.byTotal();
    const width = numbers.length * 3 + 6 <= columns ? 3 : 2;
    const cell = (high: number, low: number): string => {
      const { length } = unseen.filter((tile) => tile.high === high && tile.low === low);
      return low > high
        ? spaces(width)
        : length === 0
          ? faint('·'.padStart(width))
          : (length > 1 ? '2' : '▮').padStart(width);
    };
    const row = (number: number): string =>
      faint(String(number).padStart(2)) +
      numbers.map((low) => cell(number, low)).join('') +
      String(this.unseenWith(number)).padStart(4);
    // Two columns cannot keep numbers of two digits apart, so the foot has only their last.
    const foot = numbers.map((number) => String(width > 2 ? number : number % 10).padStart(width)).join('');
    return [
      padded(strong(t(m.panelHeading({ count: unseen.length }))), numbers.length * width + 2) + faint(t(m.left)),
      ...numbers.map(row),
      faint(`  ${foot}`),
      ...this.handPips(),
    ];
  }

  /** The unseen tiles for line mode. */
  inWords(): string[] {
    const { t, unseen } = this;
    if (!this.tracksTotals) return [t(m.unseenTiles({ tiles: namesOf(unseen) })), ...this.facts()];
    const totals = this.totals().flatMap(({ total, tiles }) =>
      tiles.length > 0 ? t(m.total({ total, tiles: namesOf(tiles) })) : [],
    );
    return [t(m.unseenCount({ count: unseen.length })), ...totals, ...this.handPips()];
  }

  private get tracksTotals(): boolean {
    return presenterFor(this.seen.game).tracksTotals === true;
  }

  private totals(): { readonly total: number; readonly tiles: readonly Domino[] }[] {
    return range(2 * Math.max(...this.numbers) + 1)
      .slice(2 * this.numbers[0])
      .map((total) => ({ total, tiles: this.unseen.filter(({ pips }) => pips === total) }));
  }

  private byTotal(): Picture {
    const { t } = this;
    return [
      strong(t(m.totalsHeading({ count: this.unseen.length }))) + faint(`, ${t(m.byTotal)}`),
      ...this.totals().map(
        ({ total, tiles }) => `${strong(`=${total}`.padStart(3))}  ${namesOf(tiles).join(' ') || faint(t(m.none))}`,
      ),
      ...this.handPips(),
    ];
  }

  private handPips(): string[] {
    const { hand } = this.view;
    return hand.length > 0 ? [this.t(m.handWorth({ worth: worthOf(this.t, this.seen.game, this.view, hand) }))] : [];
  }

  private facts(): string[] {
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

  private unseenWith(number: number): number {
    return this.unseen.filter((tile) => shows(tile, number)).length;
  }

  private lacksOf(seat: Seat): number[] {
    const bits = presenterFor(this.seen.game).lacks?.(this.view, seat) ?? 0;
    return this.numbers.filter((number) => bits & (1 << number));
  }
}
