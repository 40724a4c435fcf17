import { expect, test } from 'vitest';
import { flagOf } from '../../src/core/game/options.ts';
import { english } from '../../src/core/language/message.ts';
import { attempt } from '../../src/core/util/errors.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import { readRecordText } from '../../src/records/read-text.ts';
import { isSheet } from '../../src/records/sheet/lines.ts';
import { readSheet } from '../../src/records/sheet/read-sheet.ts';
import { analyse } from '../../src/search/analysis/analyse.ts';
import { newMatch, playOn } from '../support/matches.ts';

const readEnglish = (text) => readSheet(english, text);

const CLEAN = `# club night
game: partner
style: dominican
first: 2
seat 1: 6-4 5-5 5-1 3-2 2-0 1-1 4-0
moves: 6-6, 6-3, pass, 6-4, 4-4, 3-1, 4-5
`;
const WITH_DRAWS = 'game: draw\nplayers: 2\nseat 1: 6-6 2-1 1-0\nmoves: 6-6, draw, 6-5\ndraw 4-2, draw 5-3, 5-3';

const movesOf = ({ steps, game }) => steps.map(({ move }) => game.writeMove(move));

function told(text) {
  const { match, known } = readEnglish(text);
  return {
    options: match.options,
    known,
    hand: match.view(known[0]).hand.map(({ name }) => name),
    moves: movesOf(match),
  };
}

test('a place may go unsaid where it makes no difference, and is then the first that fits', () => {
  expect(told(CLEAN)).toMatchObject({
    options: { style: 'dominican', first: 2, hand: 7 },
    known: [0],
    moves: [
      'play 6-6',
      'play 6-3 left',
      'knock',
      'play 6-4 right',
      'play 4-4 right',
      'play 3-1 left',
      'play 5-4 right',
    ],
  });
});

test('the size of a hand follows from the first, and a known seat names what it draws', () => {
  expect(told(WITH_DRAWS)).toMatchObject({ options: { hand: 3 }, hand: ['2-1', '1-0', '4-2'] });
});

