/** For someone whose file is neither a record nor a sheet. */
export const EXAMPLE_SHEET = [
  'game: partner',
  'first: 2',
  'seat 1: 6-4 5-5 5-1 3-2 2-0 1-1 4-0',
  'moves: 6-6, 6-3, pass, 6-4, 4-4, 3-1, 4-5',
];
