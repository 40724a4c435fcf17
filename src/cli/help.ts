import type { Command } from 'commander';
import { findGame, GAMES, USUAL_GAME } from '../catalogue.ts';
import type { Game } from '../games/game.ts';
import { describeOption, optionSyntax } from '../ui/text/options.ts';
import { listed } from '../util/text.ts';

type Example = readonly [words: string, purpose: string];

/** The game named before `--help`, if one was. */
const gameIn = ({ parent }: Command): Game | undefined => parent?.args.map(findGame).find(Boolean);

/** Makes a command's help lead with examples. */
export function withExamples(command: Command, examples: (game: string) => readonly Example[]): Command {
  return command.addHelpText('before', () => {
    const rows = examples((gameIn(command) ?? USUAL_GAME).id);
    const width = Math.max(...rows.map(([words]) => words.length));
    return `Examples:\n${rows.map(([words, purpose]) => `  dominoes ${words.padEnd(width)}  ${purpose}`).join('\n')}\n`;
  });
}

/** Ends a command's help with the options of the game that was named, and of no other. */
export function withGameHelp(command: Command): Command {
  return command.addHelpText('after', () => {
    const game = gameIn(command);
    if (!game) {
      const ids = listed(GAMES.map(({ id }) => id));
      return `\nThe games are ${ids}.\nFor a game's own options: dominoes ${command.name()} <game> --help`;
    }
    const help = command.createHelp();
    const width = Math.max(...game.options.map((option) => optionSyntax(option).length));
    const lines = game.options.map((option) =>
      help.formatItem(optionSyntax(option), width, describeOption(option), help),
    );
    return `\n${game.name} options:\n${lines.join('\n')}`;
  });
}