test.each([
  ['CRLF and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['capitals and stray spaces', CLEAN.toUpperCase().replaceAll(':', ' :  ').replace('SEAT 1', 'Seat1')],
  ['dashes and spaces from a word processor', CLEAN.replace(/(\d)-(\d)/g, '$1 – $2').replaceAll(' ', '\u00a0')],
  ['brackets', CLEAN.replace(/(\d)-(\d)/g, '[$2|$1]')],
  ['pairs with commas', CLEAN.replace(/(\d)-(\d)/g, '($1, $2)')],
  ['colons in the tiles', CLEAN.replace(/(\d)-(\d)/g, '$1:$2').replaceAll(', ', '\n')],
  [
    'a numbered move to a line',
    CLEAN.replace(/6-6.*/, (moves) =>
      moves
        .split(', ')
        .map((move, index) => `\n${index + 1}. ${move} # hm`)
        .join(''),
    ),
  ],
  ['only spaces between the moves', CLEAN.replace('6-3,', 'play 6-3 left').replaceAll(',', '')],
  ['numbered moves in one line', CLEAN.replace('6-6, 6-3, pass', '1. 6-6 2. 6-3 3) pass')],
  ['whole notation', CLEAN.replace('6-3, pass', 'play 3-6 left; knock')],
  ['cells of a spreadsheet', CLEAN.replace(/^(.*:) (.*)$/gm, '"$1"\t"$2"\t\t')],
  ['flags', CLEAN.replace('style:', '--style =').replace('first: 2', 'first: seat 2')],
  ['another name for the game', CLEAN.replace('partner\nstyle: dominican', 'Dominican')],
  ['a hand in another order, over two lines', CLEAN.replace('6-4 5-5 5-1', '1-5, 5-5,\n  4-6')],
])('a sheet with %s is read as the clean one is', (_how, text) => {
  expect(isSheet(text)).toBe(true);
  expect(told(text)).toEqual(told(CLEAN));
});

const OPENED = 'game: partner\nfirst: 1\nseat 1: 6-5 6-3 5-3 2-1 5-0 5-2 2-0\nmoves: 6-5, 6-4, 4-3, pass\n';
const withMoves = (moves, sheet = OPENED) => sheet.replace(/(?<=moves: ).*/, moves);

test.each([
  ...[
    '65 64 43 pass',
    '6 5 6 4 4 3 pass',
    '6,5 6,4 4,3 pass',
    '6 5, 6 4, 4 3, pass',
    '[6:5][6:4][4:3] pass',
    '(6, 5) (6, 4) (4, 3) pass',
    '6.5 6.4 4.3 Pasó.',
    '6-5, 6-4, 4-3, paso',
    '6-5 6-4 4-3 p',
    '6-5 6-4 4-3 -',
    '\n6-5\t6-4\t4-3\t-',
    '\nAna\tBen\tCy\tDee\n1\t6-5\t6-4\t4-3\t–',
    '\n| 6-5 | 6-4 | 4-3 | - |',
    '\n- 6-5\n- 6-4\n- 4-3\n- pass',
    '\n* 6-5\n• 6-4\n4-3\n[pass]',
    '6-5, 6-4 (left), 4-3L, pass',
    '6-5 then 6-4 on the left and 4-3, knock',
    '\n#1 6-5\n#2 6-4 # weak\n#3: 4-3\n#4 pass\n#5 was a mistake',
    '1.6-5 2.6-4 3.4-3 4.pass',
    '\n1: 6-5\n2: 6-4\n3 4-3\n(4) pass',
  ].map((moves) => withMoves(moves)),
  OPENED.replace('5-2 2-0', '5/2 y 2/0.'),
  OPENED.replace('6-5 6-3 5-3 2-1 5-0 5-2 2-0', '65 63 53 21 50 52 and 20'),
  `date: 2026-12-25 19:30\n${OPENED}result: we won`,
  `[Club night]\n${OPENED.replace('moves', '[Play]\nmoves').replace('[Play]', '[Moves]')}`,
  `Club night, table 3\n==========\n${OPENED}`,
])('%j is read as the clean sheet is', (text) => {
  expect([isSheet(text), readEnglish(text).doubts]).toEqual([true, []]);
  expect(told(text)).toEqual(told(OPENED));
});

test('an opening typed low half first lies the way that its named ends fit, and a real choice is told', () => {
  const sheet = 'game: partner\nfirst: 2\nseat 1: 6-5 6-3 5-2 2-1 5-0 2-2 2-0\nmoves: ';
  const read = (moves) => {
    const { match, doubts } = readEnglish(sheet + moves);
    return [movesOf(match).at(-1), doubts.map(english).join()];
  };
  expect(read('3-4, 3-5, 4-6, 5-6 left')).toEqual([
    'play 6-5 left',
    expect.stringContaining('larger half, 4, is taken'),
  ]);
  expect(read('3-4, 3-5 left, 4-6, 5-6 left')).toEqual(['play 6-5 right', expect.stringContaining('changed places')]);
  expect(read('3-4, 3-5 right, 4-6, 5-6 left')).toEqual(['play 6-5 left', '']);
  expect(read('4-3, 3-5, 4-6, 5-6 left')).toEqual(['play 6-5 left', '']);
  expect(() => read('4-3, 3-5 left')).toThrow('the left end is 4');
  expect(() => read('3-4, 3-5 left, 1-1')).toThrow('move 3');
});

test.each(['block', 'draw'])('a hand of seven in %s says how many players were assumed', (game) => {
  const sheet = withMoves('6-5').replace('partner', game);
  expect(readEnglish(sheet).doubts.map(english)).toEqual([
    expect.stringMatching(/4 players are assumed.*"players: 2"/),
  ]);
  expect(readEnglish(`players: 2\n${sheet}`).doubts).toEqual([]);
});

test('with only spaces, a tile after the draw of an unknown hand is refused as ambiguous', () => {
  expect(() => readEnglish(withMoves('6-6 draw 6-5', WITH_DRAWS))).toThrow('or the next one played');
  expect(told(WITH_DRAWS.replace('4-2, draw 5-3,', '4-2 draw 5-3'))).toEqual(told(WITH_DRAWS));
});

test('a hand of an unusual size is taken as it stands, but doubted', () => {
  expect(readEnglish(CLEAN).doubts).toEqual([]);
  expect(readEnglish(CLEAN.replace(' 4-0', '')).doubts.map(english)).toEqual([
    expect.stringContaining('not the usual 7'),
  ]);
});

test.each(['no-spinner', 'spinner: no', 'Spinner: OFF', 'no-spinner: yes'])('"%s" turns a switch off', (line) => {
  expect(told(`game: all fives\n${line}\nseat 1: 6-6 5-5`).options.spinner).toBe(false);
});

test.each([
  ['game: partner', 'game: kargul', /line 2, Kargul has no sheets/],
  ['style:', 'stile:', /line 3, the key "stile" is unknown\. Did you mean style\?/],
  ['dominican', 'french', /line 3, "style" must be latin/],
  ['# club night', 'first 3', /line 1, "first 3" is not a key/],
  ['first: 2', 'Ben opened', /line 4, "Ben opened" is not a key/],
  ['6-3, pass', '6-3 - pass', /line 6, move 3, "-", could be a pass or only a gap/],
  ['4-4', '4', /line 6, move 5, "4", is not a move/],
  ['first: 2', 'first: 2\nfirst: 3', /line 5, "first" is given again, after line 4/],
  ['first: 2\n', '', /line 5, move 1, "6-6", is from a hand that is not known; .*first: 2/],
  ['5-1 3-2', '5-1 1-5', /line 5, 5-1 is in the hand of seat 1 already/],
  ['5-1 3-2', '5-1 9-2', /line 5, 9-2 is not in a double-6 set/],
  ['5-1 3-2', '5-1 three', /line 5, "three" is not a tile/],
  ['moves:', 'seat 3: 0-0\nmoves:', /line 6, seat 3 has 1 tile, and a hand has 7/],
  ['pass, 6-4', '6-4', /line 6, move 3, "6-4", is illegal: seat 4 is to move, and 6-4 is in the hand of seat 1/],
  ['pass, 6-4', 'pass,\npass', /line 7, move 4, "pass", is illegal: .* fits, and a player who can play must/],
  ['4-4', '6-3', /move 5, "6-3", is illegal: 6-3 was laid already, at move 2/],
  ['4-4', '4-3', /move 5, "4-3", could go left or right; say which/],
  ['4-4', '2-2', /move 5, "2-2", is illegal: a tile needs a 3 or 4/],
  ['4-5', '6-1', /move 7, "6-1", fits no deal: seat 4 could not play at move 3/],
  ['pass', 'pass, 6-4, pass, pass, pass, pass', /line 6, move \d, "pass", (fits no deal|is illegal)/],
  ['4-5', 'hello', /line 6, move 7, "hello", is not a move/],
])('%j typed as %j is refused, with the line', (clean, slip, fault) => {
  expect(() => readEnglish(CLEAN.replace(clean, slip))).toThrow(fault);
});

test('a draw by a known seat must name its tile, and an opening must be one that the rules allow', () => {
  expect(() => readEnglish(WITH_DRAWS.replace('draw 4-2', 'draw'))).toThrow(/line 5, move 4, .*names the tile/);
  expect(() => readEnglish(WITH_DRAWS.replace('moves: 6-6', 'moves: 2-1'))).toThrow(
    /line 4, move 1, .*highest double.*first: 2/,
  );
  expect(() => readEnglish(`game: block\n${'#'.repeat(100_000)}`)).toThrow('over the limit');
});

function sheetOf(match, seat, moves) {
  const options = Object.entries(match.options).map(([key, value]) => `${flagOf(key).slice(2)}: ${value}`);
  const typed = match.steps.slice(0, moves).map(({ seat: mover, move }, position) => {
    const drawn = mover === seat && move.kind === 'draw' ? ` ${match.concealed(position).at(-1).tiles[0].name}` : '';
    return match.game.writeMove(move) + drawn;
  });
  const hand = match.view(seat, 0).hand.map(({ name }) => name);
  return [
    `game: ${match.game.id}`,
    ...options,
    `seat ${seat + 1}: ${hand.join(' ')}`,
    `moves: ${typed.join(', ')}`,
  ].join('\n');
}

test.each([
  ['block', { players: 2 }],
  ['block', { players: 6, teams: true, chipOut: 'both', first: 3 }],
  ['draw', { players: 2 }],
  ['draw', { first: 2, drawing: 'one', sleepers: 2 }],
  ['partner', { first: 4, style: 'dominican' }],
  ['all-fives', {}],
  ['fives-and-threes', { players: 4 }],
])('real rounds of %s %j are read whole from one chair, and judged as their records are', (id, options) => {
  for (let seed = 0; seed < 12; seed++) {
    const real = playOn(newMatch(id, { ...options, rounds: 1 }, String(seed)));
    const seat = seed % real.options.players;
    expect(movesOf(readEnglish(sheetOf(real, seat, real.position)).match)).toEqual(movesOf(real));

    const position = real.steps.findLastIndex((step) => step.seat === seat);
    if (seed > 2 || position < 1) continue;
    const judged = (match) => analyse(match.turn(position), tacticsOf(match.game), 0.02);
    expect(judged(readEnglish(sheetOf(real, seat, position)).match)).toEqual(judged(real));
  }
});

test('passes that are written after a block are no part of the round', () => {
  const ended = 'game: block\nplayers: 2\nfirst: 1\nseat 1: 6-6 1-0\nseat 2: 2-2 3-3\nmoves: 6-6';
  expect(told(`${ended}, pass, pass`).moves).toEqual(['play 6-6']);
  expect(() => readEnglish(`${ended}, 2-2`)).toThrow(/move 2, "2-2", comes after the round has ended/);
});

const faultIn = (read, text) => attempt(() => read(text)).message;
const FOR_TWO = 'game: draw\nseat 1: 6-6 6-1 5-5 3-2 2-0 1-1 4-0\nmoves: 6-6, 6-3, 3-2, 2-4, 4-0';

test('a sheet that would fit another number of players says so', () => {
  expect(faultIn(readEnglish, FOR_TWO)).toMatch(/would fit 2 players.*add the line "players: 2"/);
  expect(faultIn(readEnglish, `players: 3\n${FOR_TWO}`)).toContain('change its line to "players: 2"');
  expect(told(`players: 2\n${FOR_TWO}`).moves).toHaveLength(5);
});

test('no number of players is offered that does not fit, or that needs a set of which no tile was seen', () => {
  expect(faultIn(readEnglish, `${FOR_TWO}, 6-3`)).toMatch(/left out\?$/);
  const forFive = 'game: block\nseat 1: 6-6 6-1 5-5 3-2 2-0 1-1\nmoves: 6-6, 6-3, 3-4, 4-5, 5-0, 2-0';
  expect(faultIn(readEnglish, forFive)).toMatch(/^on line 3[^\n]*$/);
  expect(faultIn(readEnglish, forFive.replace('1-1', '9-1'))).toContain('would fit 5 players');
});

test('a text that is neither a record nor a sheet is shown a sheet that can be read', () => {
  const [, example] = faultIn(readRecordText, 'Friday at the club').split('like this:\n');
  expect(told(example).moves).toHaveLength(7);
});

test.each([
  ['in a fence', `\`\`\`text\n${CLEAN}\`\`\`\n`],
  ['in a fence on its first and last lines', `\`\`\`${CLEAN.replace(/^#.*\n/, '').trim()}\`\`\``],
  ['with full stops', CLEAN.replaceAll('\n', '.\n')],
])('a sheet from a chat reads the same %s', (_how, text) => {
  expect(told(text)).toEqual(told(CLEAN));
});
