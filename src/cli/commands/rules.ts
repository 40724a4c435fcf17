import type { Command } from 'commander';
import { GAMES, gameNamed } from '../../games/index.ts';
import { say } from '../../ui/terminal/output.ts';
import { UsageError } from '../../util/errors.ts';
import { listed } from '../../util/text.ts';
import { withExamples } from '../help.ts';

const IDS = listed(
  GAMES.map(({ id }) => id),
  'or',
);

async function rules(name: string | undefined): Promise<void> {
  if (name === undefined) throw new UsageError(`name a game to learn: ${IDS}.`);
  const game = gameNamed(name);
  const { rulesText } = await import('../../ui/text/rules.ts');
  say(rulesText(game, Math.min(process.stdout.columns || 80, 100) - 2));
}

export function addRules(program: Command): void {
  const command = program
    .command('rules')
    .description('teach a game, with examples')
    .usage('<game>')
    .argument('[game]', IDS)
    .action(rules);
  withExamples(command, (game) => [[`rules ${game}`, 'how to play, the options, and our rulings']]);
}
