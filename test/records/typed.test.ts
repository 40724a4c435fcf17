import { describe, expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { outlineOf } from '../../src/records/outline.ts';
import { readRecordText } from '../../src/records/read-text.ts';
import { recordText } from '../../src/records/record-text.ts';
import { legalText, newMatch, plainRecord, playOn, staged } from '../support/matches.ts';

const open = (record) => readRecordText(typeof record === 'string' ? record : JSON.stringify(record, null, 2));
const played = playOn(newMatch('block', { rounds: 2 }, 'typed'));
const block = plainRecord(played);
const kargul = plainRecord(playOn(newMatch('kargul')));
const text = JSON.stringify(block, null, 2);
const withMoves = (record, change) => ({ ...record, moves: record.moves.map(change) });

describe('a typed record is read as the clean one is', () => {
  test.each([
    '[$1|$2]',
    '$1:$2',
    '$1–$2',
    '$2 — $1',
    '$1−$2',
    '($1, $2)',
    '$1/$2',
    '$1x$2',
    '$1 $2',
    '$1$2',
    '[$1 | $2]',
  ])('with tiles as %s', (form) => expect(plainRecord(open(text.replace(/(\d)-(\d)/g, form)).match)).toEqual(block));

  const onlyFit = (move, position) => {
    const tile = move.split(' ')[1];
    return tile && played.legal(position).filter((each) => each.tile.name === tile).length === 1 ? tile : move;
  };

  test.each([
    ['with pass for knock', text.replaceAll('knock', 'Pass'), block],
    ['without play', text.replaceAll('play ', ''), block],
    ['without an end where only one fits', withMoves(block, onlyFit), block],
    ['with ends in other words', text.replaceAll(' left', ' on the left').replaceAll(' right', ' R'), block],
    [
      'with full-width digits',
      withMoves(block, (move) => move.replace(/\d/g, (digit) => '０１２３４５６'[digit])),
      block,
    ],
    ['with trailing commas', text.replace(/(["\d\]}e])\n/g, '$1,\n'), block],
    [
      'with comments',
      `// club night\n${text.replaceAll(',\n', ', // "and" /* so\n').replace('{', '{ /* a\nb */')}`,
      block,
    ],
    [
      'in Kargul, without play and with knock for pass',
      withMoves(kargul, (move) => move.replace('play ', '').replace('pass', 'knock')),
      kargul,
    ],
  ])('%s', (_form, typed, clean) => {
    expect(JSON.stringify(typed)).not.toBe(JSON.stringify(clean));
    const { match, doubts } = open(typed);
    expect([plainRecord(match), doubts]).toEqual([clean, []]);
  });

  test.each([
    [block, 24],
    [kargul, 22],
  ])('with shuffles that list only the hands: %#', (clean, dealt) => {
    const { match } = open({ ...clean, shuffles: clean.shuffles.map((tiles) => tiles.slice(0, dealt)) });
    expect(plainRecord(open(recordText(match)).match)).toMatchObject({ moves: clean.moves, result: clean.result });
  });
});

test('a tile that fits both ends, or a Canton move with no verb, is not guessed at', () => {
  const match = staged('block', { players: 2, hand: 3 }, ['6-6 6-2 1-1 6-1 2-1 0-0'], ['6-6', '6-1 left', '6-2']);
  expect(legalText(match)).toEqual(['play 2-1 left', 'play 2-1 right']);
  expect(english(match.read('2-1').refusal.message)).toBe(
    'that could be "play 2-1 left" or "play 2-1 right"; say which',
  );
  expect(staged('canton', {}, ['6-6 0-0', '3-1']).read('3-1 left').refusal.code).toBe('notation');
});

test.each([
  [{ game: 'kargul', seed: 1, Moves: ['pass'] }, '"Moves" is ignored; did you mean "moves"?'],
  [{ game: 'kargul', seed: 1, mvoes: [] }, 'did you mean "moves"?'],
  [{ game: 'kargul', seed: 1, shuffle: kargul.shuffles[0] }, 'did you mean "shuffles"?'],
  [{ game: 'kargul', seed: 1, seats: [{ Name: 'Ann' }] }, '"Name" of seat 1 is ignored; did you mean "name"?'],
  [{ game: 'block', seed: 1, 'chip-out': 'both' }, '"options": { "chipOut": ... }'],
  [{ game: 'block', seed: 1, players: ['Ann', 'Ben'] }, 'did you mean "seats"?'],
  [{ game: 'block', seed: 1, seats: [{}, {}] }, 'add "options": { "players": 2 }'],
  [{ game: 'canton', shuffles: kargul.shuffles }, 'the first shuffle is only the cut'],
  ['{"game": "war", "seed": 1, "moves": ["flip"], "moves": []}', 'only the last one counts'],
])('a likely slip keeps its meaning, and is pointed out: %#', (record, doubt) => {
  const { match, doubts } = open(record);
  expect([match.position, doubts.map(english)]).toEqual([0, [expect.stringContaining(doubt)]]);
});

test('ordinary notes raise no doubts', () => {
  const notes = { note: 1, name: 2, date: 3, event: 4, site: 5, comment: 6, source: 7, title: 8 };
  expect(open({ game: 'war', seed: 1, ...notes }).doubts).toEqual([]);
});

describe('an error names the real cause', () => {
  const sevens = plainRecord(playOn(newMatch('block', { hand: 7, rounds: 1 }, 'sevens')));
  const deal = (moves) => ({ ...plainRecord(staged('block', { players: 2, hand: 2 }, ['5-5 3-1 6-6 6-2'])), moves });

  test.each([
    [text.replace('"block"', '“block”'), 'line 3: “ is a curly quote'],
    [text.replace('"block"', '"block”'), 'line 3: ” is a curly quote'],
    ['{"game": "block”, "seed": "1"}', 'line 1: ” is a curly quote'],
    ['{"note": "a “b”" "game": "war"}', 'a comma is missing'],
    [
      deal(['6-6', '6-2 left']),
      /not in seat 1's hand, and nothing there fits, so the move is "knock".*6-2 is held by seat 2/,
    ],
    [deal(['5-5']), /must open with the highest double: 6-6, from seat 2's hand.*5-5 is held by seat 1/],
    [{ ...sevens, options: { rounds: 1 } }, /was dealt 6 tiles \((\d-\d ?){6}\).*add "hand": 7/],
    [{ game: 'block', shuffles: [block.shuffles[0].slice(0, 20)] }, 'For hands of 5, add "hand": 5'],
    [{ game: 'block', seats: [{}, {}], shuffles: [block.shuffles[0].slice(0, 14)] }, /14 tiles.*"players": 2/s],
    [{ game: 'draw', shuffles: [block.shuffles[0].slice(0, 20)] }, 'is missing'],
    [{ game: 'block', shuffles: [['six-two']] }, '"six-two" is not a tile; tiles look like "6-2"'],
    [deal(['play six-six']), 'moves look like "play 6-6"'],
    [{ game: 'block', shuffle: block.shuffles[0] }, /neither a "seed" nor "shuffles".*did you mean "shuffles"/s],
  ])('%#', (record, cause) => expect(() => open(record)).toThrow(cause));
});

test('comments keep their places through saving, and outlive the moves that they were about', () => {
  const typed = `// club night
{ "game": "match", /* pure luck */ "seed": "1",
  "note": { "by": "Ann", // in ink
  },
  "moves": [
    // the toss
    "CALL RED", // a hunch
    "choose lower" // as ever
  ] // to be continued
}
// the end`;
  const { match } = open(typed);
  const saved = recordText(match, outlineOf(typed).comments);
  expect(saved).toMatch(
    /^\/\/ club night\n\{.*"match", \/\* pure luck \*\/\n.*\/\/ in ink\n {2}"note".*\/\/ the end\n$/s,
  );
  expect(saved).toContain(
    '    // the toss\n    "call red", // a hunch\n    "choose lower" // as ever\n  ] // to be continued\n',
  );
  expect(recordText(open(saved).match, outlineOf(saved).comments)).toBe(saved);

  match.rewind(0);
  const undone = recordText(match, outlineOf(saved).comments);
  expect([outlineOf(undone).comments.length, plainRecord(open(undone).match).note]).toEqual([8, { by: 'Ann' }]);
});

test('with no comments, a save is plain indented JSON', () => {
  expect(recordText(played)).toBe(`${text}\n`);
});
