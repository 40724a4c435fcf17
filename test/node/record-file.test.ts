import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Failure } from '../../src/core/util/errors.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { loadMatch, openFile } from '../../src/node/store/record-file.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { newMatch, plainRecord, playOn } from '../support/matches.ts';
import { scratch } from '../support/program.ts';

const FIXTURES = 'test/fixtures/format-1';
const clean = plainRecord(playOn(newMatch('canton', { rounds: 2 }, '42')));
const unfinished = plainRecord(playOn(newMatch('canton', { rounds: 2 }, '42'), 3));
const text = JSON.stringify(clean, null, 2);

function load(contents) {
  const isRecord = typeof contents !== 'string' && !Buffer.isBuffer(contents);
  writeFileSync(scratch('record.json'), isRecord ? JSON.stringify(contents) : contents);
  return openFile(scratch('record.json')).match;
}

const withShuffle = (record, index, change) => ({
  ...record,
  shuffles: record.shuffles.with(index, change(record.shuffles[index])),
});
const lowHigh = (words) => words.replace(/(\d)-(\d)/, '$2-$1');

// These files are a promise to players. If one fails, mend the code: never the file.
test.each(GAMES.map(({ id }) => id))('a format-1 record of %s opens whole, and its seed still deals it', (id) => {
  const path = `${FIXTURES}/${id}.json`;
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  expect(stored.result).toBeDefined();
  // Options are written out in full, so one that came later is added, with the default that was once the only way.
  const later = {
    block: { opening: 'double' },
    draw: { opening: 'double' },
    partner: { openingPass: 0, chuchazo: 0, prizes: false },
  };
  const expected = { ...stored, options: { ...stored.options, ...later[id] } };
  expect(plainRecord(loadMatch(path))).toEqual(expected);
  expect(plainRecord(readRecord({ ...stored, shuffles: undefined }))).toEqual(expected);
});

