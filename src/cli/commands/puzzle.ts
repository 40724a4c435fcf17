import type { Command } from 'commander';
import { gameNamed, USUAL_GAME } from '../../catalogue.ts';
import { recentMatches } from '../../store/saved-matches.ts';
import type { MatchFlags, PlayFlags } from '../flags.ts';
import { addGameFlags, addMarkFlags, optionsFrom } from '../flags.ts';
import { withExamples } from '../help.ts';
import { watched } from '../open-match.ts';
import { preferencesFrom } from '../preferences.ts';
import { canDrawScreens, terminal } from '../stdio.ts';

async function puzzle(name: string | undefined, flags: PlayFlags & MatchFlags): Promise<void> {
  const game = name === undefined ? undefined : gameNamed(name);
  const given = optionsFrom(name ?? USUAL_GAME.id, flags);
  const preferences = preferencesFrom(flags);
  // A seed brings the same puzzles to everyone.
  const saved = flags.seed === undefined ? await watched(recentMatches) : [];
  const { Puzzles } = await import('../../puzzles/puzzles.ts');
  const puzzles = new Puzzles(saved, {
    game: Object.keys(given).length > 0 ? (game ?? USUAL_GAME) : game,
    given,
    seed: flags.seed,
  });
  if (canDrawScreens() && !flags.plain) return (await import('../full-screen.tsx')).showPuzzles(puzzles, preferences);
  try {
    await (await import('../../ui/puzzles/puzzles-in-lines.ts')).puzzlesInLines(terminal, puzzles, preferences);
  } finally {
    puzzles.close();

    process.stdin.destroy();
  }
}

export function addPuzzle(program: Command): void {
  const command = program
    .command('puzzle')
    .description('find the best move, in new positions and in your own mistakes')
    .argument('[game]', 'by default, the last one that you played')
    .option('--seed <text>', 'any text; the same seed gives the same puzzles')
    .option('--plain', 'ask in lines of text');
  withExamples(addMarkFlags(addGameFlags(command)).action(puzzle), (game) => [
    ['puzzle', 'keep your streak going'],
    [`puzzle ${game} --seed 42`, 'the same puzzles for a friend'],
  ]);
}
