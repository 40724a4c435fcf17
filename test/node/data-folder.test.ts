import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDaily } from '../../src/coach/daily/open-daily.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { coachStore } from '../../src/node/local-coach.ts';
import { settingsFile } from '../../src/node/store/settings.ts';

const dailyOn = (id, date) => openDaily(coachStore, { game: gameNamed(id), date }, []);

test('stored settings, a streak and a first try at a daily deal still open', () => {
  cpSync('test/fixtures/data-folder-1', process.env.DOMINOES_HOME, { recursive: true });
  expect(settingsFile.read()).toEqual({
    values: { name: 'Ann', speed: 'fast', setups: { partner: { style: 'puerto-rican' } } },
  });
  expect(coachStore.puzzles.read()).toEqual({ values: { tried: 1, solved: 0, streak: 0, bestStreak: 0, mended: [] } });
  const daily = dailyOn('kargul', '2026-01-01');
  expect([daily.notes.id, daily.position]).toEqual(['daily-kargul-2026-01-01', 4]);
});

test("a date's deals never change", () => {
  const { seed, options } = dailyOn('canton', '2026-12-25');
  expect([seed, options]).toEqual(['daily-canton-2026-12-25', { players: 2, rounds: 2, drawAfter: 'meld' }]);
});

test("one game's daily deal says nothing of another's", () => {
  const [block, partner] = ['block', 'partner'].map((id) => dailyOn(id, '2026-12-25').view(0).hand);
  expect(partner).not.toEqual(expect.arrayContaining(block));
});
