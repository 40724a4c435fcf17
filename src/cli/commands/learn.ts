import type { Command } from 'commander';
import { UsageError } from '../../core/util/errors.ts';
import { gameNamed, USUAL_GAME } from '../../games/catalogue.ts';
import { coachInLines } from '../coach-in-lines.ts';
import type { PlayFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { preferencesFrom } from '../preferences.ts';
import { canDrawScreens } from '../stdio.ts';

async function learn(name: string | undefined, flags: PlayFlags): Promise<void> {
  const game = gameNamed(name ?? USUAL_GAME.id);
  if (game.pureLuck)
    throw new UsageError(`${game.name} is pure luck, so it has no lessons. For its rules: dominoes rules ${game.id}`);
  const preferences = preferencesFrom(flags);
  if (canDrawScreens() && !flags.plain) return (await import('../full-screen.tsx')).showLessons(game, preferences);
  await coachInLines(preferences, (lines) => lines.teach(game));
}

export function addLearn(program: Command): void {
  const command = program
    .command('learn')
    .description('take short lessons, one idea each')
    .argument('[game]', `by default, ${USUAL_GAME.id}`)
    .option('--plain', 'teach in lines of text')
    .action(learn);
  withExamples(command, (game) => [[`learn ${game}`, 'an idea, an example, and positions to try']]);
}
