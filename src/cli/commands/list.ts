import type { Command } from 'commander';
import { playersIn } from '../../client/words/options.ts';
import type { Game } from '../../core/game/game.ts';
import { GAMES, GROUPS } from '../../games/catalogue.ts';
import { faint, strong } from '../../terminal/drawing/palette.ts';
import { widthOf } from '../../terminal/drawing/picture.ts';
import { withExamples } from '../help.ts';
import { print } from '../stdio.ts';

/** A program gets one line for each game and nothing else, so there the group ends the line. */
function list(): void {
  const width = widthOf(GAMES.map(({ id }) => id)) + 2;
  const line = (game: Game, players: string): string => `${game.id.padEnd(width)}${players}${game.blurb}`;
  const forPerson = GROUPS.flatMap(({ heading, games }) => [
    '',
    strong(heading),
    ...games.map((game) => line(game, playersIn(game).replace(' to ', '-').replace(' players', '').padEnd(5))),
  ]);
  const forProgram = GROUPS.flatMap(({ heading, games }) =>
    games.map((game) => `${line(game, playersIn(game).padEnd(16))}  (${heading})`),
  );
  print(process.stdout.isTTY ? [faint(`${'game'.padEnd(width)}players`), ...forPerson.slice(1)] : forProgram);
}

export function addList(program: Command): void {
  withExamples(program.command('list').description('list the games').action(list), () => [
    ['list', 'each game, with its players and a line about it'],
  ]);
}
