import type { Command } from 'commander';
import { GAMES, GROUPS } from '../../catalogue.ts';
import type { Game } from '../../games/game.ts';
import { faint, strong } from '../../ui/drawing/palette.ts';
import { widthOf } from '../../ui/drawing/picture.ts';
import { playersIn } from '../../ui/wording/options.ts';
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
