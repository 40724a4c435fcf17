import { UnseenTiles } from '../../client/words/unseen-tiles.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { faint, strong } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { padded, spaces, wrapped } from '../drawing/picture.ts';
import { m } from './messages.en.ts';

/** The unseen tiles, drawn in cells. */
export class Tracker extends UnseenTiles {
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
}