describe('a record reads the same', () => {
  test.each([
    ['with a byte-order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['in UTF-16', Buffer.from(`\ufeff${text}\r\n`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['in UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['with the game in capitals', { ...clean, game: ' CANTON ' }],
    [
      'with loose moves',
      { ...clean, moves: clean.moves.map((move) => ` ${move.toUpperCase().replace(/[ -]/g, ' $& ')}\t`) },
    ],
    [
      'with tiles low-high',
      { ...clean, moves: clean.moves.map(lowHigh), shuffles: clean.shuffles.map((tiles) => tiles.map(lowHigh)) },
    ],
    ['with spaces in tiles', withShuffle(clean, 0, (tiles) => tiles.map((tile) => ` ${tile.replace('-', ' - ')}`))],
    ['with a number for a seed', { ...clean, seed: 42, shuffles: undefined }],
    ['with no format', { ...clean, format: undefined }],
    ['with options as text', { ...clean, options: { rounds: '2', drawAfter: 'Meld', target: null } }],
    ['with a result as text', { ...clean, result: { ...clean.result, scores: clean.result.scores.map(String) } }],
    ['with no seats', { ...clean, seats: undefined }],
  ])('%s', (_form, contents) => {
    expect(plainRecord(load(contents))).toEqual(clean);
  });

  test('with card tiles in lower case', () => {
    const record = plainRecord(playOn(newMatch('match')));
    expect(plainRecord(load(JSON.stringify(record).toLowerCase())).shuffles).toEqual(record.shuffles);
  });
});

test('a name from an older Windows editor keeps its accents', () => {
  const record = JSON.stringify({ ...clean, seats: [{ name: 'Zoë', player: 'human' }] });
  expect(load(Buffer.from(record, 'latin1')).seats[0].name).toBe('Zoë');
});

test('and the letters that only Windows-1252 has', () => {
  const record = JSON.stringify({ ...clean, seats: [{ name: '\x8a\x92\x80\x9f', player: 'human' }] });
  expect(load(Buffer.from(record, 'latin1')).seats[0].name).toBe('Š’€Ÿ');
});

test('extra keys are kept', () => {
  const extras = JSON.parse('{"note": {"by": "me"}, "__proto__": 1, "constructor": []}');
  expect(JSON.stringify(plainRecord(load({ ...clean, ...extras })))).toContain(JSON.stringify(extras).slice(1, -1));
});

test('a game and a seed, or a game and shuffles, are enough', () => {
  expect(plainRecord(load({ game: 'block', seed: 'a' }))).toEqual(plainRecord(newMatch('block', {}, 'a')));
  expect(load({ game: 'canton', shuffles: clean.shuffles }).seed).toBe('0');
});

test('shuffles that are not needed yet are kept, even across an undo', () => {
  const match = load({ game: 'canton', shuffles: clean.shuffles, moves: clean.moves.slice(0, 2) });
  match.rewind(0);
  expect(plainRecord(match).shuffles).toEqual(clean.shuffles);
});

test('a command in a file is not kept', () => {
  expect(load({ ...clean, seats: [{ name: 'x', player: 'exec:touch ran', command: 'touch ran' }] }).seats[0]).toEqual({
    name: 'x',
    player: 'external',
  });
});

describe('a record is refused', () => {
  const [first, second] = clean.shuffles[1];
  const war = plainRecord(playOn(newMatch('war')));

  test.each([
    ['when empty', ' \n', 'it is empty'],
    ['when cut off', text.slice(0, 300), 'it is cut off'],
    ['when cut off in a word', text.slice(0, text.indexOf('canton') + 3), 'it is cut off'],
    ['when it is not JSON', 'shopping list', 'not a match record'],
    ['with a slip in its JSON', text.replace('"canton",', '"canton"'), 'not valid JSON on line 4'],
    ['when it is many records', `${JSON.stringify(clean)}\n${JSON.stringify(clean)}`, 'more than one record'],
    ['when it is other JSON', { name: 'a package' }, 'names no "game"'],
    ['with an unknown game', { game: 'chess', seed: '1' }, 'no game called "chess"'],
    ['with nothing to deal from', { game: 'war' }, 'neither a "seed" nor "shuffles"'],
    ['with an inexact seed', '{"game": "war", "seed": 12345678901234567890}', 'put it in quotes'],
    [
      'with an illegal move',
      { ...unfinished, moves: [unfinished.moves[0], unfinished.moves[0]] },
      /move 2, .* is illegal: .* is not in seat \d's hand/,
    ],
    [
      'with a move after the end',
      { ...clean, moves: [...clean.moves, 'knock'] },
      `move ${clean.moves.length + 1}, "knock", is illegal: the match is already over`,
    ],
    ['with a move that is not text', { ...clean, moves: [1] }, '"moves" must be a list of moves'],
    ['with a tile missing', withShuffle(clean, 1, (tiles) => tiles.slice(1)), `in shuffle 2, ${first} is missing`],
    [
      'with a tile twice',
      withShuffle(clean, 1, (tiles) => tiles.with(0, second)),
      `${second} is there twice and ${first} is missing`,
    ],
    ['with a tile from another set', withShuffle(clean, 0, (tiles) => [...tiles, '9-9']), '9-9 does not belong'],
    ['with a word for a tile', withShuffle(clean, 0, (tiles) => tiles.with(0, 'six')), '"six" is not a tile'],
    [
      'with a bad shuffle still to come',
      { ...unfinished, shuffles: [...unfinished.shuffles, ['6-6']] },
      'in shuffle 3',
    ],
    [
      'with a bad reshuffle still to come',
      { game: 'war', shuffles: [war.shuffles[0], war.shuffles[1].slice(1)] },
      `${war.shuffles[1][0]} is missing`,
    ],
    ['with an unknown option', { ...clean, options: { spinner: true } }, 'the option "spinner" is unknown'],
    ['with an option out of range', { ...clean, options: { players: 5 } }, 'from 2 to 4'],
    ['with too many seats', { ...clean, seats: [{}, {}, {}] }, 'only 2 players'],
    ['in a later format', { format: 2, game: 7 }, /format 2.*upgrade/],
    ['with the wrong scores', { ...clean, result: { ...clean.result, scores: [1, 2] } }, 'says scores [1, 2]'],
    ['with the wrong winner', { ...clean, result: { ...clean.result, winners: [1, 2] } }, 'winners [1, 2], but'],
    ['with a result too soon', { ...unfinished, result: clean.result }, 'do not finish the match'],
  ])('%s', (_fault, contents, cause) => {
    expect(() => load(contents)).toThrow(cause);
    expect(() => load(contents)).toThrow(expect.objectContaining({ exitCode: 1 }));
    expect(readdirSync(scratch())).toEqual(['record.json']);
  });

  test('when it is missing, a folder, or over 16 MB', () => {
    expect(() => loadMatch(scratch('none.json'))).toThrow('no such file');
    mkdirSync(scratch('folder'));
    expect(() => loadMatch(scratch('folder'))).toThrow('it is a folder');
    writeFileSync(scratch('huge.json'), text);
    truncateSync(scratch('huge.json'), 16 * 2 ** 20 + 1);
    expect(() => loadMatch(scratch('huge.json'))).toThrow('16 MB');
  });
});

test('no mutated record crashes the reader', () => {
  const records = GAMES.map(({ id }) => plainRecord(playOn(newMatch(id), 12)));
  const nearMiss = fc.constantFrom(
    '6-6',
    '13-0',
    'AS',
    'play 6-6',
    'reveal 9 top',
    'flip',
    'draw',
    '\u001b[2J',
    0,
    1,
    3,
    -1,
    1e9,
    [],
    {},
  );

  function mutated(value, path, replacement) {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (path.length === 0 || keys.length === 0) return replacement;
    const key = keys[path[0] % keys.length];
    return Object.assign(structuredClone(value), { [key]: mutated(value[key], path.slice(1), replacement) });
  }

  const mutation = [
    fc.constantFrom(...records),
    fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    fc.oneof(nearMiss, fc.jsonValue()),
  ];
  fc.assert(
    fc.property(...mutation, (record, path, replacement) => {
      try {
        const match = readRecord(mutated(record, path, replacement));
        if (match.position > 0) match.rewind(0);
      } catch (error) {
        expect(error).toBeInstanceOf(Failure);
        expect(error.message).not.toMatch(/\p{Cc}/u);
      }
    }),
    { seed: 2026, numRuns: 4000 },
  );
});

test('a record in a Markdown fence is refused as JSON, and not taken for a sheet', () => {
  expect(() => load(`\`\`\`json\n${text}\n\`\`\`\n`)).toThrow(
    /not a match record, which is one JSON object.*begin on line 2/,
  );
});
