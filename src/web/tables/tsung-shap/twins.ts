import type { Domino } from '../../../core/tiles/domino.ts';
import type { TsungShapMove, TsungShapState } from '../../../games/tsung-shap/rules.ts';
import type { Laid } from '../shared/row-scene.tsx';

export interface OnShow {
  readonly row: readonly Laid[];
  /** The tiles of the last capture. */
  readonly taken: readonly Laid[];
  /** One tile, until the round is over. */
  readonly turned: readonly Laid[];
}

/** Eleven tiles are in the set twice, and a view does not tell them apart. This follows each from one position to the next, so that the right one slides. */
export class Twins {
  private shown: OnShow = { row: [], taken: [], turned: [] };
  private table: TsungShapState | null = null;
  private made = 0;

  in(table: TsungShapState, previous: TsungShapMove | null): OnShow {
    if (table === this.table) return this.shown;
    // The row is matched from the end that the move left alone.
    const end = previous?.kind === 'claim' ? previous.shape.end : previous?.end;
    const fromStillEnd = <T>(list: readonly T[]): readonly T[] => (end === 'left' ? list.toReversed() : list);
    const isNewCapture = table.captures.length !== this.table?.captures.length;
    const known = [...fromStillEnd(this.shown.row), ...this.shown.turned];
    const follow = (tiles: readonly Domino[]): Laid[] =>
      tiles.map((tile) => {
        const at = known.findIndex((each) => each.tile === tile);
        return at < 0 ? { id: `${tile.name} ${this.made++}`, tile } : known.splice(at, 1)[0];
      });

    const row = fromStillEnd(follow(fromStillEnd(table.row)));
    if (!isNewCapture) known.unshift(...this.shown.taken);
    const taken = follow(table.captures.at(-1)?.tiles ?? []);
    this.shown = { row, taken, turned: follow(table.turned ? [table.turned] : []) };
    this.table = table;
    return this.shown;
  }
}
