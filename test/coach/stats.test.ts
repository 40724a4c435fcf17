import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { m } from '../../src/client/stats/messages.en.ts';
import { reviewToKeep } from '../../src/coach/review/kept-reviews.ts';
import { english } from '../../src/core/language/message.ts';
import { gatherShownStats, gatherStats } from '../../src/node/gather-stats.ts';
import { coachStore } from '../../src/node/local-coach.ts';
import { pathForId } from '../../src/node/store/data-folder.ts';
import { savedEntries } from '../../src/node/store/saved-matches.ts';
import { Saver } from '../../src/node/store/saver.ts';
import { statsText } from '../../src/terminal/stats/stats-text.ts';
import { newMatch, plainRecord, playOn } from '../support/matches.ts';

function stats(gather = gatherStats) {
  const scan = gather();
  for (let step = scan.next(); ; step = scan.next()) if (step.done) return step.value;
}

let seed = 0;
let day = 0;

/** Saves a match of Kargul that the human wins, or loses. */
async function save(winner, notes = {}, seats = [{ player: 'human' }, { player: 'easy' }]) {
  const match = playOn(newMatch('kargul', {}, String(seed++), seats));
  if (match.winners().join() !== winner) return save(winner, notes, seats);
  match.notes = { startedAt: new Date(2026, 0, ++day).toISOString(), ...notes };
  await new Saver(match).save();
  return match;
}

test('with no data folder there are no results', () => {
  expect(stats()).toEqual({ results: [], skill: [], unreviewed: 0, unfinished: 0, damaged: [] });
});

test('wins, draws, streaks and the best score are counted in the order played', async () => {
  const matches = [];
  for (const winner of ['0', '0', '0', '1', '0,1', '0']) matches.push(await save(winner));
  const lowest = Math.min(...matches.map((match) => match.view(null).scores[0]));
  expect(stats().results).toEqual([
    {
      game: 'kargul',
      level: 'easy',
      assisted: false,
      played: 6,
      won: 4,
      drawn: 1,
      streak: 1,
      bestStreak: 3,
      bestScore: lowest,
    },
  ]);
});

test('levels, and matches with an undo or a hint, are counted apart', async () => {
  await save('0');
  await save('0', { undos: 1 });
  await save('1', { hints: 2 });
  await save('1', {}, [{ player: 'hard' }, { player: 'human' }]);
  expect(stats().results).toMatchObject([
    { level: 'easy', assisted: false, played: 1, won: 1 },
    { level: 'hard', assisted: false, played: 1, won: 1 },
    { level: 'easy', assisted: true, played: 2, won: 1 },
  ]);
});

test('copies, unfinished matches, matches between bots and damaged files are not results', async () => {
  const home = process.env.DOMINOES_HOME;
  copyFileSync(pathForId((await save('0')).notes.id), join(home, 'copy.json'));
  await save('0', {}, []);
  await new Saver(playOn(newMatch('war'), 2)).save();
  await new Saver(newMatch('war')).save();
  writeFileSync(join(home, 'torn.json'), '{"game": "war"');

  expect(stats()).toMatchObject({
    results: [{ played: 1 }],
    unfinished: 1,
  });
  expect(stats().damaged.map(english)).toEqual([expect.stringContaining('torn.json')]);
});

test('an id cannot name a file outside the data folder', () => {
  for (const id of ['../../evil', '/etc/evil', '..', 'a'.repeat(500)]) {
    expect(pathForId(id)).toMatch(new RegExp(`^${process.env.DOMINOES_HOME}/\\w{32}\\.json$`));
  }
});

test('the index is only a short cut: it follows the files, and may be damaged or deleted', async () => {
  const index = join(process.env.DOMINOES_HOME, 'index.cache');
  const [kept, removed] = [await save('0'), await save('0')];
  const first = stats();
  expect(first.results).toMatchObject([{ played: 2, won: 2, assisted: false }]);

  for (const damage of ['', 'nonsense', readFileSync(index, 'utf8').replaceAll('"winners":[0]', '"winners":[1]')]) {
    writeFileSync(index, damage);
    expect(stats()).toEqual(first);
  }
  rmSync(pathForId(removed.notes.id));
  kept.notes.hints = 1;
  await new Saver(kept).save();
  expect(stats().results).toMatchObject([{ played: 1, assisted: true }]);
});

test('a long first reading stops to report its progress', () => {
  const record = JSON.stringify(plainRecord(playOn(newMatch('war'))));
  mkdirSync(process.env.DOMINOES_HOME);
  for (let copy = 0; copy < 1500; copy++) writeFileSync(pathForId(`copy${copy}`), record);
  const { done, total } = savedEntries().next().value;
  expect([done < 1500, total]).toEqual([true, 1500]);
});

test('marks and points are never averaged together, and each is named', async () => {
  const seats = ['human', 'easy', 'easy', 'easy'].map((player) => ({ player }));
  for (const [scoring, lost] of [
    ['marks', 0.25],
    ['points', 12],
  ]) {
    const match = playOn(newMatch('texas-42', { scoring, rounds: 1 }, scoring, seats));
    await new Saver(match).save();
    coachStore.addReview(
      reviewToKeep(match, [{ seat: 0, lost, verdict: 'close', lostBy: { random: 0, easy: 0, medium: 0, hard: 0 } }]),
    );
  }
  const text = stripVTControlCharacters(statsText(english, stats(), m.reviewing).join('\n'));
  expect(text.match(/[\d.]+ \w+ a decision/g).sort()).toEqual(['0.25 marks a decision', '12.0 points a decision']);
});

test('in a game of pure luck all bots are shown as one opponent, and programs still get the levels', async () => {
  for (const player of ['easy', 'hard', 'human'])
    await new Saver(playOn(newMatch('war', {}, player, [{ player: 'human' }, { player }]))).save();
  await save('0');
  const rows = (gather) => stats(gather).results.map(({ game, level, played }) => `${game} ${level} ${played}`);
  expect(rows(gatherShownStats)).toEqual(['kargul easy 1', 'war bot 2', 'war human 1']);
  expect(rows(gatherStats).sort()).toEqual(['kargul easy 1', 'war easy 1', 'war hard 1', 'war human 1']);
});
