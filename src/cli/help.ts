import { type Command, Help, type HelpConfiguration } from 'commander';
import { describeOption, optionSyntax } from '../client/words/options.ts';
import type { Game } from '../core/game/game.ts';
import type { Language, Message } from '../core/language/message.ts';
import { findGame, GAMES, USUAL_GAME } from '../games/catalogue.ts';
import { indented, wrapped } from '../terminal/drawing/picture.ts';
import { m as words } from './help-words.en.ts';
import { m } from './messages.en.ts';

type Example = readonly [words: string, purpose: Message];

const HELP_COLUMNS = 80;

/** Commander's own help, with its headings and the names of values in the reader's language. */
export function helpIn(t: Language): HelpConfiguration {
  const usual = new Help();
  const named = (term: string): string => term.replace(/(?<=[<[])[a-z]+/g, (word) => t(words.placeholder({ word })));
  return {
    helpWidth: HELP_COLUMNS,
    styleTitle: (title) => t(words.heading({ title })),
    commandUsage: (command) => named(usual.commandUsage(command)),
    subcommandTerm: (command) => named(usual.subcommandTerm(command)),
    optionTerm: (option) => named(usual.optionTerm(option)),
    argumentTerm: (argument) => t(words.placeholder({ word: argument.name() })),
  };
}

/** The commands that take a game's own options. */
const TAKE_OPTIONS = new WeakSet<Command>();

/** The game named before `--help`, if one was. */
const gameIn = ({ parent }: Command): Game | undefined => parent?.args.map(findGame).find(Boolean);

/** Terms beside their descriptions, or above them where a term is too long for that. */
function described(rows: readonly (readonly [term: string, description: string])[], widest: number): string[] {
  const width = Math.max(4, ...rows.map(([{ length }]) => (length <= widest ? length : 0)));
  return rows.flatMap(([term, description]) => {
    const lines = indented(wrapped(description, HELP_COLUMNS - width - 4), width + 4);
    return term.length > width
      ? [`  ${term}`, ...lines]
      : [`  ${term.padEnd(width)}  ${lines[0].trim()}`, ...lines.slice(1)];
  });
}

function gameOptions(t: Language, command: Command): string[] {
  const game = gameIn(command);
  if (!game || !TAKE_OPTIONS.has(command)) return [];
  const rows = game.options.map((option) => [optionSyntax(option), describeOption(t, option)] as const);
  return [t(m.optionsOfGame({ game: game.name })), ...described(rows, 26), ''];
}

/** Makes a command's help lead with the options of the game that was named, and then with examples. */
export function withExamples(t: Language, command: Command, examples: (game: string) => readonly Example[]): Command {
  return command.addHelpText('before', () => {
    const rows = examples((gameIn(command) ?? USUAL_GAME).id).map(
      ([words, purpose]) => [`dominoes ${words}`, t(purpose)] as const,
    );
    return [...gameOptions(t, command), t(m.examples), ...described(rows, 54), ''].join('\n');
  });
}

/** For a command that takes a game's options. With no game named, its help ends by saying how to see them. */
export function withGameHelp(t: Language, command: Command): Command {
  TAKE_OPTIONS.add(command);
  return command.addHelpText('after', () => {
    if (gameIn(command)) return '';
    const games = wrapped(t(m.games({ ids: GAMES.map(({ id }) => id) })), HELP_COLUMNS);
    return ['', ...games, t(m.helpForGame({ command: command.name() }))].join('\n');
  });
}
