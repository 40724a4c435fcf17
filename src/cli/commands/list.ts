import type { Command } from 'commander';
import { GAMES } from '../../catalogue.ts';
import { playersIn } from '../../ui/text/options.ts';
import { withExamples } from '../help.ts';
import { print } from '../stdio.ts';

function list(): void {
  print(GAMES.map((game) => `${game.id.padEnd(8)}${playersIn(game).padEnd(16)}${game.blurb}`));
}

export function addList(program: Command): void {
  withExamples(program.command('list').description('list the games').action(list), () => [
    ['list', 'each game, with its players and a line about it'],
  ]);
}
