import { type Domino, isDouble } from '../../../core/tiles/domino.ts';
import { type Arm, type Chain, openNumber } from '../../../games/chain/chain.ts';
import type { Point } from '../drawing.ts';
import { ahead, DOWN, type Laid, LEFT, laidFrom, type Pose, RIGHT, UP } from './geometry.ts';
import { type Course, type Head, nextOn } from './snake.ts';

/** What is settled before the first tile is laid, so that no tile need ever move. */
export interface Plan {
  /** The room's width over its height. */
  readonly aspect: number;
  /** How many tiles the chain may come to. */
  readonly tiles: number;
  readonly spins: boolean;
}

export interface LaidTile extends Pose {
  readonly tile: Domino;
  /** The half that meets the tile before it. */
  readonly near: number;
}

const MIDDLE: Point = { x: 0, y: 0 };

const WAYS: Record<Arm, { readonly start: number; readonly out: number; readonly aside: number }> = {
  left: { start: LEFT, out: LEFT, aside: UP },
  right: { start: RIGHT, out: RIGHT, aside: DOWN },
  up: { start: UP, out: RIGHT, aside: UP },
  down: { start: DOWN, out: LEFT, aside: DOWN },
};

/** The table that a tile takes, with its share of the gap between two rows. */
const AREA_OF_A_TILE = 6;
/** How far a corner, with its doubles, may stick out past the point where its row ends. */
const OVERHANG = 2.5;
/** Each arm of a spinner has a quarter of the table. With rows that end here, no run of doubles reaches the next quarter. */
const QUARTER = { near: 5, far: 6 };

/** Where the tiles of a chain lie. Each tile's place depends only on the plan and on the tiles before it. */
export class ChainLayout {
  readonly tiles: LaidTile[] = [];
  private readonly heads = new Map<Arm, Head>();
  private spinner: Point | null = null;

  constructor(
    private readonly plan: Plan,
    chain: Chain | null,
  ) {
    if (chain) this.lay(chain);
  }

  /** What stays in the middle of the table: the first tile, or the spinner. */
  get middle(): Point {
    return this.spinner ?? MIDDLE;
  }

  /** Where a tile would lie on an arm, or as the opening tile. */
  next(arm: Arm | null, isDouble: boolean): Laid {
    return arm ? this.nextOn(arm, isDouble) : laidFrom(ahead(MIDDLE, LEFT, isDouble ? 0.5 : 1), RIGHT, isDouble);
  }

  private nextOn(arm: Arm, isDouble: boolean): Laid & Head {
    return nextOn(this.courseOf(arm), this.heads.get(arm) as Head, isDouble);
  }

  private lay({ tile, end, before, spinner }: Chain): void {
    if (before) this.lay(before);
    const crosswise = isDouble(tile);
    const head = end && this.nextOn(end, crosswise);
    const { x, y, turn } = head ?? this.next(null, crosswise);
    this.tiles.push({ tile, near: before && end ? openNumber(before, end) : tile.high, x, y, turn });
    if (end && head) this.heads.set(end, head);
    else this.start(['left', 'right'], MIDDLE, crosswise ? 0 : 0.5);
    if (spinner?.tile !== tile) return;
    this.spinner = { x, y };
    this.start(['up', 'down'], this.spinner, 0.5);
  }

  private start(arms: readonly Arm[], from: Point, distance: number): void {
    for (const arm of arms) {
      const heading = WAYS[arm].start;
      const tip = { ...ahead(from, heading, distance), heading, isDouble: distance === 0 };
      this.heads.set(arm, { tip, isOutward: true });
    }
  }

  private courseOf(arm: Arm): Course {
    const { aspect, tiles, spins } = this.plan;
    const way = { ...WAYS[arm], origin: this.middle };
    const far = Math.max(3.5, Math.sqrt(tiles * AREA_OF_A_TILE * aspect) / 2 - OVERHANG);
    if (!spins) return { ...way, far, near: -far };
    // Until the spinner comes the line runs straight, so that there is room on both its sides wherever it falls.
    if (!this.spinner) return { ...way, far: Number.POSITIVE_INFINITY, near: 0 };
    return { ...way, near: QUARTER.near, far: Math.max(QUARTER.far, far), stem: aspect > 1.6 ? 2 : 4 };
  }
}
