import { expect, test } from 'vitest';
import { firstPlayable, steer } from '../../src/client/play/choice.ts';
import { english } from '../../src/core/language/message.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { mean } from '../../src/core/util/statistics.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import { strengthOf } from '../../src/games/texas-42/tactics-hand-strength.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { gatherEvidence } from '../../src/search/sampling/gather-evidence.ts';
import { Sampler } from '../../src/search/sampling/sampler.ts';
import { Work } from '../../src/search/sampling/work.ts';
import { typedMove } from '../../src/terminal/line-mode/numbered-moves.ts';
import { drawingOf } from '../../src/terminal/tables/drawings.ts';
import { botMove, legalText, newMatch, plainRecord, playOn, refusalOf, staged } from '../support/matches.ts';

const DEAL = ['4-4 6-4 4-3 4-0 6-6 6-1 2-1 5-4 6-5 6-3 5-3 3-3 2-0 1-0 4-1 5-5 6-2 5-2 3-1 3-0 0-0 4-2'];
const PASSES = ['pass', 'pass', 'pass'];
const at = (moves, options = {}) => staged('texas-42', options, DEAL, moves);
const mediums = (match) => match.game.writeMove(botMove(match, 'medium'));

test.each([
  [[], 'Bid31', 'bid 31'],
  [[], 'BID 42', 'bid 42'],
  [[], 'knock', 'pass'],
  [[], '31', 'bid 31'],
  [[], '42', 'bid 42'],
  [[], '2 marks', 'bid 84'],
  [[], 'bid 1 mark', 'bid 42'],
  [['bid 84'], 'Three marks', 'bid 126'],
  [['bid 30', ...PASSES], 'treys', 'trump 3'],
  [['bid 30', ...PASSES], 'Deuces are trumps', 'trump 2'],
  [['bid 30', ...PASSES], 'trump aces', 'trump 1'],
  [['bid 30', ...PASSES], 'blanks', 'trump 0'],
  [['bid 30', ...PASSES], '5', 'trump 5'],
  [['bid 30', ...PASSES], 'doubles', 'trump doubles'],
  [['bid 30', ...PASSES], 'no trump', 'trump none'],
  [['bid 30', ...PASSES], 'no-trumps', 'trump none'],
  [['bid 30', ...PASSES], 'trump no', 'trump none'],
  [['bid 30', ...PASSES, 'trump 4'], '43', 'play 4-3'],
  [[], 'Pass.', 'pass'],
  [['bid 30', ...PASSES], 'trumps fours', 'trump 4'],
  [['bid 30', ...PASSES], 'trump 6s', 'trump 6'],
  [['bid 30', ...PASSES], 'follow me', 'trump none'],
  [['bid 30', ...PASSES, 'trump 4'], '46', 'play 6-4'],
])('after %j, "%s" is %s', (moves, typed, meant) => {
  const match = at(moves);
  expect(match.game.writeMove(match.read(typed).move)).toBe(meant);
});

test("a record takes the players' words, and is written back in the notation", () => {
  const moves = ['31', '1 mark', 'pass', 'pass', 'nel-o'];
  const match = readRecord({ game: 'texas-42', seed: 'words', options: { nello: true }, moves });
  expect(plainRecord(match).moves).toEqual(['bid 31', 'bid 42', 'pass', 'pass', 'nello']);
});

test.each([
  [[], {}, 'bid 29', 'no-bid'],
  [['bid 31'], {}, '30', 'low-bid'],
  [[], {}, '3 marks', 'high-bid'],
  [[], {}, 'treys', 'bidding'],
  [[], {}, 'bid 126', 'high-bid'],
  [[], {}, 'play 5-5', 'bidding'],
  [['bid 31'], {}, 'bid 31', 'low-bid'],
  [PASSES, { allPass: 'force' }, 'pass', 'must-bid'],
  [['bid 42', ...PASSES], {}, 'nello', 'no-nello'],
  [['bid 41', ...PASSES], { nello: true }, 'nello', 'no-nello'],
  [['bid 30', ...PASSES], {}, 'play 4-4', 'name-trumps'],
  [['bid 30', ...PASSES, 'trump 5', '6-6'], {}, 'play 6-5', 'must-follow'],
])('after %j with %j, "%s" is refused as %s', (moves, options, typed, code) => {
  expect(refusalOf(at(moves, options), typed).code).toBe(code);
});

