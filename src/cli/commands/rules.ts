import type { Command } from 'commander';
import { say } from '../../ui/terminal/output.ts';
import { GAME_CHOICES, gameFrom } from '../flags.ts';
import { withExamples } from '../help.ts';

async function rules(name: string | undefined): Promise<void> {
  const game = gameFrom(name);
  const { rulesText } = await import('../../ui/text/rules.ts');
  say(rulesText(game, Math.min(process.stdout.columns || 80, 100) - 2));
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
