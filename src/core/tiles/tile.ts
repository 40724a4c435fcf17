/** There is one object for each face, so tiles compare with `===`. */
export interface Tile {
  /** Its place in the order that tiles are put in before a shuffle. */
  readonly id: number;
  readonly name: string;
}

export const namesOf = (tiles: readonly Tile[]): string[] => tiles.map((tile) => tile.name);
