import { readdirSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const MIDDLE = ['core', 'search', 'games', 'records', 'coach', 'room', 'client'];

const PLAY = `
  import { LiveSeat } from './src/client/seat/live-seat.ts';
  import { Narrator } from './src/client/words/narrator.ts';
  import { Advice } from './src/coach/advice/advice.ts';
  import { searcherOn } from './src/coach/searcher/searcher.ts';
  import * as tasks from './src/coach/searcher/tasks.ts';
  import { english } from './src/core/language/message.ts';
  import { Match } from './src/core/match/match.ts';
  import { fillSeats } from './src/core/match/seats.ts';
  import { systemClock } from './src/core/util/clock.ts';
  import { gameNamed } from './src/games/catalogue.ts';
  import { Room } from './src/room/room.ts';
  import { SeatSource } from './src/room/seat-feed.ts';

  globalThis.played = (async () => {
    const game = gameNamed('kargul');
    const match = new Match({ game, options: game.settle({}), seed: '1', seats: fillSeats([{ player: 'human' }], 2) });
    const saved = [];
    const store = { save: async (draft) => void saved.push(draft.position) };
    const parts = { store, clock: systemClock, searcher: searcherOn(async (name, task) => tasks[name](task)) };
    const seat = new LiveSeat(new SeatSource(new Room(match, parts, { allowsHelp: () => true, runsByItself: true }), [0]));
    const seen = seat.hands.get(0);
    const narrator = new Narrator(seen, { t: english });
    const hint = new Advice(seen, 0, await seat.hint(), narrator.names).reasonFor(0);
    for (let turns = 0; !seen.over && turns < 100; turns++) {
      if (seen.legal().length > 0) seat.play(seen.legal()[0]);
      await seat.settled();
    }
    return { hint, verdict: narrator.verdict(), isSaved: saved.at(-1) === seen.position };
  })();`;

test('the whole middle bundles for a browser, and plays a match with a hint where there is nothing of Node', async () => {
  const files = MIDDLE.flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `import './src/${folder}/${name}';`),
  );
  const { outputFiles, metafile } = await build({
    stdin: { contents: files.join('\n') + PLAY, resolveDir: process.cwd() },
    ...{
      bundle: true,
      write: false,
      metafile: true,
      platform: 'browser',
      mainFields: ['module', 'main'],
      logLevel: 'silent',
    },
  });
  expect(
    Object.keys(metafile.inputs).filter((path) => /node_modules\/(ink|react|chalk)|src\/(node|terminal)/.test(path)),
  ).toEqual([]);
  const page = { setTimeout, clearTimeout, performance, crypto, TextEncoder, TextDecoder };
  runInNewContext(outputFiles[0].text, page);
  expect(await page.played).toEqual({
    hint: expect.stringMatching(/\d-\d/),
    verdict: expect.stringMatching(/wins? the match|a draw/),
    isSaved: true,
  });
});
