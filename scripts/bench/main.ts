import { isMainThread } from 'node:worker_threads';
import { readChoice } from '../../src/core/game/options.ts';
import { messages } from '../../src/core/language/message.ts';
import { app } from './app.ts';
import { bidding } from './bidding.ts';
import { club, clubSize } from './club.ts';
import { coach } from './coach.ts';
import { growth } from './growth.ts';
import { hosting } from './hosting.ts';
import { page } from './page.ts';
import { pageServer } from './page-server.ts';
import { lessons, puzzles } from './puzzles.ts';
import { speed } from './speed.ts';
import { america, strength, world } from './strength.ts';
import { themes } from './themes.ts';
import { thinking } from './thinking.ts';

const PARTS = {
  speed,
  growth,
  hosting,
  club,
  'club-size': clubSize,
  page,
  'page-server': pageServer,
  app,
  thinking,
  puzzles,
  lessons,
  coach,
  themes,
  strength,
  world,
  america,
  bidding,
};
const NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const m = messages('bench', { part: 'a part of the benchmark' });

/** Prints Markdown tables a row at a time, since the last takes a long while. */
async function bench(wanted: readonly string[]): Promise<void> {
  for (const name of wanted.map((word) => readChoice(NAMES, word, m.part))) {
    let rows = 0;
    for await (const row of PARTS[name]()) {
      console.log(row.length > 0 ? `| ${row.join(' | ')} |` : '');
      rows = row.length > 0 ? rows + 1 : 0;
      if (rows === 1) console.log(`|${'---|'.repeat(row.length)}`);
    }
    console.log();
  }
}

// The long parts run this same bundle in worker threads.
if (isMainThread) await bench(process.argv.length > 2 ? process.argv.slice(2) : NAMES);
