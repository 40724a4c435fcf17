import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shellWord } from '../../src/client/words/flags.ts';
import { Narrator } from '../../src/client/words/narrator.ts';
import { fullTranscript } from '../../src/client/words/transcript.ts';
import { english } from '../../src/core/language/message.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { m } from '../../src/games/chain/words.en.ts';
import { playCommand } from '../../src/terminal/shell-command.ts';
import { messageLines } from '../../src/terminal/table-page/messages.ts';
import { localeLacksUnicode } from '../../src/terminal/tty/colours.ts';
import { newMatch, staged } from '../support/matches.ts';

test.each(["it's", '$(echo no) `x`', 'a\u001b[2J\nb1', 'żółw 🐢', ''])('a shell reads %j back as it was', (text) => {
  expect(shellWord(text)).not.toMatch(/\p{Cc}/u);
  expect(execFileSync('bash', ['-c', `printf %s ${shellWord(text)}`], { encoding: 'utf8' })).toBe(text);
});

test.each([
  ['canton', {}, undefined, 'canton'],
  ['canton', { players: 3, rounds: 2, target: 700 }, undefined, 'canton --players 3 --target 700 --rounds 2'],
  ['block', { teams: false, set: 9 }, undefined, 'block --set 9 --no-teams'],
  ['kargul', {}, [{ player: 'human' }, { player: 'hard' }], 'kargul --bots hard'],
  ['kargul', {}, [{ player: 'easy' }, { player: 'human', name: 'A B' }], "kargul --seat easy --seat 'human:A B'"],
])('the command for a match names only what is unusual: %#', (id, options, seats, words) => {
  expect(playCommand(newMatch(id, options, '-x', seats))).toMatch(new RegExp(`dominoes play ${words} --seed=-x$`));
});

test('only the player who draws a tile is told what it is', () => {
  const match = staged(
    'draw',
    { players: 2, hand: 2 },
    ['6-6 3-1 2-1 5-4 3-0 6-5'],
    ['play 6-6', 'draw', 'draw', 'play 6-5 right'],
  );
  const told = (viewer) => new Narrator(perspectiveOf(match, viewer), { t: english }).between(1, 4)[0].full;
  expect(told(1)).toBe('Bot 2 drew 3-0 and 6-5, then played 6-5 on the right.');
  expect([told(0), told(null)]).toEqual(new Array(2).fill('Bot 2 drew 2 tiles, then played 6-5 on the right.'));
});

test('when the news is long, the coach and then the detail give way, not a move', () => {
  const news = [1, 2, 3].map((n) => ({ full: `${n} in a few words`, brief: String(n), known: n === 1 }));
  const lines = (rows) => messageLines(english, { news, notices: [], coach: 'tip' }, { columns: 20, rows }, false);
  expect(lines(4)).toEqual(['1 in a few words', '2 in a few words', '3 in a few words', 'tip']);
  expect(lines(3)).toEqual(['2 in a few words', '3 in a few words', 'tip']);
  expect(lines(1)).toEqual(['2 3']);
});

test.each([
  [{}, false],
  [{ LANG: 'en_GB.utf8' }, false],
  [{ LANG: 'C' }, true],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'POSIX' }, true],
])('the locale %j needs ASCII: %s', (env, expected) => {
  expect(localeLacksUnicode(env)).toBe(expected);
});

test('a round that is won against 0-0 says that it paid nothing', () => {
  const match = staged('block', { players: 2, hand: 1, first: 1 }, ['6-6 0-0'], ['play 6-6']);
  expect(new Narrator(perspectiveOf(match, 0), { t: english }).ending(1)).toContain(
    'The round is won, but for no points.',
  );
});

test("War's transcript says what the first flip of a battle is", () => {
  const match = staged('war', {}, [], ['flip']);
  expect([...fullTranscript(match, 1, { t: english })].join('\n')).toMatch(/^1\. \[flip\] .+: turn a tile\.$/m);
});

test('a round of All Fives that scored in play is not said to be won for no points', () => {
  const match = staged('all-fives', { players: 2, hand: 1, first: 1 }, ['5-5 1-0'], ['play 5-5']);
  const summary = new Narrator(perspectiveOf(match, 0), { t: english }).ending(1).join(' ');
  expect(summary).toContain('makes 10 for the round');
  expect(summary).not.toContain(english(m.wonForNothing));
});