test('in points all seven tricks hold 42, and a bid of 42 or more scores just the bid', () => {
  for (let deal = 0; deal < 200; deal++) {
    const match = newMatch('texas-42', { scoring: 'points', rounds: 1 }, `points ${deal}`);
    const bid = [30, 36, 84][deal % 3];
    for (const text of [`bid ${bid}`, ...PASSES]) match.playText(text);
    const { scores, table } = playOn(match, Infinity, 'medium').view(null);
    const [ours, theirs] = table.taken;
    if (bid === 84) expect(scores.slice(0, 2)).toEqual(theirs === 0 ? [84, 0] : [0, 84]);
    else
      expect([ours + theirs, ...scores.slice(0, 2)]).toEqual([
        42,
        ...(ours >= bid ? [ours, theirs] : [0, theirs + bid]),
      ]);
  }
});

test('nello is set by the first trick that the bidder takes, and made by seven without one', () => {
  const marks = new Set();
  for (let deal = 0; deal < 100; deal++) {
    const match = newMatch('texas-42', { nello: true, rounds: 1 }, `nello ${deal}`);
    for (const text of ['bid 84', ...PASSES, 'nello']) match.playText(text);
    const { tricks, handSizes } = match.game.publish(playOn(match, Infinity, 'medium').view(null));
    const taken = tricks.findIndex(({ winner }) => winner === 1);
    expect([handSizes[2], tricks.length, match.view(null).scores]).toEqual(
      taken < 0 ? [7, 7, [2, 0, 2, 0]] : [7, taken + 1, [0, 2, 0, 2]],
    );
    marks.add(match.view(null).scores[0]);
  }
  expect(marks.size).toBe(2);
});

test('a match in which nobody ever bids comes to an end', () => {
  const match = newMatch('texas-42');
  for (let calls = 0; calls < 1000 && !match.over; calls++) match.playText('pass');
  expect([match.position, match.winners().length]).toEqual([400, 4]);
});

test('medium bids a good hand, names its suit, draws trumps, and gives count to its partner', () => {
  expect(mediums(at([]))).toMatch(/^bid 3/);
  expect(mediums(at(['bid 31']))).toBe('pass');
  expect(mediums(at(['bid 31', ...PASSES]))).toBe('trump 4');
  expect(mediums(at(['bid 31', ...PASSES, 'trump 4']))).toMatch(/4-4|6-4/);
  expect(mediums(at(['bid 31', ...PASSES, 'trump 4', '4-4', '5-4', '4-1', '4-2', '6-4', '1-0']))).toBe('play 5-5');
});

test('a seat that bid is imagined with a better hand than one that passed', () => {
  const imagined = (call) => {
    const turn = at([call]).turn();
    const tactics = tacticsOf(newMatch('texas-42').game);
    const sampler = new Sampler(turn, tactics, gatherEvidence(turn.view, turn.history(), tactics), new Work());
    return mean(Array.from({ length: 600 }, () => strengthOf(sampler.next().round.hands[0]).chanceOfMaking(30)));
  };
  expect(imagined('bid 30') - imagined('pass')).toBeGreaterThan(0.1);
});

test.each([
  [[], '', 'pass'],
  [[], '31', 'bid 31'],
  [[], '34', 'bid 34'],
  [[], '42', 'bid 42'],
  [[], '84', 'bid 84'],
  [['bid 33'], '3', 'bid 34'],
  [['bid 30', ...PASSES], '0', 'trump 0'],
])('after %j, the keys "%s" point at %s', (moves, keys, meant) => {
  const match = at(moves);
  const renderer = drawingOf(match.game).newRenderer();
  const start = firstPlayable(renderer.slots(match.turn().view, match.legal()));
  const { move } = [...keys].reduce((choice, key) => steer(choice, key, renderer), start);
  expect([legalText(match).includes(meant), match.game.writeMove(move)]).toEqual([true, meant]);
});

test('in line mode a bid may be typed as its number, and a small number is a place in the list', async () => {
  const match = at([]);
  const typed = async (line) =>
    match.game.writeMove(await typedMove(english, line, perspectiveOf(match, 0), (text) => match.read(text)));
  expect(await Promise.all(['35', '84', '2'].map(typed))).toEqual(['bid 35', 'bid 84', 'bid 30']);
});
