import type { Command } from 'commander';
import { playersIn } from '../../client/words/options.ts';
import type { Game } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { playerRange } from '../../core/match/setup.ts';
import { GAMES, GROUPS } from '../../games/catalogue.ts';
import { faint, strong } from '../../terminal/drawing/palette.ts';
import { widthOf } from '../../terminal/drawing/picture.ts';
import { withExamples } from '../help.ts';
import { print } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

function playersInShort(game: Game): string {
  const { min, max } = playerRange(game);
  return min === max ? String(min) : `${min}-${max}`;
}

/** A program gets one line for each game and nothing else, so there the group ends the line. */
function list(t: Language): void {
  const width = widthOf(GAMES.map(({ id }) => id)) + 2;
  const line = (game: Game, players: string): string => `${game.id.padEnd(width)}${players}${t(game.blurb)}`;
  const forPerson = GROUPS.flatMap(({ heading, games }) => [
    '',
    strong(t(heading)),
    ...games.map((game) => line(game, playersInShort(game).padEnd(5))),
  ]);
  const forProgram = GROUPS.flatMap(({ heading, games }) =>
    games.map((game) => `${line(game, playersIn(t, game).padEnd(16))}  (${t(heading)})`),
  );
  print(process.stdout.isTTY ? [faint(t(m.game).padEnd(width) + t(m.players)), ...forPerson.slice(1)] : forProgram);
}

export function addList(t: Language, program: Command): void {
  withExamples(
    t,
    program
      .command('list')
      .description(t(help.list))
      .action(() => list(t)),
    () => [['list', help.listGames]],
  );
}
