import type { Command } from 'commander';
import type { Game } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { folded } from '../../core/util/text.ts';
import { GAMES, gameNamed, USUAL_GAME } from '../../games/catalogue.ts';
import { localCoach } from '../../node/local-coach.ts';
import { recentMatches } from '../../node/store/saved-matches.ts';
import { optionsFrom } from '../../terminal/game-flags.ts';
import { coachInLines } from '../coach-in-lines.ts';
import type { MatchFlags, PlayFlags } from '../flags.ts';
import { addGameFlags, addMarkFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { preferencesFrom } from '../preferences.ts';
import { canDrawScreens } from '../stdio.ts';
import { m as help } from './help.en.ts';

async function puzzle(
  name: string | undefined,
  flags: PlayFlags & MatchFlags & { readonly theme?: string },
): Promise<void> {
  const { themeNamed, themesOf } = await import('../../games/themes.ts');
  const hasTheme = (each: Game): boolean => themesOf(each).some(({ id }) => id === folded(flags.theme ?? ''));
  const game = name === undefined ? GAMES.find(hasTheme) : gameNamed(name);
  const theme = flags.theme === undefined || game?.pureLuck ? undefined : themeNamed(game ?? USUAL_GAME, flags.theme);
  const given = optionsFrom(name ?? (game ?? USUAL_GAME).id, flags);
  const preferences = preferencesFrom(flags);
  // A seed brings the same puzzles to everyone.
  const saved = flags.seed === undefined ? await watched(recentMatches) : [];
  const { Puzzles } = await import('../../coach/puzzles/puzzles.ts');
  const puzzles = new Puzzles(localCoach, saved, {
    theme,
    game: theme || Object.keys(given).length > 0 ? (game ?? USUAL_GAME) : game,
    given,
    seed: flags.seed,
  });
  if (canDrawScreens() && !flags.plain) return (await import('../full-screen.tsx')).showPuzzles(puzzles, preferences);
  await coachInLines(preferences, (lines) => lines.ask(puzzles)).finally(() => puzzles.close());
}

export function addPuzzle(t: Language, program: Command): void {
  const command = program
    .command('puzzle')
    .description(t(help.puzzle))
    .argument('[game]', t(help.puzzleGame))
    .option('--seed <text>', t(help.puzzleSeedFlag))
    .option('--theme <id>', t(help.puzzleThemeFlag))
    .option('--plain', t(help.puzzlePlainFlag));
  withExamples(t, addMarkFlags(t, addGameFlags(t, command)).action(puzzle), (game) => [
    ['puzzle', help.puzzleStreak],
    [`puzzle ${game} --seed 42`, help.puzzleSeeded],
  ]);
}
