import type { Command } from 'commander';
import { GAME_CHOICES, gameFrom } from '../../game-flags.ts';
import { withExamples } from '../help.ts';
import { print, terminal } from '../stdio.ts';

async function rules(name: string | undefined): Promise<void> {
  const game = gameFrom(name);
  const { rulesText } = await import('../../ui/help/rules-text.ts');
  print(rulesText(game, Math.min(terminal.size.columns, 100) - 2));
}

export function addRules(program: Command): void {
  const command = program
    .command('rules')
    .description('teach a game, with examples')
    .usage('<game>')
    .argument('[game]', GAME_CHOICES)
    .action(rules);
  withExamples(command, (game) => [[`rules ${game}`, 'how to play, the options, and our rulings']]);
}
