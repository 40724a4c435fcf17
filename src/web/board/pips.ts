// The pips of one half, as SVG paths in a square of 100 about the origin.

type Spot = readonly [x: number, y: number];

const grid = (xs: readonly number[], ys: readonly number[]): Spot[] => xs.flatMap((x) => ys.map((y): Spot => [x, y]));

const CENTRE: Spot = [0, 0];
const DIAGONAL: Spot[] = [
  [23, -23],
  [-23, 23],
];
const CORNERS = grid([-23, 23], [-23, 23]);
const THREE = [-25, 0, 25];
const FOUR = [-30, -10, 10, 30];
const EIGHT = [...grid([-25, 25], THREE), ...grid([0], [-25, 25])];
const TEN = [...grid([-25, 25], FOUR), ...grid([0], [-30, 30])];

const SPOTS: readonly (readonly Spot[])[] = [
  [],
  [CENTRE],
  DIAGONAL,
  [...DIAGONAL, CENTRE],
  CORNERS,
  [...CORNERS, CENTRE],
  grid([-23, 23], THREE),
  [...grid([-25, 25], THREE), CENTRE],
  EIGHT,
  [...EIGHT, CENTRE],
  TEN,
  [...TEN, CENTRE],
  grid(THREE, FOUR),
];

const circles = (spots: readonly Spot[], radius: number): string =>
  spots
    .map(
      ([x, y]) =>
        `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
    )
    .join('');

/** Pips of one colour, which `paint` names as a class. */
export interface Pips {
  readonly path: string;
  readonly paint: string;
}

const WESTERN = SPOTS.map((spots, number): Pips[] => [
  { path: circles(spots, number > 9 ? 8.4 : number > 6 ? 9.6 : 10.6), paint: `pips-${number}` },
]);

/** On Chinese tiles the ones and fours are red, the one is large, and half of the double six is red. */
function chinese(number: number, isDouble: boolean): Pips[] {
  if (number === 6 && isDouble)
    return [
      { path: circles(grid([-23], THREE), 10.6), paint: 'pips-red' },
      { path: circles(grid([23], THREE), 10.6), paint: 'pips-black' },
    ];
  const paint = number === 1 || number === 4 ? 'pips-red' : 'pips-black';
  return [{ path: circles(SPOTS[number], number === 1 ? 19 : 11), paint }];
}

export const pipsOf = (number: number, isChinese: boolean, isDouble: boolean): Pips[] =>
  isChinese ? chinese(number, isDouble) : WESTERN[number];
