import { UsageError } from '../util/errors.ts';
import { folded, listed, quoted, suggestion } from '../util/text.ts';
import { block, draw } from './block/index.ts';
import { canton } from './canton/index.ts';
import type { Game } from './game.ts';
import { kargul } from './kargul/index.ts';
import { match } from './match/index.ts';
import { war } from './war/index.ts';

export const GAMES: readonly Game[] = [canton, block, draw, kargul, war, match];

export function gameNamed(name: string): Game {
  const game = GAMES.find(({ id }) => id === folded(name));
  if (game) return game;
  const ids = GAMES.map(({ id }) => id);
  throw new UsageError(
    `there is no game called ${quoted(name)}.${suggestion(name, ids)} The games are ${listed(ids)}.`,
  );
}
