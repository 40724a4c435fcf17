import { type Domino, isDouble, otherHalf } from '../../../core/tiles/domino.ts';
import { best, sum } from '../../../core/util/lists.ts';
import { tilesPlaced } from '../../../games/chickenfoot/layout.ts';
import type { FootState } from '../../../games/chickenfoot/state.ts';
import type { Laid, Pose, Tip } from '../chain/geometry.ts';
import { ahead, DOWN, gapBetween, LEFT, offTheSide, RIGHT, straightOn, UP } from '../chain/geometry.ts';
import type { Point } from '../drawing.ts';
import { toesOf, waysApart, waysFrom } from './ways.ts';

export interface Way extends Laid {
  /** The end that the tile is played on, if there is no room there and it lies apart. */
  readonly apartFrom?: Point;
}

export interface YardTile extends Way {
  readonly tile: Domino;
  /** The half that meets the tile before it. */
  readonly near: number;
}

/** The least gap between tiles that do not meet. */
const CLEARANCE = 0.12;
/** What counts against a way of laying a tile. */
export const COSTS = { bend: 0.5, spread: 0.014, crowding: 3, blocking: 6, reach: 3, probe: 2.2 };

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The middle of the ground that an end will need next. */
const frontOf = (tip: Tip): Point => ahead(tip, tip.heading, COSTS.probe);

const nearness = (a: Point, b: Point): number => Math.max(0, 1 - distance(a, b) / COSTS.reach) ** 2;

const crowding = (points: readonly Point[], others: readonly Point[]): number =>
  sum(points.map((point) => sum(others.map((other) => nearness(point, other)))));

/** A double needs room for its toes too. */
const groundOf = (way: Laid): Laid[] => (way.tip.isDouble ? [way, ...toesOf(way.tip)] : [way]);

const halvesOf = (pose: Pose): Point[] => [ahead(pose, pose.turn, -0.5), ahead(pose, pose.turn, 0.5)];

function armsOfEngine(arms: number): Laid[] {
  const side = (heading: number): Tip => ({ x: 0, y: 0, heading, isDouble: true });
  const [left, right] = [side(LEFT), side(RIGHT)];
  if (arms > 4) return toesOf(right).flatMap((toe, index) => [toe, toesOf(left)[index]]);
  return [straightOn(right, false), straightOn(left, false), offTheSide(right, UP), offTheSide(right, DOWN)];
}

/**
 * Where the tiles of Chickenfoot lie. Each is laid as a player would lay it: towards free ground, out of the way of
 * other ends, and not far from the engine. Its place depends only on the tiles before it, so it never moves.
 */
export class Yard {
  readonly tiles: YardTile[] = [];
  /** The places of the toes that the newest double, or the engine, still needs. */
  readonly toes: Laid[];
  private readonly ends = new Set<YardTile>();

  constructor(
    table: FootState,
    private readonly aspect: number,
  ) {
    const { engine, options } = table;
    const tip = { x: 0, y: 0, heading: RIGHT, isDouble: true };
    this.tiles.push({ x: 0, y: 0, turn: DOWN, tip, tile: engine, near: engine.high });
    this.toes = armsOfEngine(options.arms);
    for (const { tile, on } of tilesPlaced(table)) this.lay(tile, on);
  }

  /** The end that takes the next tile with this number: the oldest that shows it. */
  endShowing(number: number): YardTile | undefined {
    return [...this.ends].find(({ tile, near }) => otherHalf(tile, near) === number);
  }

  /** Where a tile would lie if it were played on this number. */
  next(on: number, isDouble: boolean): Way {
    if (this.toes.length > 0) return this.toes[0];
    const end = this.endShowing(on) as YardTile;
    const touching = this.bestOf(waysFrom(end.tip, isDouble), end);
    if (touching) return touching;
    for (let gap = 1; ; gap += 0.5) {
      const apart = this.bestOf(waysApart(end.tip, isDouble, gap), end, true);
      if (apart) return { ...apart, apartFrom: end.tip };
    }
  }

  private lay(tile: Domino, on: number): void {
    const laid = { ...this.next(on, isDouble(tile)), tile, near: on };
    if (!this.toes.shift()) this.ends.delete(this.endShowing(on) as YardTile);
    this.tiles.push(laid);
    if (isDouble(tile)) this.toes.push(...toesOf(laid.tip));
    else this.ends.add(laid);
  }

  private bestOf(ways: readonly Laid[], end: YardTile, isApart = false): Laid | undefined {
    const isClear = (pose: Pose): boolean =>
      this.tiles.every(
        (other) =>
          distance(pose, other) > 2.5 || gapBetween(pose, other) >= (other === end && !isApart ? -1e-6 : CLEARANCE),
      );
    const free = ways.filter((way) => groundOf(way).every(isClear));
    const halves = this.tiles.flatMap(halvesOf);
    const fronts = [...this.ends].filter((other) => other !== end).map(({ tip }) => frontOf(tip));
    const costOf = (way: Laid): number => {
      const ground = groundOf(way);
      const own = ground.filter(({ tip }) => !tip.isDouble).map(({ tip }) => frontOf(tip));
      const spread = sum(own.map(({ x, y }) => x ** 2 / this.aspect + y ** 2 * this.aspect)) / own.length;
      return (
        COSTS.bend * Number(way.tip.heading !== end.tip.heading) +
        COSTS.spread * spread +
        COSTS.crowding * crowding(own, [...halves, ...fronts]) +
        COSTS.blocking * crowding(ground.flatMap(halvesOf), fronts)
      );
    };
    return best(free, (way) => -costOf(way));
  }
}
