import type { Command } from 'commander';
import type { Language } from '../../core/language/message.ts';
import { UsageError } from '../../core/util/errors.ts';
import { gameNamed, USUAL_GAME } from '../../games/catalogue.ts';
import { coachInLines } from '../coach-in-lines.ts';
import type { PlayFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { preferencesFrom } from '../preferences.ts';
import { canDrawScreens } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

async function learn(name: string | undefined, flags: PlayFlags): Promise<void> {
  const game = gameNamed(name ?? USUAL_GAME.id);
  if (game.pureLuck) throw new UsageError(m.noLessons({ game: game.name, id: game.id }));
  const preferences = preferencesFrom(flags);
  if (canDrawScreens() && !flags.plain) return (await import('../full-screen.tsx')).showLessons(game, preferences);
  await coachInLines(preferences, (lines) => lines.teach(game));
}

export function addLearn(t: Language, program: Command): void {
  const command = program
    .command('learn')
    .description(t(help.learn))
    .argument('[game]', t(help.usualGame({ id: USUAL_GAME.id })))
    .option('--plain', t(help.learnPlainFlag))
    .action(learn);
  withExamples(t, command, (game) => [[`learn ${game}`, help.learnGame]]);
}
